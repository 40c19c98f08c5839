// What is known of one concept, or of one instance. `open(key)` goes to another.
import { h, hint, part, plural, terms } from "./dom.js";
import { valueText } from "./records.js";
import { languageName } from "./story.js";

const andMore = ({ first, count }) => count > first.length && h("span.more", ` +${count - first.length}`);
const conceptChip = (name, open) => h("button.chip", { onclick: () => open(`:${name}`) }, name);
const ifAny = (title, rows) => rows.length > 0 && part(title, terms(rows));

function instanceChip(story, id, open) {
  return h("button.chip", { onclick: () => open(id) }, story.badge(id), h("span.clip", story.label(id)));
}

function attributeRows(concept, own, open) {
  const inherited = concept.attributes
    .filter(({ name }) => !(name in own))
    .map(({ name, value, from }) => {
      return [name, [valueText(value), h("span.more", " from "), conceptChip(from, open)]];
    });
  return [...Object.entries(own).map(([name, value]) => [name, valueText(value)]), ...inherited];
}

function wordRows(concept) {
  return Object.entries(concept.words)
    .filter(([, words]) => words.count)
    .map(([lang, words]) => {
      return [languageName(lang), [h("span.lexemes", { lang }, words.first.join(", ")), andMore(words)]];
    });
}

/** `knows(name)` says whether a concept can be opened: a saved page holds only its own story's. */
export function conceptDetail(story, node, open, knows) {
  const { concept } = node;
  const chips = (names) => names.map((name) => (knows(name) ? conceptChip(name, open) : h("span.chip.plain", name)));
  const own = node.children.filter((child) => child.instance).map(({ key }) => instanceChip(story, key, open));
  const frames = concept.frames.map(({ role, type, from }) => [
    role,
    [type, h("span.more", ` from ${from.join(", ")}`)],
  ]);
  const kinds = h("div.chips", chips(concept.kinds.first), andMore(concept.kinds));
  return [
    h("h2.subject", concept.name),
    hint(concept.comment ? `${concept.comment} ` : "", `${plural(node.size, "instance")} in this text.`),
    concept.parents.length > 0 && part("Is a", h("div.chips", chips(concept.parents))),
    ifAny("Attributes", attributeRows(concept, {}, open)),
    ifAny("Frame", frames),
    ifAny("Words", wordRows(concept)),
    own.length > 0 && part("Instances", h("div.chips", own)),
    concept.kinds.count > 0 && part("Kinds", kinds),
  ];
}

export function linksOf(story, { id, links }) {
  const arriving = story.instances.flatMap((other) =>
    other.links.filter(({ to }) => to === id).map(({ relations }) => ({ other: other.id, relations, arrives: true })),
  );
  return [...links.map(({ to, relations }) => ({ other: to, relations })), ...arriving];
}

export function instanceDetail(story, { instance, parent }, open) {
  const links = linksOf(story, instance).map(({ other, relations, arrives }) => {
    return [`${arrives ? "←" : "→"} ${relations.join(", ")}`, instanceChip(story, other, open)];
  });
  const mentions = instance.kind === "entity" ? ` · ${plural(instance.heads.length, "mention")}` : "";
  return [
    h("h2.subject", story.badge(instance.id), instance.label),
    hint(`${instance.kind} ${instance.id}${mentions}`),
    part("Is a", conceptChip(instance.concept, open)),
    ifAny("Attributes", attributeRows(parent.concept, instance.attributes, open)),
    ifAny("Links", links),
  ];
}
