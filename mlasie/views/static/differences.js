// How two readings differ: by another resolver, in another language, or after an edit to a pack.
import { h, spoken } from "./dom.js";
import { isFact, slotsOf, valueText } from "./records.js";

const NAME_VOTES = 3; // a chain is known by its names more than by its pronouns
const spanKey = ({ start, end }) => `${start}-${end}`;

/** From [score, one, other] candidates, the best pairs in which nothing is used twice, as a map from other to one. */
function bestPairs(candidates) {
  const [pairs, used] = [new Map(), new Set()];
  for (const [, one, other] of candidates.sort((a, b) => b[0] - a[0])) {
    if (used.has(one) || pairs.has(other)) continue;
    pairs.set(other, one);
    used.add(one);
  }
  return pairs;
}

/** Across languages, "president" and "présidente" agree, since they are one concept. */
function slotsAgree(one, other, slot, translated) {
  if (valueText(one.record[slot]) === valueText(other.record[slot])) return true;
  return translated && slot in one.concepts && one.concepts[slot] === other.concepts[slot];
}

/** Every record of either story as {one, other, differing}, where one side may be missing. */
export function pairedRecords(left, right) {
  const differing = (one, other) =>
    slotsOf(one).filter((slot) => !slotsAgree(one, other, slot, left.lang !== right.lang));
  const candidates = left.records.flatMap((one) =>
    right.records
      .filter(({ template }) => template === one.template)
      .map((other) => {
        const stated = slotsOf(one).filter((slot) => valueText(one.record[slot] ?? other.record[slot]));
        const apart = differing(one, other);
        // A template's first slot says what a record is about, and so counts double.
        return [1 - (apart.length + apart.includes(stated[0])) / (stated.length + 1), one, other];
      }),
  );
  const ones = bestPairs(candidates.filter(([score]) => score > 0.5));
  const others = new Map([...ones].map(([other, one]) => [one, other]));
  return [
    ...left.records.map((one) => ({
      one,
      other: others.get(one),
      differing: others.has(one) ? differing(one, others.get(one)) : [],
    })),
    ...right.records.filter((other) => !ones.has(other)).map((other) => ({ other, differing: [] })),
  ];
}

export const isChanged = ({ one, other, differing }) => !one || !other || differing.length > 0;

function pairedMentions(left, right) {
  const bySpan = new Map(left.shown.map((mention) => [spanKey(mention), mention]));
  return right.shown.map((other) => ({ one: bySpan.get(spanKey(other)), other })).filter(({ one }) => one);
}

/** For each entity on the right, its counterpart on the left: by shared mentions, or else by name and by slot. */
export function counterpartsOf(left, right) {
  const byName = new Map(left.instances.map(({ id, label }) => [label, id]));
  const votes =
    left.text === right.text
      ? pairedMentions(left, right).flatMap(({ one, other }) =>
          Array(one.kind === "name" ? NAME_VOTES : 1).fill([one.entity, other.entity]),
        )
      : [
          ...right.instances.map(({ id, label }) => [byName.get(label), id]),
          ...pairedRecords(left, right).flatMap(({ one, other }) =>
            Object.entries(one?.record.entities ?? {}).map(([slot, id]) => [id, other?.record.entities?.[slot]]),
          ),
        ];
  const tallies = Map.groupBy(
    votes.filter(([one, other]) => one && other),
    String,
  );
  return bestPairs([...tallies.values()].map((same) => [same.length, ...same[0]]));
}

/** The mentions of one text that the two readings put in different chains. */
export function movedMentions(left, right) {
  const counterparts = counterpartsOf(left, right);
  return pairedMentions(left, right).filter(({ one, other }) => counterparts.get(other.entity) !== one.entity);
}

export function chainOf(story, { entity }) {
  return story.numbers.has(entity) ? [story.badge(entity), story.label(entity)] : h("span.more", "on its own");
}

function recordCell(filled, differing) {
  if (!filled) return h("td.more", "no such record");
  const slots = slotsOf(filled).filter((slot) => valueText(filled.record[slot]) || differing.includes(slot));
  return h(
    "td",
    slots.map((slot) => {
      const key = !isFact(filled) && h("span.key", spoken(slot));
      return [
        h(differing.includes(slot) ? "mark.pair" : "span.pair", key, valueText(filled.record[slot]) || "none"),
        " ",
      ];
    }),
  );
}

export function recordTable(pairs, headings) {
  const rows = pairs.map((pair) => {
    const { one, other, differing } = pair;
    const verdict = !one ? "+ added" : !other ? "− missing" : differing.length ? "≠ differs" : "= same";
    const heading = h("th", { scope: "row" }, spoken((one ?? other).template), h("span.verdict", verdict));
    return h(
      `tr.${isChanged(pair) ? "changed" : ""}`,
      heading,
      recordCell(one, differing),
      recordCell(other, differing),
    );
  });
  const head = h(
    "thead",
    h(
      "tr",
      ["", ...headings].map((heading) => h("th", { scope: "col" }, heading)),
    ),
  );
  return h("table.grid.pairs", head, h("tbody", rows));
}
