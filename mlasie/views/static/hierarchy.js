// The tree of concepts with a story's instances as its leaves, and which part of it is unfolded.
// A concept's key is ":name"; an instance's is its id.

const AT_FIRST = 22; // instances on show, about a screen's worth
const AT_A_TIME = 25; // children that one unfolding adds
export const ROOT = ":thing";

export class Hierarchy {
  constructor(story) {
    this.story = story;
    this.concepts = new Map(Object.entries(story.concepts));
    this.nodes = new Map();
    this.addConcept("thing");
    for (const instance of story.instances) {
      const leaf = this.attach(
        { key: instance.id, label: instance.label, instance },
        this.addConcept(instance.concept),
      );
      for (const node of this.path(leaf)) node.size += 1;
    }
    this.reset();
  }

  attach(fields, parent) {
    const node = { ...fields, parent, children: [], size: 0 };
    parent?.children.push(node);
    this.nodes.set(node.key, node);
    return node;
  }

  /** It hangs under its first parent. WordNet's long chains are skipped, up to the first concept of the core. */
  addConcept(name) {
    if (this.nodes.has(`:${name}`)) return this.nodes.get(`:${name}`);
    const parentOf = (concept) => this.concepts.get(concept.parents[0]);
    let above = parentOf(this.concepts.get(name));
    while (above?.derived) above = parentOf(above);
    const parent = name === "thing" ? null : this.addConcept(above?.name ?? "thing");
    return this.attach({ key: `:${name}`, label: name, concept: this.concepts.get(name) }, parent);
  }

  *path(node) {
    for (; node; node = node.parent) yield node;
  }

  /** Shows what the story is most about: what fills its records, and what it mentions most. */
  reset() {
    const inRecords = new Set(this.story.records.flatMap((filled) => filled.nodes));
    const weight = ({ id, kind, heads, attributes }) =>
      kind === "inferred" ? 0 : heads.length + 3 * inRecords.has(id) + ("name" in attributes);
    const ranked = this.story.instances.toSorted((a, b) => weight(b) - weight(a));
    this.visible = new Set([this.nodes.get(ROOT)]);
    for (const { id } of ranked.slice(0, AT_FIRST)) this.uncover(this.nodes.get(id));
  }

  uncover(node) {
    for (const above of this.path(node)) this.visible.add(above);
  }

  shownUnder(node) {
    const shown = node.children.filter((child) => this.visible.has(child));
    return shown.sort((a, b) => !a.instance - !b.instance || b.size - a.size);
  }

  foldedUnder(node) {
    return node.children.filter((child) => !this.visible.has(child));
  }

  /** How many instances are hidden right under a node. */
  foldedCount(node) {
    return this.foldedUnder(node).reduce((sum, child) => sum + child.size, 0);
  }

  /** A branch with one instance is opened all the way, which takes no more rows. */
  unfold(node) {
    for (let child of this.foldedUnder(node)
      .sort((a, b) => b.size - a.size)
      .slice(0, AT_A_TIME)) {
      while (child.size === 1 && child.children.length === 1) [child] = child.children;
      this.uncover(child);
    }
  }

  fold(node) {
    for (const child of node.children) if (this.visible.delete(child)) this.fold(child);
  }

  /** The visible nodes, each before those under it. */
  outline(node = this.nodes.get(ROOT)) {
    return [node, ...this.shownUnder(node).flatMap((child) => this.outline(child))];
  }
}
