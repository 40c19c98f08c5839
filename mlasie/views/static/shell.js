// The frame: tabs, a toolbar, a notice, and the view on show. A view is {id, label, draw(panel, story), reveal?}.
// A view of the store has a `toolbar` of its own, and no story. If it has `visit`, its place is in the page's address.
import { fill, h, roving, svg } from "./dom.js";

function brand() {
  const dots = [8, 24].map((cx) => svg("circle", { cx, cy: 21, r: 3.5 }));
  const shapes = [svg("rect", { width: 32, height: 32, rx: 8 }), svg("path", { d: "M8 21c0-13 16-13 16 0" }), dots];
  return h("h1.brand", svg("svg", { viewBox: "0 0 32 32", "aria-hidden": "true" }, shapes), "mlasie");
}

export class Shell {
  constructor() {
    this.views = new Map();
    this.places = new Map(); // where each view of the store was left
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
    const groups = Map.groupBy(views, (view) => (view.toolbar ? "Store" : "Story"));
    for (const view of views) {
      const [group] = [...groups].find(([, members]) => members[0] === view) ?? [];
      if (group && groups.size > 1) this.tabs.append(h("span.group", { "aria-hidden": "true" }, group));
      const [tabId, panelId] = [`tab-${view.id}`, `panel-${view.id}`];
      const onclick = () => this.go(view.id);
      const tab = h("button", { role: "tab", id: tabId, "aria-controls": panelId, onclick }, view.label);
      const panel = h(`div.panel.${view.id}`, { role: "tabpanel", id: panelId, "aria-labelledby": tabId });
      panel.classList.toggle("of-store", Boolean(view.toolbar));
      if (view.toolbar) this.toolbar.after(view.toolbar);
      this.views.set(view.id, { view, tab, panel, stale: true });
      this.tabs.append(tab);
      this.main.append(panel);
    }
    roving(this.tabs, "[role=tab]", (tab) => tab.click());
    addEventListener("hashchange", () => this.move(location.hash));
    this.move(location.hash);
  }

  /** To an address such as #facts?relation=award. */
  move(hash) {
    const [, id, place] = /^#?([^?]*)(.*)$/s.exec(hash);
    if (!this.views.has(id)) return this.go(this.views.keys().next().value);
    this.places.set(id, place);
    this.go(id);
  }

  /** Whoever hands in a story wants to see it. */
  leaveStore() {
    if (this.views.get(this.current).view.toolbar) this.go("text");
  }

  /** A view is drawn when it is first looked at. `target` is for its `reveal`. */
  go(id, target) {
    this.current = id;
    for (const [other, { tab, panel }] of this.views) {
      tab.setAttribute("aria-selected", String(other === id));
      tab.tabIndex = other === id ? 0 : -1;
      panel.hidden = other !== id;
    }
    const [entry, place] = [this.views.get(id), this.places.get(id) ?? ""];
    // A notebook's frame has no address.
    if (location.protocol !== "about:") history.replaceState(null, "", `#${id}${place}`);
    for (const bar of document.querySelectorAll("header > .toolbar")) {
      bar.hidden = bar !== (entry.view.toolbar ?? this.toolbar);
    }
    if (entry.stale && (this.story || entry.view.needsNoStory || entry.view.toolbar)) {
      entry.stale = false;
      entry.view.draw(entry.panel, this.story);
    }
    if (entry.visited !== place) entry.view.visit?.(Object.fromEntries(new URLSearchParams(place)));
    entry.visited = place;
    if (target !== undefined) entry.view.reveal(target);
  }

  show(story) {
    this.story = story;
    for (const entry of this.views.values()) {
      if (entry.view.toolbar) continue;
      entry.stale = true;
      if (!story) fill(entry.panel);
    }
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
