// What an edit to a pack changed in the reading of the story on show.
import { chainOf, isChanged, movedMentions, pairedRecords, recordTable } from "./differences.js";
import { clipped, grid, h, part } from "./dom.js";
import { termText } from "./sentences.js";

const BEFORE_AFTER = ["before", "after"];

/** A sentence's terms, with each index named by its word: one more index renumbers all that follow. */
function wordedTerms(story, sentence) {
  const words = new Map(sentence.qlf.map(({ id, head }) => [id, story.slice(...head)]));
  return new Set(
    sentence.qlf.flatMap(({ terms }) => terms.map((term) => termText(term.map((x) => words.get(x) ?? x)))),
  );
}

function changedParses(before, after) {
  const earlier = new Map(before.sentences.map((sentence) => [sentence.start, sentence]));
  return after.sentences.flatMap((sentence) => {
    const old = earlier.get(sentence.start) ?? { qlf: [], trees: [] };
    const sets = [wordedTerms(before, old), wordedTerms(after, sentence)];
    const own = sets.map((terms, side) => [...terms].filter((term) => !sets[1 - side].has(term)));
    if (!own.flat().length && JSON.stringify(old.trees) === JSON.stringify(sentence.trees)) return [];
    const cells = [old, sentence].map(({ whole }, side) => [
      h("span.flag", whole ? "whole" : "partial"),
      " ",
      own[side].map((term) => [h("code", term), " "]),
    ]);
    return [[clipped(after.words(sentence), 70), ...cells]];
  });
}

function changedConcepts(before, after) {
  const heads = ({ instances, mentions }) =>
    new Map([
      ...instances.flatMap(({ heads, concept }) => heads.map((head) => [String(head), concept])),
      ...mentions.map(({ head, concept }) => [String(head), concept]),
    ]);
  const earlier = heads(before);
  const changed = [...heads(after)].filter(([head, concept]) => earlier.has(head) && earlier.get(head) !== concept);
  const rows = changed.map(([head, concept]) => [
    after.slice(...head.split(",").map(Number)),
    earlier.get(head),
    concept,
  ]);
  return [...new Map(rows.map((row) => [String(row), row])).values()];
}

/** {count, parts}: how many things differ, and their tables. */
export function changesBetween(before, after) {
  const records = pairedRecords(before, after).filter(isChanged);
  const moved = movedMentions(before, after).map(({ one, other }) => [
    after.words(other),
    chainOf(before, one),
    chainOf(after, other),
  ]);
  const tables = [
    ["Concepts", "word", changedConcepts(before, after)],
    ["Chains", "mention", moved],
    ["Parses", "sentence", changedParses(before, after)],
  ].filter(([, , rows]) => rows.length);
  return {
    count: tables.reduce((sum, [, , rows]) => sum + rows.length, records.length),
    parts: [
      records.length > 0 && part("Records", recordTable(records, BEFORE_AFTER)),
      tables.map(([title, column, rows]) => part(title, grid([column, ...BEFORE_AFTER], rows))),
    ],
  };
}
