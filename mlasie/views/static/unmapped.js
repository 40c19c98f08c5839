// The story's words that map to no concept, each with the lexicon line that would map it.
import { grid, h, hint, part } from "./dom.js";

function unmappedRow(api, { word, concept, yaml, occurrences, reason, context, lang }, place) {
  const line = h("code.line", yaml);
  const known = h("datalist", { id: `concepts-${place}` });
  const oninput = async ({ target }) => {
    const name = target.value.trim().replace(/^:/, "") || concept;
    line.textContent = yaml.replace(`{${concept}:`, () => `{${name}:`);
    const { matches } = await api.search(name).catch(() => ({ matches: [] }));
    known.replaceChildren(...matches.map((match) => h("option", { value: match.concept }, match.word)));
  };
  const input = h("input", {
    value: concept,
    list: known.id,
    "aria-label": `Concept of ${word}`,
    maxlength: 200,
    oninput,
  });
  const copy = async ({ currentTarget: button }) => {
    getSelection().selectAllChildren(line); // which is all that a page without the clipboard can do
    const isCopied = await navigator.clipboard?.writeText(`${line.textContent}\n`).then(
      () => true,
      () => false,
    );
    button.textContent = isCopied ? "Copied" : "Selected";
    button.onblur = () => (button.textContent = "Copy");
  };
  return [
    [h("strong", { lang }, word), occurrences > 1 && h("span.tally", occurrences), hint(`…${context}…`)],
    [input, known, hint(reason)],
    line,
    h("button.quiet", { onclick: copy }, "Copy"),
  ];
}

export function unmappedWords(api, story, pack) {
  const title = ["Unmapped words", h("span.tally", story.unmapped.length)];
  if (!story.unmapped.length)
    return part(title, hint("Every noun, verb and adjective of this story maps to a concept."));
  const folder = h("code", `${pack ?? "DIR"}/lexicons/${story.lang}/`);
  return part(
    title,
    hint(
      "The concept is a guess: change it if it is wrong. Save the line as a new .yaml file in ",
      folder,
      ", or add the word to that section of one that is there.",
    ),
    grid(
      ["word", "concept", "lexicon line", ""],
      story.unmapped.map((word, place) => unmappedRow(api, word, place)),
    ),
  );
}
