// Read-only SPARQL over the story's graph.
import { alarm, fill, grid, h, hint, latestOnly, makeCurrent, pane, part, plural, roving } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { valueText } from "./records.js";

export function sparqlView(shell, session, api) {
  const ask = latestOnly(api.query);
  const editor = h("textarea.code", { rows: 9, spellcheck: "false", "aria-label": "SPARQL query" });
  editor.value = Object.values(EXAMPLES)[0];

  function draw(panel, story) {
    const result = h("div.result", { "aria-live": "polite" });
    const cell = (value) => {
      const id = /^text:(\w+)$/.exec(value)?.[1];
      if (!story.instanceOf.has(id)) return valueText(value);
      return h("button.chip", { onclick: () => shell.go("graph", id) }, value, h("span.more", story.label(id)));
    };
    async function run() {
      fill(result, hint("Running…"));
      try {
        const { columns, rows, count } = await ask(
          { ...session.shown.record, sparql: editor.value },
          session.shown.options,
        );
        const title = plural(count, "row") + (count > rows.length ? `; the first ${rows.length} are shown` : "");
        fill(
          result,
          part(
            title,
            count > 0 &&
              grid(
                columns,
                rows.map((row) => row.map(cell)),
              ),
          ),
        );
      } catch (error) {
        fill(result, alarm(error.message));
      }
    }
    const examples = Object.entries(EXAMPLES).map(([title, query]) => {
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
    const note = hint(
      "Ctrl+Enter runs it. The prefixes :, rdf:, rdfs:, owl: and xsd: are ready, and inherited types are written out.",
    );
    fill(
      panel,
      list,
      pane("detail", "Query", editor, h("div.tools", h("button.primary", { onclick: run }, "Run"), note), result),
    );
    run();
  }
  return { id: "sparql", label: "SPARQL", draw };
}
