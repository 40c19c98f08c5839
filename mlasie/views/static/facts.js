// The store's fact tables and events, filtered by relation and entity.
import { sourcesPane } from "./citations.js";
import { PAGE, claimTable, entityLink, pager, placeOf, repage } from "./claims.js";
import { total } from "./collection.js";
import { alarm, fill, h, hint, latestOnly, pane, roving, spoken, typed } from "./dom.js";

function tableList(tables, place) {
  const link = (label, count, table) => {
    const isCurrent = place.relation === table.relation && place.template === table.template;
    const attributes = {
      href: placeOf("facts", { ...table, entity: place.entity }),
      "aria-current": isCurrent && "true",
    };
    return h("a", attributes, label, h("span.tally", count.toLocaleString("en")));
  };
  const links = (wanted) =>
    tables
      .filter(({ kind }) => kind === wanted)
      .map(({ kind, name, count }) => link(spoken(name), count, { [kind]: name }));
  const events = links("template");
  const all = link("All facts", total(tables, "relation"), {});
  return [h("h3", "Relations"), all, links("relation"), events.length > 0 && h("h3", "Events"), events];
}

function filterNote({ entities }, name) {
  if (!entities) return null;
  if (!entities.length) return hint(`No entity is called “${name}”.`);
  return hint(
    "About ",
    entities.map((entity, n) => [n > 0 && ", ", entityLink(entity.name, entity.id)]),
  );
}

export function factsView(shell, collection, api) {
  const view = { id: "facts", label: "Facts", toolbar: collection.toolbar };

  view.draw = (panel) => {
    const [list, title, result] = [pane("list", "Tables"), h("h2.subject"), h("div.result", { "aria-live": "polite" })];
    const filter = h("input", {
      type: "search",
      maxlength: 200,
      "aria-label": "Entity",
      placeholder: "Filter by a name",
    });
    const detail = pane("detail", "Table", h("div.tools.heading", title, filter), result);
    const sources = sourcesPane(panel, api);
    const fetched = latestOnly(api.facts);
    let place = {};

    function drawList() {
      const focused = [...list.children].indexOf(document.activeElement);
      fill(list, tableList(collection.counts.tables, place));
      for (const link of list.querySelectorAll("a")) link.tabIndex = link.matches("[aria-current]") ? 0 : -1;
      if (!list.querySelector("[aria-current]")) list.querySelector("a").tabIndex = 0;
      list.children[focused]?.focus();
    }
    async function drawTable() {
      const turn = (offset) => (location.hash = placeOf("facts", { ...place, offset }));
      try {
        const page = await fetched({ ...place, limit: PAGE });
        const isMixed = !place.relation && !place.template;
        const table = page.rows.length > 0 && claimTable(page.rows, isMixed, sources.show);
        const none = page.entities?.length !== 0 && !page.count && hint("The store has none.");
        repage(result, h("div.tools.heading", filterNote(page, place.entity), pager(page, turn)), table, none);
      } catch (error) {
        fill(result, alarm(error.message));
      }
    }
    view.visit = (wanted) => {
      place = wanted;
      fill(title, spoken(place.template ?? place.relation ?? "All facts"));
      if (filter.value.trim() !== (place.entity ?? "")) filter.value = place.entity ?? "";
      detail.scrollTop = 0;
      sources.show([]);
      drawList();
      drawTable();
    };
    typed(filter, (entity) => shell.move(placeOf("facts", { ...place, entity, offset: 0 })));
    collection.addEventListener("counts", drawList);
    collection.addEventListener("change", drawTable);
    fill(panel, roving(list, "a"), detail, sources.element);
  };
  return view;
}
