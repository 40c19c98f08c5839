// The frame: tabs, a toolbar, a notice, and the view on show. A view is {id, label, draw(panel, story), reveal?}.
import { fill, h, roving, svg } from "./dom.js";

function brand() {
  const dots = [8, 24].map((cx) => svg("circle", { cx, cy: 21, r: 3.5 }));
  const shapes = [svg("rect", { width: 32, height: 32, rx: 8 }), svg("path", { d: "M8 21c0-13 16-13 16 0" }), dots];
  return h("h1.brand", svg("svg", { viewBox: "0 0 32 32", "aria-hidden": "true" }, shapes), "mlasie");
}

export class Shell {
  constructor() {
    this.views = new Map();
    this.story = null;
    this.tabs = h("div.tabs", { role: "tablist", "aria-label": "Views" });
    this.corner = h("div.corner");
    this.toolbar = h("div.toolbar");
    this.notice = h("div.notice", { role: "alert" });
    this.main = h("main");
    document.body.append(
      h("header", h("div.bar", brand(), this.tabs, this.corner), this.toolbar, this.notice),
      this.main,
    );
  }

  add(...views) {
    for (const view of views) {
      const [tabId, panelId] = [`tab-${view.id}`, `panel-${view.id}`];
      const onclick = () => this.go(view.id);
      const tab = h("button", { role: "tab", id: tabId, "aria-controls": panelId, onclick }, view.label);
      const panel = h(`div.panel.${view.id}`, { role: "tabpanel", id: panelId, "aria-labelledby": tabId });
      this.views.set(view.id, { view, tab, panel, stale: true });
      this.tabs.append(tab);
      this.main.append(panel);
    }
    roving(this.tabs, "[role=tab]", (tab) => tab.click());
    const follow = () => this.go(this.views.has(location.hash.slice(1)) ? location.hash.slice(1) : views[0].id);
    addEventListener("hashchange", follow);
    follow();
  }

  /** A view is drawn when it is first looked at. `target` is for its `reveal`. */
  go(id, target) {
    this.current = id;
    for (const [other, { tab, panel }] of this.views) {
      tab.setAttribute("aria-selected", String(other === id));
      tab.tabIndex = other === id ? 0 : -1;
      panel.hidden = other !== id;
    }
    if (location.protocol !== "about:") history.replaceState(null, "", `#${id}`); // a notebook's frame has no address
    const entry = this.views.get(id);
    if (entry.stale && (this.story || entry.view.needsNoStory)) {
      entry.stale = false;
      entry.view.draw(entry.panel, this.story);
    }
    if (target !== undefined) entry.view.reveal(target);
  }

  show(story) {
    this.story = story;
    for (const entry of this.views.values()) entry.stale = true;
    if (!story) for (const { panel } of this.views.values()) fill(panel);
    this.go(this.current);
  }

  redraw(id) {
    this.views.get(id).stale = true;
    if (id === this.current) this.go(id);
  }

  count(id, count) {
    const { tab, view } = this.views.get(id);
    fill(tab, view.label, count > 0 && h("span.count", count));
  }

  /** With nothing, it takes the notice down. */
  warn(...children) {
    fill(this.notice, children);
  }
}
