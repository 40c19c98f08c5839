// A parse as a drawing: words along the bottom, and each phrase above its parts.
import { svg, textWidth, token } from "./dom.js";

const TREE = { level: 46, gap: 12, box: 20, role: 13, smallest: 0.72 };

/** Gives each node its width, and its height in levels. */
function measured(tree, fonts, inName = false) {
  if (typeof tree === "string") return { word: tree, height: 0, width: textWidth(tree, fonts.word) + TREE.gap };
  const [category, role = ""] = tree.label.split(":").reverse();
  const isName = inName || tree.name;
  const children = tree.children.map((child) => measured(child, fonts, isName));
  const box = textWidth(category, fonts.label) + 12;
  const below = children.reduce((sum, child) => sum + child.width, 0);
  const width = Math.max(below, Math.max(box, textWidth(role, fonts.role)) + TREE.gap / 2);
  return {
    category,
    role,
    isName,
    children,
    box,
    below,
    width,
    height: 1 + Math.max(0, ...children.map((c) => c.height)),
  };
}

/** Adds a node's shapes, and returns the point at its top. */
function placed(node, left, floor, shapes) {
  const y = floor - node.height * TREE.level;
  if (!node.children) {
    shapes.push(svg("text.word", { x: left + node.width / 2, y: y + 2 }, node.word));
    return [left + node.width / 2, y - 12];
  }
  let at = left + (node.width - node.below) / 2;
  const tops = node.children.map((child) => placed(child, (at += child.width) - child.width, floor, shapes));
  const half = node.box / 2;
  const middle = tops.length ? (tops[0][0] + tops.at(-1)[0]) / 2 : left + half;
  const x = Math.min(Math.max(middle, left + half), left + node.width - half);
  const [top, fork] = [y - TREE.box / 2, y + TREE.box / 2 + 6];
  const lines = tops.map(([cx, cy]) => `M${x} ${y}V${fork}H${cx}V${cy}`).join("");
  const box = svg("rect", { x: x - half, y: top, width: node.box, height: TREE.box, rx: node.isName ? 1 : 10 });
  shapes.push(
    svg("path", { d: lines }),
    svg(`g.${node.isName ? "first-pass" : "second-pass"}`, box, svg("text", { x, y }, node.category)),
    (node.role && svg("text.role", { x, y: top - TREE.role / 2 - 1 }, node.role)) || null,
  );
  return [x, node.role ? top - TREE.role : top];
}

const bracketed = (tree) =>
  typeof tree === "string" ? tree : `(${tree.label} ${tree.children.map(bracketed).join(" ")})`;

/** The trees of a sentence side by side: one if the parse is whole. */
export function treeDrawing(trees) {
  const fonts = { word: `16px ${token("serif")}`, label: `500 12px ${token("sans")}`, role: `11px ${token("sans")}` };
  const roots = trees.map((tree) => measured(tree, fonts));
  const floor = Math.max(0, ...roots.map((root) => root.height)) * TREE.level + TREE.box;
  const shapes = [];
  let width = 0;
  for (const root of roots) placed(root, (width += root.width + TREE.gap) - root.width, floor, shapes);
  width += TREE.gap;
  const attributes = {
    viewBox: `0 0 ${width} ${floor + 16}`,
    role: "img",
    "aria-label": trees.map(bracketed).join(" "),
  };
  const drawing = svg("svg.tree", attributes, shapes);
  Object.assign(drawing.style, { maxWidth: `${width}px`, minWidth: `${width * TREE.smallest}px` });
  return drawing;
}
