// Read-only SPARQL, over the story's graph or over the store.
import { entityLink } from "./claims.js";
import { alarm, fill, grid, h, hint, latestOnly, makeCurrent, pane, part, plural, roving } from "./dom.js";
import { EXAMPLES, STORE_EXAMPLES } from "./examples.js";
import { valueText } from "./records.js";

/** A view's `draw`. `answer(sparql, story)` gives a title, the columns, and rows that are ready to be shown. */
function queryDesk(queries, note, answer) {
  const ask = latestOnly(answer);
  const editor = h("textarea.code", { rows: 9, spellcheck: "false", "aria-label": "SPARQL query" });
  editor.value = Object.values(queries)[0];

  return (panel, story) => {
    const result = h("div.result", { "aria-live": "polite" });
    async function run() {
      fill(result, hint("Running…"));
      try {
        const { title, columns, rows } = await ask(editor.value, story);
        fill(result, part(title, rows.length > 0 && grid(columns, rows)));
      } catch (error) {
        fill(result, alarm(error.message));
      }
    }
    const examples = Object.entries(queries).map(([title, query]) => {
      const onclick = ({ currentTarget }) => {
        editor.value = query;
        makeCurrent(list, currentTarget);
        run();
      };
      return h("button", { onclick, "aria-current": query === editor.value && "true" }, title);
    });
    const list = roving(pane("list", "Examples", h("h3", "Examples"), examples), "button");
    editor.oninput = () => makeCurrent(list);
    editor.onkeydown = ({ key, ctrlKey, metaKey }) => void (key === "Enter" && (ctrlKey || metaKey) && run());
    const tools = h("div.tools", h("button.primary", { onclick: run }, "Run"), hint("Ctrl+Enter runs it. ", note));
    fill(panel, list, pane("detail", "Query", editor, tools, result));
    run();
  };
}

export function sparqlView(shell, session, api) {
  async function answer(sparql, story) {
    const cell = (value) => {
      const id = /^text:(\w+)$/.exec(value)?.[1];
      if (!story.instanceOf.has(id)) return valueText(value);
      return h("button.chip", { onclick: () => shell.go("graph", id) }, value, h("span.more", story.label(id)));
    };
    const { columns, rows, count } = await api.query({ ...session.shown.record, sparql }, session.shown.options);
    const title = plural(count, "row") + (count > rows.length ? `; the first ${rows.length} are shown` : "");
    return { title, columns, rows: rows.map((row) => row.map(cell)) };
  }
  const note = "The prefixes :, rdf:, rdfs:, owl: and xsd: are ready, and inherited types are written out.";
  return { id: "sparql", label: "SPARQL", draw: queryDesk(EXAMPLES, note, answer) };
}

export function storeQueryView(collection, api) {
  let running = null;
  async function answer(sparql) {
    running?.abort(); // the server then ends it
    running = new AbortController();
    const { columns, rows, more, names } = await api.query(sparql, running.signal);
    const cell = (value) => (Object.hasOwn(names, value) ? entityLink(names[value], value) : valueText(value));
    const title = (more ? "The first " : "") + plural(rows.length, "row");
    return { title, columns, rows: rows.map((row) => row.map(cell)) };
  }
  const note = [
    "The store's prefixes are ready. Programs can query ",
    h("code", new URL("sparql", location).href),
    ".",
  ];
  return { id: "query", label: "Query", toolbar: collection.toolbar, draw: queryDesk(STORE_EXAMPLES, note, answer) };
}
