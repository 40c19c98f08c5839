// The first view: the marked text, its records, and the explanation of whatever is chosen.
import { clipped, fill, h, hint, makeCurrent, pane, part, refill, roving, switcher } from "./dom.js";
import { recordLists } from "./records.js";
import { MarkedText } from "./text.js";
import { legend, whyMention, whySlot } from "./why.js";

function chainList(story, onEntity) {
  const chains = [...story.numbers.keys()].map((entity) => {
    const count = h("span.tally", story.mentionsOf.get(entity).length);
    return h(
      "button.chip",
      { onclick: () => onEntity(entity) },
      story.badge(entity),
      clipped(story.label(entity), 28),
      count,
    );
  });
  return chains.length > 0 && part("Chains", roving(h("div.chips.chains", chains), "button"));
}

/** It is generated from the records, so it can be had in any language. */
function summaryPart({ summaries, lang }) {
  if (!summaries[lang]) return null;
  const summary = h("p.summary", { lang }, summaries[lang]);
  const show = (code) => (fill(summary, summaries[code]).lang = code);
  const codes = Object.keys(summaries).map((code) => [code, code]);
  return part(["Summary", codes.length > 1 && switcher("Summary language", codes, lang, show)], summary);
}

/** The record's sentences and, if the slot's value is not said in them, the nearest one in which it is. */
function evidenceFor(story, filled, slot) {
  const own = filled.evidence.length ? filled.evidence : [filled.record];
  const mentions = story.mentionsOf.get(filled.record.entities?.[slot]) ?? [];
  const places = filled.heads[slot]?.slice(0, 1) ?? mentions.map(({ start }) => start);
  if (!places.length || places.some((at) => own.some(({ start, end }) => start <= at && at < end))) return own;
  const [nearest] = places.sort((a, b) => Math.abs(a - own[0].start) - Math.abs(b - own[0].start));
  return [...own, story.sentences[story.sentenceAt(nearest)]];
}

export function readingView(shell) {
  const view = { id: "text", label: "Text" };
  const jump = (label, id, target) => h("button.quiet", { onclick: () => shell.go(id, target) }, label);

  view.draw = (panel, story) => {
    const inspector = pane("inspector", "Explanation");
    inspector.setAttribute("aria-live", "polite");
    const text = new MarkedText(story, onMention);

    function choose(light, explanation, button) {
      text.light(light);
      makeCurrent(panel, button);
      refill(inspector, explanation);
    }
    function jumps(offset, instance) {
      const inGraph = story.instanceOf.has(instance) && jump("Show in the graph", "graph", instance);
      return h("div.actions", jump("Show the parse", "sentences", story.sentenceAt(offset)), inGraph);
    }
    function onMention(mention) {
      const explanation = [whyMention(story, mention, onMention), jumps(mention.start, mention.entity)];
      choose({ entity: mention.entity, chosen: mention }, explanation);
    }
    const onChain = (entity) => onMention(story.mentionsOf.get(entity)[0]);
    function onSlot(filled, slot, button) {
      const entity = filled.record.entities?.[slot];
      const evidence = evidenceFor(story, filled, slot);
      const explanation = [whySlot(story, filled, slot, evidence), jumps(filled.record.start, entity)];
      choose({ entity, evidence, head: filled.heads[slot] }, explanation, button);
    }

    const body = story.sentences.length ? text.element : hint("This story has no text.");
    const none = part("Records", hint("No template was filled, and no fact was found."));
    fill(
      panel,
      pane("story", "Story", body, summaryPart(story), chainList(story, onChain)),
      pane("records", "Records", story.records.length ? recordLists(story, onSlot) : none),
      fill(inspector, legend()),
    );
    panel.onkeydown = ({ key }) => void (key === "Escape" && choose({}, legend()));

    view.reveal = (offset) => {
      const mention = story.shown.find(({ head }) => head[0] === offset);
      if (mention) onMention(mention);
      else choose({ evidence: [story.sentences[story.sentenceAt(offset)]] }, legend());
      (text.mentions.get(mention) ?? inspector).focus();
    };
  };
  return view;
}
