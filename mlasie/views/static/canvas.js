// Draws a hierarchy with Cytoscape: concepts on the left, instances in one column, and their links as arcs beyond it.
// Every leaf has a row of its own, so no label ever covers another.
import { clipped, textWidth, token } from "./dom.js";
import { ROOT } from "./hierarchy.js";

const PLAN = { row: 30, height: 22, gap: 22, leaf: 190, arcs: 150, margin: 24, legible: 0.8 };
const LEAF_SHAPES = { entity: "round-rectangle", event: "cut-rectangle", inferred: "rectangle" };

function sheet() {
  const [ink, muted, line, accent, paper] = ["ink", "muted", "strong-line", "accent", "paper"].map(token);
  const styles = {
    node: {
      label: "data(label)",
      color: ink,
      "font-family": token("sans").replaceAll('"', ""),
      "font-size": 12,
      "text-valign": "center",
      width: "data(width)",
      height: PLAN.height,
      shape: "round-rectangle",
      "background-color": token("wash"),
      "overlay-opacity": 0,
    },
    "node.folded": { "font-weight": 600 },
    "node.leaf": {
      shape: "data(shape)",
      "corner-radius": 6,
      "background-color": "data(tint)",
      "border-width": 1,
      "border-color": "data(edge)",
    },
    "node.event": { "font-style": "italic" },
    "node.inferred": { "border-style": "dashed", color: muted },
    "node.near": { "border-width": 2, "border-color": accent },
    "node.chosen": { "background-color": accent, color: paper, "font-weight": 600, "border-color": accent },
    edge: { width: 1, "line-color": line, events: "no" },
    "edge.kind": {
      "curve-style": "round-taxi",
      "taxi-direction": "rightward",
      "taxi-turn": PLAN.gap / 2,
      "taxi-radius": 6,
    },
    "edge.member": { "line-style": "dashed", "line-dash-pattern": [3, 3] },
    "edge.link": {
      "curve-style": "unbundled-bezier",
      "control-point-distances": "data(bend)",
      "edge-distances": "endpoints",
      "source-endpoint": "50% 0",
      "target-endpoint": "50% 0",
      "target-arrow-shape": "triangle",
      "arrow-scale": 0.7,
      "target-arrow-color": line,
    },
    "edge.far": { opacity: 0.35 },
    "edge.near": { width: 1.8, "line-color": accent, "target-arrow-color": accent, "z-index": 1 },
    "node.relation": {
      "font-size": 11,
      color: accent,
      height: 15,
      "background-color": paper,
      "border-width": 1,
      "border-color": accent,
      events: "no",
    },
  };
  return Object.entries(styles).map(([selector, style]) => ({ selector, style }));
}

/** Each visible node's label and box. A concept stands level with the middle of what is under it. */
function boxesOf(hierarchy) {
  const boxes = new Map();
  const font = `600 12px ${token("sans")}`;
  let rows = 0;
  let column = 0;
  function lay(node, left) {
    const number = hierarchy.story.numbers.get(node.key);
    const folded = hierarchy.foldedCount(node);
    const label = `${number ? `${number} · ` : ""}${clipped(node.label, 24)}${folded ? ` +${folded}` : ""}`;
    const width = node.instance ? PLAN.leaf : textWidth(label, font) + 14;
    const ys = hierarchy.shownUnder(node).map((child) => lay(child, left + width + PLAN.gap));
    const y = ys.length ? (ys[0] + ys.at(-1)) / 2 : PLAN.row * rows++;
    if (!node.instance) column = Math.max(column, left + width + PLAN.gap * 1.5);
    boxes.set(node, { label, width, left, y, folded });
    return y;
  }
  lay(hierarchy.nodes.get(ROOT), 0);
  for (const [node, box] of boxes) if (node.instance) box.left = column;
  return boxes;
}

function elementsOf(hierarchy, chosen) {
  const boxes = boxesOf(hierarchy);
  const above = new Set(hierarchy.path(chosen));
  const links = [...boxes.keys()].flatMap((from) =>
    (from.instance?.links ?? []).map(({ to, relations }) => ({ from, to: hierarchy.nodes.get(to), relations })),
  );
  const drawn = links.filter(({ to }) => boxes.has(to));
  const own = drawn.filter(({ from, to }) => from === chosen || to === chosen);
  const near = Map.groupBy(own, ({ from, to }) => (from === chosen ? to : from));
  const classes = (flags) => Object.keys(flags).filter((name) => flags[name]);

  const nodes = [...boxes].map(([node, { label, width, left, y, folded }]) => {
    const [colour, kind] = [hierarchy.story.colour(node.key), node.instance?.kind];
    const paint = { tint: token(colour ? `${colour}-tint` : "paper"), edge: token(colour || "strong-line") };
    return {
      data: { id: node.key, label, width, shape: LEAF_SHAPES[kind], ...paint },
      position: { x: left + width / 2, y },
      classes: classes({ leaf: kind, [kind]: kind, folded, chosen: node === chosen, near: near.has(node) }),
    };
  });
  const branches = [...boxes.keys()]
    .filter((node) => node.parent)
    .map((node) => ({
      data: { source: node.parent.key, target: node.key },
      classes: classes({ kind: true, member: node.instance, near: above.has(node) }),
    }));
  const arcs = drawn.map(({ from, to }) => {
    const drop = boxes.get(to).y - boxes.get(from).y;
    const bend = -Math.sign(drop) * 2 * PLAN.arcs * Math.tanh((60 + Math.abs(drop)) / 600);
    const isNear = from === chosen || to === chosen;
    return {
      data: { source: from.key, target: to.key, bend },
      classes: classes({ link: true, near: isNear, far: !isNear && own.length }),
    };
  });
  // A link is named in the row of its other end, since labels on the arcs themselves would meet.
  const names = [...near].map(([node, between]) => {
    const label = clipped(between.map(({ relations }) => relations.at(-1)).join(", "), 24);
    const width = textWidth(label, `11px ${token("sans")}`) + 12;
    const { left, y } = boxes.get(node);
    return { data: { label, width }, position: { x: left + PLAN.leaf + 16 + width / 2, y }, classes: "relation" };
  });
  return [...nodes, ...names, ...branches, ...arcs];
}

export class Canvas {
  constructor(container, hierarchy, onTap) {
    this.hierarchy = hierarchy;
    const fixed = { autoungrabify: true, autounselectify: true, boxSelectionEnabled: false, userZoomingEnabled: false };
    this.cy = cytoscape({ container, style: sheet(), minZoom: 0.1, maxZoom: 2.5, ...fixed });
    this.cy.on("tap", "node", ({ target }) => onTap(hierarchy.nodes.get(target.id())));
    this.cy.on("mouseover mouseout", "node", ({ type }) =>
      container.classList.toggle("pointing", type === "mouseover"),
    );
    // The drawing is a tall list, so the wheel scrolls it. A pinch comes as Ctrl and the wheel.
    container.addEventListener("wheel", (event) => {
      event.preventDefault();
      if (event.ctrlKey) this.zoom(Math.exp(-event.deltaY / 300));
      else this.cy.panBy({ x: -event.deltaX, y: -event.deltaY });
    });
  }

  /** The chosen node stays where it was on the screen, or is brought onto it. */
  draw(chosen) {
    const { cy } = this;
    const spot = () => chosen && cy.getElementById(chosen.key).renderedPosition();
    const before = spot();
    cy.batch(() => {
      cy.elements().remove();
      cy.style(sheet());
      cy.add(elementsOf(this.hierarchy, chosen));
    });
    if (!chosen) return;
    if (before) cy.panBy({ x: before.x - spot().x, y: before.y - spot().y });
    const overshoot = (at, size, edge) => Math.max(0, edge - at) - Math.max(0, at - size + edge);
    const reach = (chosen.instance ? PLAN.leaf / 2 + PLAN.arcs : PLAN.leaf) * cy.zoom();
    cy.panBy({ x: overshoot(spot().x, cy.width(), reach), y: overshoot(spot().y, cy.height(), 2 * PLAN.row) });
  }

  /** Never so small that it cannot be read: what does not fit is scrolled to. */
  fit(smallest = PLAN.legible) {
    const { cy } = this;
    const box = cy.nodes().not(".relation").boundingBox();
    const [width, height] = [box.w + PLAN.arcs, box.h];
    const room = [cy.width() - 2 * PLAN.margin, cy.height() - 2 * PLAN.margin];
    const zoom = Math.max(smallest, Math.min(1.15, room[0] / width, room[1] / height));
    const [spareX, spareY] = [room[0] - width * zoom, room[1] - height * zoom];
    const pan = { x: Math.min(spareX, spareX / 2) - box.x1 * zoom, y: Math.max(0, spareY / 2) - box.y1 * zoom };
    cy.viewport({ zoom, pan: { x: pan.x + PLAN.margin, y: pan.y + PLAN.margin } });
  }

  zoom(factor) {
    const { cy } = this;
    cy.zoom({ level: cy.zoom() * factor, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } });
  }
}
