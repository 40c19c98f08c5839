// The store that the server has: what it holds, its toolbar, and following it while `mlasie index` writes.
import { fill, h, plural } from "./dom.js";

const STORE_POLL = 1500; // milliseconds
export const total = (tables, kind) => tables.reduce((sum, table) => sum + (table.kind === kind) * table.count, 0);

export class Collection extends EventTarget {
  constructor(name, api) {
    super();
    this.api = api;
    this.counts = { documents: null, entities: {}, tables: [] };
    this.status = h("span.status", { role: "status" }, "Counting…");
    this.toolbar = h("div.toolbar", h("span.field", h("span", "Store"), h("code", name)), this.status);
  }

  /** Sends "counts" whenever they are known anew, and "change" if the store is no longer the one on show. */
  async watch() {
    for (let seen; ; await new Promise((resume) => setTimeout(resume, STORE_POLL))) {
      if (seen && document.hidden) continue;
      try {
        const { revision } = await this.api.revision();
        if (revision === seen) continue;
        if (seen) this.dispatchEvent(new Event("change"));
        this.counts = await this.api.counts();
        seen = revision;
        fill(this.status, holdings(this.counts));
        this.dispatchEvent(new Event("counts"));
      } catch (error) {
        seen = "failed";
        fill(this.status, error.message);
      }
    }
  }
}

function holdings({ documents, entities, tables }) {
  const named = Object.values(entities).reduce((sum, count) => sum + count, 0);
  return [
    plural(documents, "document"),
    plural(named, "entity", "entities"),
    plural(total(tables, "relation"), "fact"),
    plural(total(tables, "template"), "event"),
  ].join(" · ");
}
