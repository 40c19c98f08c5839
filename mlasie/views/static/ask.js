// Asking the store a question: the answers with their sources, and how the question was understood.
import { citation } from "./citations.js";
import { entityLink, placeOf } from "./claims.js";
import { alarm, choice, fill, h, hint, latestOnly, pane, part, plural, refill, roving, spoken, terms } from "./dom.js";
import { QUESTIONS } from "./examples.js";
import { valueText } from "./records.js";
import { languageName } from "./story.js";

const NO_ANSWER = { unknown: "Not known", ambiguous: "Ambiguous", not_understood: "Not understood" };
const RECENT = 10; // questions

function answerItem({ answer, entity, independent, confidence, slots, inferred, unchecked, notes, sources }, asked) {
  const others = Object.entries(slots).filter(([slot, value]) => slot !== asked && value !== false);
  return h(
    "li.answer",
    h("h2.subject", entityLink(answer, entity)),
    hint(`${plural(independent, "independent source")} · confidence ${confidence.toFixed(2)}`),
    terms([
      ...others.map(([slot, value]) => [spoken(slot), valueText(value)]),
      ["inferred by", inferred && spoken(inferred)],
      ["not confirmed", unchecked.join(", ")],
      ["note", notes.join("; ")],
    ]),
    h(
      "ol.citations",
      sources.map((source) => citation(source, false)),
    ),
  );
}

function answerList({ status, message, answers, understood }) {
  if (!answers.length) return [h("h2.subject", NO_ANSWER[status]), hint(message)];
  const items = answers.map((answer) => answerItem(answer, understood.at(-1).asked));
  return part(plural(answers.length, "answer"), h("ol", items));
}

function understanding({ rule, table, asked, given, kind, conditions, entities }) {
  const meant = (slot) =>
    h(
      "div.qualifiers",
      (entities[slot] ?? []).map(({ id, name }) => entityLink(name, id)),
    );
  const rows = [
    ["table", spoken(table)],
    ...Object.entries(given).map(([slot, words]) => [spoken(slot), [h("q", words), meant(slot)]]),
    [asked && spoken(asked), asked && h("strong", kind ? `which ${kind}?` : "?")],
    ["in a sentence with", conditions.join(", ")],
    ["rule", spoken(rule)],
  ];
  return part("Looked up", terms(rows));
}

function whyAnswer({ question, lang, understood, qlf }) {
  const logic = qlf.map(([predicate, ...values]) => [h("code", `${predicate}(${values.join(", ")})`), " "]);
  return [
    h("h2.subject", h("q", { lang }, question)),
    hint(languageName(lang)),
    understood.map(understanding),
    logic.length > 0 && part("Logical form", h("p.logic", logic)),
  ];
}

/** Questions about the store's best attested facts. */
async function sampleQuestions(tables, api) {
  const relations = tables.filter(({ kind, name }) => kind === "relation" && Object.hasOwn(QUESTIONS, name));
  const found = [];
  // One at a time, so that a question which the user asks meanwhile does not wait behind them.
  for (const { name } of relations) found.push(...(await api.facts({ relation: name, limit: 1 })).rows);
  return found.map(({ relation, slots }) => QUESTIONS[relation](slots.subject));
}

export function askView(collection, { languages, lang }, api) {
  const view = { id: "ask", label: "Ask", toolbar: collection.toolbar };

  view.draw = (panel) => {
    const box = h("input", { "aria-label": "Question", placeholder: "Ask about a person, a company or a place" });
    const names = [["", "Any language"], ...languages.map((code) => [code, languageName(code)])];
    const language = choice(names, lang ?? "", { "aria-label": "Language of the question" });
    const [list, inspector] = [pane("list", "Questions"), pane("inspector", "Reading of the question")];
    const result = h("div.result", { "aria-live": "polite" });
    const ask = latestOnly(async (place) => (place.question ? api.ask(place) : {}));
    let [place, samples, recent] = [{}, [], []];

    function drawList() {
      const focused = list.contains(document.activeElement) && document.activeElement.hash;
      const link = (question) => {
        const isCurrent = question === place.question;
        return h("a", { href: placeOf("ask", { question }), "aria-current": isCurrent && "true" }, question);
      };
      const group = (title, items) => items.length > 0 && [h("h3", title), roving(h("div", items.map(link)), "a")];
      const own = recent.filter((question) => !samples.includes(question));
      fill(list, group("Examples", samples), group("Asked", own));
      [...list.querySelectorAll("a")].find(({ hash }) => hash === focused)?.focus();
    }
    async function drawAnswers() {
      const { error, ...reply } = await ask(place).catch((error) => ({ error }));
      const about = [h("h2.subject", "Ask in any language"), hint("How a question was read is shown here.")];
      fill(result, error ? alarm(error.message) : reply.status && answerList(reply));
      refill(inspector, reply.status ? whyAnswer(reply) : about);
    }
    async function drawSamples() {
      if (!samples.length) samples = await sampleQuestions(collection.counts.tables, api).catch(() => []);
      drawList();
    }
    view.visit = (wanted) => {
      place = wanted;
      [box.value, language.value] = [place.question ?? "", place.lang ?? lang ?? ""];
      if (place.question) recent = [...new Set([place.question, ...recent])].slice(0, RECENT);
      fill(result, place.question && hint("Asking…"));
      drawList();
      drawAnswers();
    };
    function onsubmit(event) {
      event.preventDefault();
      const hash = placeOf("ask", { question: box.value.trim(), lang: language.value });
      if (hash === location.hash) view.visit(place);
      else location.hash = hash;
    }
    collection.addEventListener("counts", drawSamples);
    collection.addEventListener("change", drawAnswers);
    const form = h("form.tools.asking", { onsubmit }, box, language, h("button.primary", "Ask"));
    fill(panel, list, pane("detail", "Answers", form, result), inspector);
    drawSamples();
  };
  return view;
}
