// Two readings side by side: one story by two resolvers, or a story and its translation.
import { chainOf, counterpartsOf, isChanged, movedMentions, pairedRecords, recordTable } from "./differences.js";
import {
  alarm,
  choice,
  fill,
  grid,
  h,
  hint,
  labelled,
  latestOnly,
  pane,
  part,
  plural,
  refill,
  switcher,
} from "./dom.js";
import { Story, languageName } from "./story.js";
import { MarkedText } from "./text.js";
import { whyMention } from "./why.js";

const MODES = [
  ["resolver", "Another resolver"],
  ["translation", "A translation"],
];

function sideBySide(stories, headings, inspector) {
  const [left, right] = stories;
  const counterparts = counterpartsOf(left, right);
  const across = [new Map([...counterparts].map(([other, one]) => [one, other])), counterparts];
  right.numberLike(left, counterparts);

  const explain = (side) => (mention) => {
    texts[1 - side].light({ entity: across[side].get(mention.entity) });
    texts[side].light({ entity: mention.entity, chosen: mention });
    refill(inspector, h("p.eyebrow", headings[side]), whyMention(stories[side], mention, explain(side)));
  };
  const texts = stories.map((story, side) => new MarkedText(story, explain(side)));
  const moved = left.text === right.text ? movedMentions(left, right) : [];
  const rows = moved.map(({ one, other }) => [
    left.words(one),
    ...[one, other].map((mention, side) => {
      texts[side].mentions.get(mention).classList.add("moved");
      return h("button.chip", { onclick: () => explain(side)(mention) }, chainOf(stories[side], mention));
    }),
  ]);

  const pairs = pairedRecords(left, right);
  const same = pairs.filter((pair) => !isChanged(pair)).length;
  refill(
    inspector,
    h("h2.subject", `${same} of ${plural(pairs.length, "record")} the same`),
    left.text === right.text && h("p", `${plural(moved.length, "mention")} in another chain, marked ≠.`),
    hint("A chain has the same number on both sides. Choose a mention to see why that side linked it."),
  );
  return [
    h(
      "div.sides",
      texts.map((text, side) => part(headings[side], text.element)),
    ),
    rows.length > 0 && part("Mentions that differ", grid(["mention", ...headings], rows)),
    pairs.length > 0 && part("Records", recordTable(pairs, headings)),
  ];
}

export function compareView(session, api) {
  const { resolvers, samples } = session.setup;
  const read = latestOnly(api.view);
  const kept = { mode: "resolver", resolver: null, original: null, translation: "" };

  function draw(panel, story) {
    const { record, options } = session.shown;
    const twins = samples.filter((sample) => sample.story === record.story && sample.id !== record.id);
    if (kept.original !== story.text) Object.assign(kept, { original: story.text, translation: twins[0]?.text ?? "" });
    if ([null, options.resolver].includes(kept.resolver))
      kept.resolver = resolvers.find((name) => name !== options.resolver);
    const [inspector, result, controls] = [pane("inspector", "Explanation"), h("div.result"), h("div.tools")];
    inspector.setAttribute("aria-live", "polite");

    async function compare() {
      const byResolver = kept.mode === "resolver";
      fill(inspector);
      fill(result, hint(byResolver || kept.translation.trim() ? "Reading…" : "Paste this story's translation above."));
      const asked = byResolver
        ? [record, { ...options, resolver: kept.resolver }]
        : [
            { text: kept.translation, date: record.date },
            { resolver: options.resolver, lang: "" },
          ];
      try {
        const other = new Story(await read(...asked));
        const headings = byResolver ? [options.resolver, kept.resolver] : [story.lang, other.lang].map(languageName);
        if (other.text.trim()) fill(result, sideBySide([story, other], headings, inspector));
      } catch (error) {
        fill(result, alarm(error.message));
      }
    }
    function keep(change) {
      Object.assign(kept, change);
      box.value = kept.translation;
      resolver.hidden = kept.mode !== "resolver";
      translator.hidden = !resolver.hidden;
      compare();
    }
    const button = (style, label, text) =>
      h(`button.${style}`, { onclick: () => keep({ translation: text() }) }, label);
    const box = h("textarea", {
      rows: 1,
      "aria-label": "Translation",
      placeholder: "The same story in another language",
    });
    const ready = twins.length > 1 && twins.map(({ id, text }) => button("quiet", id.split(".").at(-1), () => text));
    const translator = h(
      "div.translator",
      box,
      button("primary", "Compare", () => box.value),
      ready,
    );
    const onchange = ({ target }) => keep({ resolver: target.value });
    const resolver = labelled("Against", choice(resolvers, kept.resolver, { onchange }));
    fill(
      controls,
      switcher("Compare with", MODES, kept.mode, (mode) => keep({ mode })),
      resolver,
      translator,
    );
    fill(panel, pane("both", "Comparison", controls, result), inspector);
    keep({});
  }
  return { id: "compare", label: "Compare", draw };
}
