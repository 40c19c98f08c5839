// Building elements. A string only ever becomes a text node, so no user's text is ever parsed as markup.

function dressed(element, classes, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.classList.add(...classes.filter(Boolean));
  return fill(element, rest);
}

/** Replaces an element's children. Arrays are flattened, and null and false are left out. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child != null && child !== false) element.append(child);
  return element;
}

/** h("button.chip", {onclick}, "text", child): the attributes are optional. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return dressed(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

/** Options are values, or [value, label] pairs. */
export function choice(options, selected, attributes) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const items = pairs.map(([value, label]) => h("option", { value, selected: value === selected }, label));
  return h("select", attributes, items);
}

/** A row of radio buttons. Options are [value, label] pairs. */
export function switcher(name, options, selected, onValue) {
  const radios = options.map(([value, label]) =>
    h(
      "label",
      h("input", { type: "radio", name, value, checked: value === selected, onchange: () => onValue(value) }),
      label,
    ),
  );
  return h("div.switch", { role: "radiogroup", "aria-label": name }, radios);
}

export const labelled = (label, control) => h("label.field", h("span", label), control);
export const pane = (name, label, ...children) => h(`section.pane.${name}`, { "aria-label": label }, children);
export const part = (title, ...children) => h("section.part", h("h3", title), children);
export const hint = (...children) => h("p.hint", children);
export const alarm = (...children) => h("p.alarm", { role: "alert" }, children);
export const plural = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const clipped = (text, most) => ([...text].length > most ? `${[...text].slice(0, most - 1).join("")}…` : text);
export const spoken = (name) => name.replaceAll("_", " ");

/** Rows are [term, description]; one with no description is left out. */
export function terms(rows) {
  const given = rows.filter(([, value]) => value != null && value !== false && value.length !== 0);
  return h(
    "dl.terms",
    given.map(([term, value]) => [h("dt", term), h("dd", value)]),
  );
}

export function grid(columns, rows) {
  const head = h(
    "thead",
    h(
      "tr",
      columns.map((column) => h("th", { scope: "col" }, column)),
    ),
  );
  return h(
    "table.grid",
    head,
    h(
      "tbody",
      rows.map((row) =>
        h(
          "tr",
          row.map((cell) => h("td", cell)),
        ),
      ),
    ),
  );
}

/** Makes a group one stop of the Tab key, within which the arrow keys move. */
export function roving(group, selector, onMove = () => {}) {
  const items = () => [...group.querySelectorAll(selector)];
  const makeStop = (stop) => items().forEach((item) => (item.tabIndex = item === stop ? 0 : -1));
  makeStop(items()[0]);
  group.addEventListener("focusin", ({ target }) => target.matches(selector) && makeStop(target));
  group.addEventListener("keydown", (event) => {
    const all = items();
    const at = all.indexOf(event.target);
    const steps = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 };
    if (at < 0 || !(event.key in steps) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = all.at(steps[event.key] % all.length);
    next.focus();
    onMove(next);
  });
  return group;
}

/** Marks one of a group's elements as the current one, or none. */
export function makeCurrent(group, element) {
  for (const old of group.querySelectorAll("[aria-current]")) old.removeAttribute("aria-current");
  element?.setAttribute("aria-current", "true");
}

/** Redraws a region without dropping the keyboard's focus to the top of the page. */
export function refill(region, ...children) {
  const hadFocus = region.contains(document.activeElement);
  fill(region, children).scrollTop = 0;
  region.tabIndex = 0;
  if (hadFocus) region.focus({ preventScroll: true });
}

/** Wraps an async function, so that a call which a later one has overtaken never settles. */
export function latestOnly(work) {
  let calls = 0;
  return (...values) => {
    const call = ++calls;
    return new Promise((resolve, reject) => {
      work(...values).then(
        (value) => call === calls && resolve(value),
        (error) => call === calls && reject(error),
      );
    });
  };
}

const TYPING_PAUSE = 200; // milliseconds

/** Calls back with a field's text once the user pauses. */
export function typed(input, onText) {
  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => input.checkVisibility() && onText(input.value.trim()), TYPING_PAUSE);
  });
}

const ruler = document.createElement("canvas").getContext("2d");
export const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

export function textWidth(text, font) {
  ruler.font = font;
  return ruler.measureText(text).width;
}
