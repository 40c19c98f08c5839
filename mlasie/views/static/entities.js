// The store's people, organizations and places: a list to search, and the one that is chosen.
import { sourcesPane } from "./citations.js";
import { PAGE, pager, placeOf, repage } from "./claims.js";
import { alarm, choice, fill, h, hint, latestOnly, makeCurrent, pane, refill, roving, spoken, typed } from "./dom.js";
import { entityParts } from "./entity.js";

const ENTITY_KINDS = [
  ["", "Every kind"],
  ["person", "People"],
  ["organization", "Organizations"],
  ["place", "Places"],
  ["thing", "Other things"],
];

function entityItem({ id, name, concept, documents }) {
  const count = h("span.tally", { title: "Documents" }, documents.toLocaleString("en"));
  return h(
    "a",
    { href: placeOf("entities", { id }), "data-id": id },
    h("span", name, h("span.key", spoken(concept))),
    count,
  );
}

export function entitiesView(collection, api) {
  const view = { id: "entities", label: "Entities", toolbar: collection.toolbar };

  view.draw = (panel) => {
    const name = h("input", { type: "search", maxlength: 200, "aria-label": "Name", placeholder: "Search a name" });
    const kind = choice(ENTITY_KINDS, "", { "aria-label": "Kind", onchange: () => drawList(0) });
    const [found, detail, sources] = [h("div.found"), pane("detail", "Entity"), sourcesPane(panel, api)];
    const listed = latestOnly(api.entities);
    const described = latestOnly(async (id) => (id ? entityParts(id, api, sources.show) : null));
    let [offset, chosen] = [0];
    const mark = () =>
      makeCurrent(
        found,
        [...found.querySelectorAll("a")].find((link) => link.dataset.id === chosen),
      );

    async function drawList(from) {
      offset = from;
      try {
        const page = await listed({ name: name.value.trim() || null, kind: kind.value || null, offset, limit: PAGE });
        const items = roving(h("div", page.entities.map(entityItem)), "a");
        repage(
          found,
          pager(page, drawList),
          page.count ? items : hint(name.value.trim() ? "No name has these words." : "The store has none."),
        );
        mark();
      } catch (error) {
        fill(found, alarm(error.message));
      }
    }
    async function drawEntity(top) {
      const parts = await described(chosen).catch((error) => alarm(error.message));
      refill(
        detail,
        parts ?? [h("h2.subject", "Entities"), hint("Choose one to see its names, career, facts and events.")],
      );
      detail.scrollTop = top;
    }
    view.visit = async ({ id }) => {
      chosen = id;
      mark();
      sources.show([]);
      await drawEntity(0);
      if (id) detail.firstChild.scrollIntoView({ block: "nearest" });
    };
    typed(name, () => drawList(0));
    collection.addEventListener("change", () => (drawList(offset), drawEntity(detail.scrollTop)));
    fill(panel, pane("list", "Entities", h("div.finder", name, kind), found), detail, sources.element);
    drawList(0);
  };
  return view;
}
