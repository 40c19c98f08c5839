// One entity of the store: its names, its career or who has held its posts, its facts, events and documents.
import { documentLine } from "./citations.js";
import { choosable, claimTable, entityLink, placeOf, sourcesButton } from "./claims.js";
import { total } from "./collection.js";
import { h, hint, part, plural, spoken, terms } from "./dom.js";
import { languageName } from "./story.js";

const ROWS_AT_FIRST = 20;
const tallied = (title, count) => [title, h("span.tally", count.toLocaleString("en"))];

function careerPart({ kind, career }, onClaim) {
  const other = kind === "person" ? "organization" : "person";
  const rows = career.map((tenure) => [
    [tenure.post, tenure.acting && [" ", h("span.flag", "acting")]],
    entityLink(tenure[other], tenure.entities[other]),
    h("time", tenure.start),
    tenure.end ? h("time", tenure.end) : tenure.has_left && h("span.more", "left"),
    [...new Set([tenure.first_reported, tenure.last_reported])].map((date, n) => [n > 0 && " to ", h("time", date)]),
    sourcesButton("Show", "Sources", tenure.claims.slice(0, ROWS_AT_FIRST), onClaim),
  ]);
  const title = tallied(kind === "person" ? "Career" : "Who held its posts", career.length);
  return rows.length > 0 && part(title, choosable(["post", other, "from", "until", "reported", "sources"], rows));
}

async function tablePart(title, filter, api, onClaim) {
  const { rows, count } = await api.facts({ ...filter, limit: ROWS_AT_FIRST });
  const all = count > rows.length && h("a.all", { href: placeOf("facts", filter) }, `Show all ${count}`);
  return part(tallied(title, count), claimTable(rows, !filter.template, onClaim), all);
}

export async function entityParts(id, api, onClaim) {
  const entity = await api.entity(id);
  const { name, concept, country, documents, aliases, labels, ids, tables, latest } = entity;
  const templates = tables.filter(({ kind }) => kind === "template").map((table) => table.name);
  const claims = await Promise.all([
    total(tables, "relation") > 0 && tablePart("Facts", { entity: id }, api, onClaim),
    ...templates.map((template) => tablePart(spoken(template), { template, entity: id }, api, onClaim)),
  ]);
  const chips = (names) =>
    names.length > 0 &&
    h(
      "span.chips",
      names.map((text) => h("span.chip", text)),
    );
  const names = terms([
    ["also called", chips(aliases)],
    ...Object.entries(labels).map(([lang, label]) => [`in ${languageName(lang)}`, h("span", { lang }, label)]),
    ["id", [entity.id, ...ids].map((text) => [h("code", text), " "])],
  ]);
  return [
    h("h2.subject", name),
    hint([spoken(concept), country, plural(documents, "document")].filter(Boolean).join(" · ")),
    names,
    careerPart(entity, onClaim),
    claims,
    part(
      tallied(documents > latest.length ? `The latest ${latest.length} documents` : "Documents", documents),
      h(
        "ol.documents",
        latest.map((item) => h("li", documentLine(item))),
      ),
    ),
  ];
}
