// One sentence at a time: its tokens, both parse passes, and its quasi-logical form.
import { fill, h, hint, makeCurrent, pane, part, plural, refill, roving } from "./dom.js";
import { treeDrawing } from "./tree.js";

export const termText = ([predicate, ...rest]) => `${predicate}(${rest.join(", ")})`;

function tokenCell(story, word) {
  const features = Object.entries(word.features).map(([name, value]) => h("span.feature", { title: name }, value));
  const form = h("span.form", { lang: story.lang }, story.words(word));
  return h("li", { "data-start": word.start }, form, h("span.lemma", word.lemma), h("span.tag", word.tag), features);
}

function sentenceDetail(story, sentence) {
  const tokens = h(
    "ol.tokens",
    sentence.tokens.map((word) => tokenCell(story, word)),
  );
  const indices = sentence.qlf.map(({ id, head, terms }) => {
    const onpointerenter = () => makeCurrent(tokens, tokens.querySelector(`[data-start="${head[0]}"]`));
    const word = h("span.form", { lang: story.lang }, story.slice(...head));
    const written = h(
      "span.logic",
      terms.map((term) => [h("code", termText(term)), " "]),
    );
    return h("li", { onpointerenter, onpointerleave: () => makeCurrent(tokens) }, h("code.index", id), word, written);
  });
  const key = h("span.passes", h("span.first-pass", "name grammar"), h("span.second-pass", "phrase grammar"));
  const cover = sentence.whole ? "whole" : plural(sentence.trees.length, "fragment");
  const drawing = h(
    "div.drawing",
    { tabindex: 0, role: "group", "aria-label": "Parse tree" },
    treeDrawing(sentence.trees),
  );
  return [
    part(["Tokens", h("span.tally", sentence.tokens.length)], tokens),
    part(["Best parse", h("span.tally", cover), key], drawing),
    part("Quasi-logical form", indices.length ? h("ol.qlf", indices) : hint("This sentence gives no terms.")),
  ];
}

export function sentencesView() {
  const view = { id: "sentences", label: "Sentences" };
  let kept = {}; // while a grammar is mended, the same sentence stays on show

  view.draw = (panel, story) => {
    if (!story.sentences.length) return fill(panel, pane("detail", "Sentence", hint("This story has no text.")));
    const detail = pane("detail", "Sentence");
    const choose = (place) => {
      kept = { text: story.text, place };
      makeCurrent(list, buttons[place]);
      buttons.forEach((button, other) => (button.tabIndex = other === place ? 0 : -1));
      buttons[place].scrollIntoView({ block: "nearest" });
      refill(detail, sentenceDetail(story, story.sentences[place]));
    };
    const buttons = story.sentences.map((sentence, place) => {
      const words = h("span.words", { lang: story.lang }, story.words(sentence));
      const partial = !sentence.whole && h("span.flag", "partial");
      return h("button", { onclick: () => choose(place) }, h("span.number", place + 1), words, partial);
    });
    const list = roving(pane("list", "Sentences", buttons), "button", (button) => button.click());
    fill(panel, list, detail);
    const opening = Math.max(
      0,
      story.sentences.findIndex(({ section }) => section === "paragraph"),
    );
    choose(kept.text === story.text && kept.place < buttons.length ? kept.place : opening);
    view.reveal = (place) => {
      choose(place);
      buttons[place].focus();
    };
  };
  return view;
}
