// Filled templates and facts. Nothing here knows any template's slots.
import { h, part, roving, spoken } from "./dom.js";

const FACTS = "facts";
const CARDS_AT_FIRST = 10; // so that one template does not bury the next
const TRIPLE = ["subject", "relation", "object"];

export function valueText(value) {
  if (value == null) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  const entries = Object.entries(value).map(([key, inner]) => `${spoken(key)}: ${valueText(inner)}`);
  return (Array.isArray(value) ? value.map(valueText) : entries).join(", ");
}

export const isFact = ({ template, record }) => template === FACTS && TRIPLE.every((slot) => slot in record);

export function slotsOf(filled) {
  return [...new Set([...(isFact(filled) ? TRIPLE : []), ...Object.keys(filled.slots)])];
}

function slotButton(story, filled, slot, onSlot) {
  const text = valueText(filled.record[slot]);
  const onclick = (event) => onSlot(filled, slot, event.currentTarget);
  const value = h("span.value", story.badge(filled.record.entities?.[slot]), slot === "relation" ? spoken(text) : text);
  return h("button.slot", { onclick, "data-slot": slot }, h("span.key", spoken(slot)), value);
}

function recordCard(story, filled, onSlot) {
  const known = slotsOf(filled).filter((slot) => valueText(filled.record[slot]));
  const slots = known.map((slot) => slotButton(story, filled, slot, onSlot));
  const resolved = filled.record.by_coreference && h("span.flag", "by coreference");
  return roving(h(isFact(filled) ? "li.fact" : "li.record", slots, resolved), "button");
}

export function recordLists(story, onSlot) {
  return [...Map.groupBy(story.records, (filled) => filled.template)].map(([template, records]) => {
    const cards = (some) => some.map((filled) => recordCard(story, filled, onSlot));
    const list = h("ol.cards", { "data-template": template }, cards(records.slice(0, CARDS_AT_FIRST)));
    const onclick = ({ currentTarget }) => {
      list.append(...cards(records.slice(CARDS_AT_FIRST)));
      list.children[CARDS_AT_FIRST].querySelector("button").focus();
      currentTarget.remove();
    };
    const more = records.length > CARDS_AT_FIRST && h("button.quiet", { onclick }, `Show all ${records.length}`);
    return part([spoken(template), h("span.tally", records.length)], list, more);
  });
}
