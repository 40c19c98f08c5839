// The story's text, with its names and mentions marked.
import { h, roving, svg } from "./dom.js";

const NAME_TAGS = { person: "per", organization: "org", location: "loc", other: "name" };
const [ARROW, LIFT] = [4, 8]; // pixels: of its head, and of its run above the line

/** The text from start to end, with spans nested in it. One that crosses its parent's end is cut there. */
function nested(story, spans, start, end) {
  const parts = [];
  let at = start;
  while (spans.length && spans.at(-1).start < end) {
    const span = spans.pop();
    const [from, to] = [Math.max(at, span.start), Math.min(span.end, end)];
    if (from >= to) continue;
    span.element.append(...nested(story, spans, from, to));
    parts.push(story.slice(at, from), span.element);
    at = to;
  }
  return [...parts, story.slice(at, end)];
}

function mentionElement(story, mention) {
  const number = story.numbers.get(mention.entity);
  const label = `${story.words(mention)}${number ? `, chain ${number}` : ""}`;
  const attributes = { role: "button", "aria-label": label, "data-at": mention.at, "data-chain": number };
  return h(`span.mention.${story.colour(mention.entity)}`, attributes);
}

export class MarkedText {
  constructor(story, onMention) {
    this.story = story;
    this.sentences = story.sentences.map(({ start, end }) => ({ start, end, element: h("span.sentence") }));
    this.mentions = new Map(story.shown.map((mention) => [mention, mentionElement(story, mention)]));
    const names = story.names.map(({ start, end, type }) => {
      return { start, end, element: h("span.name", { "data-type": NAME_TAGS[type] ?? type }) };
    });
    const mentions = [...this.mentions].map(([{ start, end }, element]) => ({ start, end, element }));
    const spans = [...this.sentences, ...mentions, ...names].sort((a, b) => a.start - b.start || b.end - a.end);
    spans.reverse(); // a stack, with the first on top

    const openers = story.sentences.filter((s, n) => s.section_start !== story.sentences[n - 1]?.section_start);
    const blocks = openers.map(({ start, section }, n) => {
      return h(`p.${section}`, nested(story, spans, n ? start : 0, openers[n + 1]?.start ?? story.characters.length));
    });
    this.arc = svg("path");
    const pick = (event) => {
      const element = event.target.closest(".mention");
      if (!element || (event.key && event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      onMention(story.mentions[element.dataset.at]);
    };
    const overlay = svg("svg.arc", { "aria-hidden": "true" }, this.arc);
    this.element = roving(
      h("div.prose", { lang: story.lang, onclick: pick, onkeydown: pick }, blocks, overlay),
      ".mention",
    );
    new ResizeObserver(() => this.drawArc()).observe(this.element);
  }

  /** Lights an entity's mentions, one chosen mention with its antecedent, or the sentences that are evidence. */
  light({ entity, chosen, evidence = [], head } = {}) {
    const antecedent = this.story.mentions[chosen?.antecedent?.at];
    const isEvidence = (span) => evidence.some(({ start, end }) => start <= span.start && span.start < end);
    for (const sentence of this.sentences) sentence.element.classList.toggle("evidence", isEvidence(sentence));
    for (const [mention, element] of this.mentions) {
      const fills = head ? mention.head[0] === head[0] : mention.entity === entity && isEvidence(mention);
      element.classList.toggle("lit", mention.entity === entity);
      element.classList.toggle("chosen", mention === chosen || fills);
      element.classList.toggle("antecedent", mention === antecedent);
      element.setAttribute("aria-pressed", String(mention === chosen));
    }
    this.element.classList.toggle("with-evidence", evidence.length > 0);
    this.ends = [chosen, antecedent].map((mention) => this.mentions.get(mention));
    this.drawArc();
    const marks = [".chosen", ".evidence", ".lit"].map((mark) => this.element.querySelector(mark));
    marks.find(Boolean)?.scrollIntoView({ block: "nearest" });
  }

  /** An arrow from the chosen mention to its antecedent, which runs between the lines as far as it can. */
  drawArc() {
    const origin = this.element.getBoundingClientRect();
    const [from, to] = (this.ends ?? []).map((element) => element?.getClientRects()[0]);
    if (!from || !to) return this.arc.removeAttribute("d");
    const middle = (box) => box.left + box.width / 2 - origin.left;
    const isAbove = to.bottom < from.top;
    const [x0, y0, x1] = [middle(from), from.top - origin.top - 2, middle(to)];
    const y1 = isAbove ? to.bottom - origin.top + 1 : to.top - origin.top - 1;
    const run = y0 - (isAbove ? LIFT / 2 : LIFT);
    const back = y1 + (isAbove ? ARROW : -ARROW);
    this.arc.setAttribute(
      "d",
      `M${x0} ${y0}V${run}H${x1}V${y1}M${x1 - ARROW} ${back}L${x1} ${y1}L${x1 + ARROW} ${back}`,
    );
  }
}
