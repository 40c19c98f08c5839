// The graph's search box: this story's instances, and concepts by their name or by a word of any language.
import { fill, h, latestOnly } from "./dom.js";

const FOUND_SHOWN = 12;
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("_", " ").toLowerCase();

function foundInStory(story, query) {
  const wanted = folded(query);
  const instances = story.instances.filter(({ label }) => folded(label).includes(wanted));
  const concepts = Object.values(story.concepts).flatMap(({ name, words }) => {
    const spellings = Object.entries(words).flatMap(([lang, { first }]) => first.map((word) => ({ word, lang })));
    const found = [{}, ...spellings].find(({ word = name }) => folded(word).startsWith(wanted));
    return found ? [conceptMatch({ concept: name, ...found })] : [];
  });
  const exact = ({ label }) => folded(label) === wanted;
  const matches = [
    ...instances.map(({ id, label, concept }) => ({ key: id, label, note: `a ${concept} here` })),
    ...concepts,
  ];
  return matches.sort((a, b) => exact(b) - exact(a));
}

function conceptMatch({ concept, word, lang }) {
  return { key: `:${concept}`, label: word ?? concept, note: word ? `${lang} → ${concept}` : "concept" };
}

/** With an API, the whole ontology is searched too. */
export function searchBox(story, api, open) {
  const list = h("ul.matches", { role: "listbox", id: "matches", "aria-label": "Matches", hidden: true });
  const input = h("input", {
    type: "search",
    role: "combobox",
    "aria-controls": "matches",
    "aria-expanded": "false",
    maxlength: 200,
    "aria-label": "Search the graph",
    placeholder: "Search a name, a concept or a word",
    autocomplete: "off",
  });
  const searchAll = latestOnly(async (query) => (api && query ? (await api.search(query)).matches : []));
  let matches = [];
  let at = 0;

  function render(isOpen) {
    const options = matches.map(({ label, note }, place) => {
      const attributes = { role: "option", id: `match-${place}`, "aria-selected": String(place === at) };
      return h("li", { ...attributes, onpointerdown: () => take(place) }, label, h("span.more", note));
    });
    fill(list, options.length ? options : h("li.more", "Nothing matches.")).hidden = !isOpen;
    input.setAttribute("aria-expanded", String(isOpen));
    input.setAttribute("aria-activedescendant", isOpen && options.length ? `match-${at}` : "");
  }
  function take(place) {
    render(false);
    if (matches[place]) open(matches[place].key);
  }
  input.addEventListener("input", async () => {
    const query = input.value.trim();
    [matches, at] = [query ? foundInStory(story, query).slice(0, FOUND_SHOWN) : [], 0];
    render(Boolean(query));
    const others = (await searchAll(query).catch(() => [])).map(conceptMatch);
    matches = [...matches, ...others.filter(({ key }) => !matches.some((match) => match.key === key))].slice(
      0,
      FOUND_SHOWN,
    );
    render(!list.hidden);
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: matches.length - 1 }[event.key];
    if (event.key === "Enter") take(at);
    if (step === undefined || !matches.length) return;
    event.preventDefault();
    at = (at + step) % matches.length;
    render(true);
  });
  input.addEventListener("blur", () => render(false));
  return h("div.search", input, list);
}
