// A store's facts and events as a table. Nothing here knows any relation or template.
import { fill, grid, h, makeCurrent, roving, spoken } from "./dom.js";
import { valueText } from "./records.js";

export const PAGE = 50; // rows
const MOST_COLUMNS = 4;

/** The page's own address for a view of the store. */
export function placeOf(view, parameters) {
  const given = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  return given.size ? `#${view}?${given}` : `#${view}`;
}

export const entityLink = (name, id) => (id ? h("a", { href: placeOf("entities", { id }) }, name) : valueText(name));
export const slotValue = ({ slots, entities }, slot) => entityLink(slots[slot], entities[slot]);

/** A table in which each row has a button. The up and down keys keep to a column of them, or of links. */
export function choosable(columns, rows) {
  const table = roving(grid(columns, rows), "a, button");
  const step = (event) => {
    const row = event.target.closest("tr");
    const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const below = next?.cells[event.target.closest("td").cellIndex].querySelector("a, button");
    (below ?? next?.querySelector("button"))?.focus();
  };
  table.tBodies[0].addEventListener("keydown", step);
  table.tBodies[0].addEventListener("click", ({ target }) => {
    if (!target.closest("a, button") && getSelection().isCollapsed)
      target.closest("tr").querySelector("button").click();
  });
  table.classList.add("choosable");
  return h("div.scroller", table);
}

/** Choosing a row again lets it go. */
export function sourcesButton(text, label, ids, onClaim) {
  const onclick = ({ currentTarget }) => {
    const row = currentTarget.closest("tr:not([aria-current])");
    makeCurrent(currentTarget.closest(".pane"), row);
    onClaim(row ? ids : []);
  };
  return h("button.chip", { onclick, "aria-label": label }, text);
}

/** Each slot that a row fills, in the order that the rows have them in. */
function slotColumns(rows) {
  const columns = [];
  for (const { slots } of rows) {
    let at = -1;
    for (const slot of Object.keys(slots)) {
      if (!columns.includes(slot)) columns.splice(at + 1, 0, slot);
      at = columns.indexOf(slot);
    }
  }
  return columns.filter((slot) => rows.some(({ slots }) => ![undefined, false].includes(slots[slot])));
}

/** The first slots have a column each, and the others go under the last of these. `isMixed`: of several relations. */
export function claimTable(rows, isMixed, onClaim) {
  const slots = isMixed ? ["subject", "object"] : slotColumns(rows).slice(0, MOST_COLUMNS);
  const cells = (row) => {
    const others = Object.keys(row.slots).filter((slot) => !slots.includes(slot) && row.slots[slot] !== false);
    const qualifier = (slot) => h("span.qualifier", h("span.more", `${spoken(slot)} `), slotValue(row, slot));
    const values = slots.map((slot) => slotValue(row, slot));
    const last = [values.pop(), others.length > 0 && h("div.qualifiers", others.map(qualifier))];
    return [...values, ...(isMixed ? [h("span.more", spoken(row.relation))] : []), last];
  };
  const sources = ({ id, independent }) => sourcesButton(independent, `Sources: ${independent}`, [id], onClaim);
  return choosable(
    [...(isMixed ? ["subject", "relation", "object"] : slots.map(spoken)), "sources"],
    rows.map((row) => [...cells(row), sources(row)]),
  );
}

export function pager({ count, offset }, onOffset) {
  if (count <= PAGE && !offset) return null;
  const turn = (label, to, isOn) =>
    h(
      "button.quiet",
      { "aria-disabled": String(!isOn), "data-turn": label, onclick: () => isOn && onOffset(to) },
      label,
    );
  const [first, last, all] = [offset + 1, Math.min(count, offset + PAGE), count].map((n) => n.toLocaleString("en"));
  return h(
    "nav.tools.pager",
    { "aria-label": "Pages" },
    h("span.more", offset < count ? `${first}–${last} of ${all}` : `Past the last of ${all}`),
    turn("Previous", Math.max(0, Math.min(offset, count) - PAGE), offset > 0),
    turn("Next", offset + PAGE, offset + PAGE < count),
  );
}

/** Redraws a region that has a pager, and keeps the keyboard in it: on the button that turned the page, if one did. */
export function repage(region, ...children) {
  const focused = region.contains(document.activeElement) && document.activeElement;
  fill(region, children);
  if (!focused) return;
  const next = region.querySelector(`[data-turn=${focused.dataset.turn}]`) ?? region.querySelector("[tabindex='0']");
  next?.focus({ preventScroll: true });
}
