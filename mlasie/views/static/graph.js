// The graph view: a canvas, a search box, and the details of the chosen node. `api` is null in a saved page.
import { Canvas } from "./canvas.js";
import { conceptDetail, instanceDetail, linksOf } from "./concept.js";
import { alarm, fill, h, hint, pane, part, plural, refill, terms } from "./dom.js";
import { Hierarchy } from "./hierarchy.js";
import { searchBox } from "./search.js";

const NEIGHBOURS = 12; // that choosing an instance brings on show

function graphLegend(story) {
  const shape = (kind, meaning) => [h(`span.shape.${kind}`, kind), meaning];
  return [
    h("h2.subject", "The discourse model"),
    hint(
      `The ontology, with this text's ${plural(story.instances.length, "instance")} under it. `,
      "The main ones are on show; +3 marks a concept that holds three more.",
    ),
    part(
      "Shapes",
      terms([
        shape("concept", "Choose one to unfold it"),
        shape("entity", "All the mentions of one thing"),
        shape("event", "What a verb reports"),
        shape("inferred", "What a rule added"),
      ]),
    ),
    part(
      "Keys",
      terms([
        [[h("kbd", "↑"), h("kbd", "↓")], "The previous or next node"],
        [[h("kbd", "←"), h("kbd", "→")], "Fold or unfold"],
        [[h("kbd", "+"), h("kbd", "−")], "Zoom"],
      ]),
    ),
  ];
}

export function graphView(shell, api) {
  const view = { id: "graph", label: "Graph" };
  let canvas, redraw;
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => redraw?.());

  view.draw = (panel, story) => {
    const hierarchy = new Hierarchy(story);
    const inspector = pane("inspector", "Details");
    inspector.setAttribute("aria-live", "polite");
    const surface = h("div.surface", { tabindex: 0, role: "application", "aria-label": "Graph; use the arrow keys" });
    let chosen = null;

    const action = (label, onclick, name) => h("button.quiet", { onclick, "aria-label": name }, label);
    const after = (change) => () => (change(chosen), choose(chosen));
    const [fold, unfold] = [after((node) => hierarchy.fold(node)), after((node) => hierarchy.unfold(node))];

    function details(node) {
      if (!node) return graphLegend(story);
      if (node.instance) {
        const [head] = node.instance.heads;
        const inText = head && action("Show in the text", () => shell.go("text", head[0]));
        return [instanceDetail(story, node, open), h("div.actions", inText)];
      }
      const canUnfold = hierarchy.foldedUnder(node).length > 0 && action("Unfold", unfold);
      const canFold = hierarchy.shownUnder(node).length > 0 && action("Fold", fold);
      const knows = (name) => api || hierarchy.concepts.has(name);
      return [conceptDetail(story, node, open, knows), h("div.actions", canUnfold, canFold)];
    }
    function choose(node) {
      chosen = node;
      hierarchy.uncover(node);
      canvas.draw(node);
      refill(inspector, details(node));
    }
    /** Chooses a node, and shows what is under it or linked to it. */
    function explore(node) {
      if (node.concept) hierarchy.unfold(node);
      const links = node.instance ? linksOf(story, node.instance).slice(0, NEIGHBOURS) : [];
      for (const { other } of links) hierarchy.uncover(hierarchy.nodes.get(other));
      choose(node);
    }
    async function open(key) {
      const name = key.startsWith(":") && key.slice(1);
      try {
        const fetched = name && !hierarchy.concepts.has(name) ? (await api.concept(name)).concepts : {};
        for (const concept of Object.values(fetched)) hierarchy.concepts.set(concept.name, concept);
      } catch (error) {
        return refill(inspector, alarm(error.message));
      }
      explore(name ? hierarchy.addConcept(name) : hierarchy.nodes.get(key));
    }
    function reset() {
      hierarchy.reset();
      choose(null);
      canvas.fit();
    }
    surface.addEventListener("keydown", (event) => {
      const outline = hierarchy.outline();
      const step = (by) => choose(outline.at((outline.indexOf(chosen) + by) % outline.length));
      const isOpen = chosen && hierarchy.shownUnder(chosen).length > 0;
      const keys = {
        ArrowDown: () => step(1),
        ArrowUp: () => step(-1),
        ArrowRight: () => (chosen && hierarchy.foldedUnder(chosen).length ? unfold() : step(1)),
        ArrowLeft: () => (isOpen ? fold() : choose(chosen?.parent ?? outline[0])),
        Enter: () => explore(chosen ?? outline[0]),
        Escape: () => choose(null),
        "+": () => canvas.zoom(1.25),
        "-": () => canvas.zoom(0.8),
      };
      if (!(event.key in keys) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      keys[event.key]();
    });

    const zoom = [action("−", () => canvas.zoom(0.8), "Zoom out"), action("+", () => canvas.zoom(1.25), "Zoom in")];
    const tools = h(
      "div.tools",
      searchBox(story, api, open),
      zoom,
      action("Fit", () => canvas.fit(0.1)),
      action("Reset", reset),
    );
    canvas?.cy.destroy();
    fill(panel, pane("canvas", "Graph", tools, surface), inspector);
    canvas = new Canvas(surface, hierarchy, explore);
    reset();
    redraw = () => canvas.draw(chosen);
    view.reveal = (id) => {
      canvas.cy.resize();
      open(id);
      surface.focus();
    };
  };
  return view;
}
