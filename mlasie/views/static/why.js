// Explanations: why a mention was linked, and why a slot has its value.
import { clipped, h, hint, part, spoken, terms } from "./dom.js";
import { isFact, valueText } from "./records.js";

const REGISTER_NAMES = {
  CF: "current focus",
  AF: "actor focus",
  AFL: "alternate foci",
  FS: "focus stack",
  AFS: "actor stack",
};
const HELD_SHOWN = 5; // of a register's mentions

function mentionLink(story, { at }, onMention) {
  const mention = story.mentions[at];
  const title = `Sentence ${story.sentenceAt(mention.start) + 1}: ${story.words(mention)}`;
  const attributes = { onclick: () => onMention(mention), title };
  return h("button.chip", attributes, story.badge(mention.entity), h("span.clip", story.words(mention)));
}

/** The bars are relative to the best score, since only the ranked resolver's are probabilities. */
function candidates(story, mention, onMention) {
  const best = Math.max(1, mention.confidence, ...mention.runners_up.map(({ score }) => score));
  const row = (name, score, note, isWinner) => {
    const bar = h("span.bar-fill");
    bar.style.width = `${(100 * Math.max(0, score)) / best}%`;
    const measure = h("span.score", h("span.bar-track", bar), score.toFixed(2));
    return h(`li.${isWinner ? "winner" : ""}`, name, note ? h("span.objection", `✕ ${note}`) : measure);
  };
  const link = (other) => mentionLink(story, other, onMention);
  const winner = mention.antecedent ? link(mention.antecedent) : h("span.chip.plain", "a new entity");
  const others = mention.runners_up.map((other) => row(link(other), other.score, other.objection));
  return [
    part(
      mention.antecedent ? "Linked to" : "Not linked",
      h("ol.candidates", row(winner, mention.confidence, null, true)),
      terms([
        ["stage", mention.stage],
        ["rule", mention.rule],
      ]),
    ),
    others.length > 0 && part("Runners-up", h("ol.candidates", others)),
  ];
}

function registers(story, mention, onMention) {
  const rows = Object.entries(mention.registers).map(([name, held]) => [
    h("abbr", { title: name }, REGISTER_NAMES[name] ?? name),
    h(
      "span.chips",
      held.slice(0, HELD_SHOWN).map((other) => mentionLink(story, other, onMention)),
      held.length > HELD_SHOWN && h("span.more", `+${held.length - HELD_SHOWN}`),
    ),
  ]);
  return part(
    "Focus registers",
    rows.length ? terms(rows) : hint("Empty at this point, or not kept by this resolver."),
  );
}

export function whyMention(story, mention, onMention) {
  const entity = story.instanceOf.get(mention.entity);
  const about = [mention.kind, entity?.concept ?? mention.concept, `sentence ${story.sentenceAt(mention.start) + 1}`];
  const words = story.words(mention);
  const saysMore = entity && story.numbers.has(entity.id) && !words.includes(entity.label);
  return [
    h(
      "h2.subject",
      h("q", { lang: story.lang }, clipped(words, 120)),
      saysMore && h("span.referent", " is ", story.badge(entity.id), entity.label),
    ),
    hint(about.join(" · ")),
    candidates(story, mention, onMention),
    registers(story, mention, onMention),
  ];
}

function ruleStep({ rule, says, file, line, comment }) {
  const source = file && h("span.source", `${file}:${line}`);
  return h("li", h("div.step", h("strong", spoken(rule)), source), h("code", says), comment && hint(comment));
}

export function whySlot(story, filled, slot, evidence) {
  const steps = filled.slots[slot] ?? [];
  const quotes = evidence.map((span) => h("blockquote", { lang: story.lang }, story.words(span)));
  const { [slot]: value, [`${slot}_text`]: written, relation, confidence } = filled.record;
  const table = isFact(filled) ? relation : filled.template;
  return [
    h("h2.subject", isFact(filled) && slot === "relation" ? spoken(value) : valueText(value)),
    hint(`${spoken(table)} · ${spoken(slot)} · confidence ${confidence.toFixed(2)}`),
    Boolean(written) && written !== valueText(value) && hint("In the text: ", h("q", { lang: story.lang }, written)),
    quotes.length > 0 && part("Evidence", quotes),
    steps.length > 0 && part("Rules, in the order applied", h("ol.steps", steps.map(ruleStep))),
  ];
}

export function legend() {
  const example = (mark, meaning) => [h("span.prose.example", mark), meaning];
  return [
    h("h2.subject", "Ask why"),
    hint("Choose a mention to see why it was linked, or a slot to light up its evidence."),
    part(
      "Marks",
      terms([
        example(h("span.mention.c0", { "data-chain": 1 }, "she"), "A mention, with its chain's number"),
        example(h("span.mention", "a board"), "Mentioned only once"),
        example(h("span.name", { "data-type": "org" }, "Halvex"), "A name, with its type"),
      ]),
    ),
    part(
      "Keys",
      terms([
        [h("kbd", "Tab"), "The next group"],
        [[h("kbd", "←"), h("kbd", "→")], "Within the tabs, the text or a record"],
        [h("kbd", "Enter"), "Choose"],
        [h("kbd", "Esc"), "Let go"],
      ]),
    ),
  ];
}
