// Where a fact comes from: each sentence that states it, with its document.
import { slotValue } from "./claims.js";
import { alarm, h, hint, latestOnly, makeCurrent, pane, part, plural, refill, spoken, terms } from "./dom.js";
import { languageName } from "./story.js";

const SMALL_WORD = /^\p{Ll}{0,3}$/u; // such as a move's direction, "in", which is not a quotation from the sentence

function wholeWordsIn(sentence, words) {
  const literal = words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return sentence.search(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "u"));
}

/** The sentence, with each slot's words marked where they first stand. */
function markedSentence({ sentence, written }) {
  const spans = Object.values(written)
    .filter((words) => !SMALL_WORD.test(words))
    .map((words) => [wholeWordsIn(sentence, words), words.length])
    .sort((a, b) => a[0] - b[0] || b[1] - a[1]);
  const pieces = [];
  let at = 0;
  for (const [start, length] of spans) {
    if (start < at) continue; // it is not there, or is within another
    pieces.push(sentence.slice(at, start), h("mark", sentence.slice(start, start + length)));
    at = start + length;
  }
  return [...pieces, sentence.slice(at)];
}

export function documentLine({ id, headline, publisher, date, lang }) {
  const about = [publisher, date, languageName(lang)].filter(Boolean).map((item) => ` · ${item}`);
  return [headline && h("cite", { lang }, headline), hint(h("code", id), about)];
}

export function citation(source, isCopy) {
  const flag = (text, title) => h("span.flag", { title }, text);
  return h(
    "li.citation",
    h("blockquote", { lang: source.lang }, markedSentence(source)),
    documentLine({ ...source, id: source.document }),
    h(
      "p.chips",
      flag(`confidence ${source.confidence.toFixed(2)}`),
      source.by_coreference && flag("by coreference", "A pronoun or a description was resolved to the name."),
      isCopy && flag("a copy", "It repeats a story above, and does not count as another source."),
    ),
  );
}

/** `stories` holds the numbers of those that are listed already. Numbers are alike only within one fact. */
function citations(sources, stories) {
  return sources.map((source) => citation(source, stories.has(source.story) || !stories.add(source.story)));
}

function claimParts(claim, api) {
  const stories = new Set();
  const list = h("ol.citations", citations(claim.sources, stories));
  async function onclick({ currentTarget }) {
    currentTarget.hidden = true;
    try {
      list.append(...citations((await api.fact(claim.id, { offset: list.children.length })).sources, stories));
      currentTarget.hidden = list.children.length >= claim.count;
    } catch (error) {
      currentTarget.replaceWith(alarm(error.message));
    }
  }
  const slots = Object.keys(claim.slots).map((slot) => [spoken(slot), slotValue(claim, slot)]);
  return h(
    "article.claim",
    h("h2.subject", spoken(claim.relation ?? claim.template)),
    hint(`${plural(claim.independent, "independent source")} · ${plural(claim.documents, "document")}`),
    terms(slots),
    part("Sources", list, claim.count > claim.sources.length && h("button.quiet", { onclick }, "Show more")),
  );
}

/** The pane beside a table. `show` takes the ids of facts or events, and Esc lets go. */
export function sourcesPane(panel, api) {
  const element = pane("inspector", "Sources");
  const fetched = latestOnly((ids) => Promise.all(ids.map((id) => api.fact(id))));
  const resting = () => [h("h2.subject", "Sources"), hint("Choose a row to read the sentences that state it.")];
  async function show(ids) {
    const parts = await fetched(ids).then(
      (claims) => claims.map((claim) => claimParts(claim, api)),
      (error) => [alarm(error.message)],
    );
    refill(element, parts.length ? [h("button.quiet.closer", { onclick: letGo }, "Close"), parts] : resting());
  }
  function letGo() {
    makeCurrent(panel.querySelector(".detail"));
    show([]);
  }
  element.setAttribute("aria-live", "polite");
  panel.onkeydown = ({ key }) => void (key === "Escape" && letGo());
  show([]);
  return { element, show };
}
