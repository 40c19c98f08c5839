// A view from the API, indexed for drawing.
import { h, clipped } from "./dom.js";

const CHAIN_COLOURS = 10; // .c0 to .c9 in theme.css

export class Story {
  constructor(view) {
    Object.assign(this, view);
    this.characters = [...view.text]; // offsets count code points, and JavaScript's strings do not
    this.instanceOf = new Map(view.instances.map((instance) => [instance.id, instance]));
    this.shown = view.mentions.filter((mention) => !mention.hidden);
    this.mentionsOf = Map.groupBy(this.shown, (mention) => mention.entity);
    const chains = [...this.mentionsOf].filter(([, mentions]) => mentions.length > 1);
    this.numbers = new Map(chains.map(([entity], place) => [entity, place + 1]));
  }

  slice(start, end) {
    return this.characters.slice(start, end).join("");
  }

  words({ start, end }) {
    return this.slice(start, end).replace(/\s+/g, " ");
  }

  label(entity) {
    return this.instanceOf.get(entity)?.label ?? entity;
  }

  sentenceAt(offset) {
    return Math.max(
      0,
      this.sentences.findLastIndex((sentence) => sentence.start <= offset),
    );
  }

  /** The class that colours a chain; none for an entity that is mentioned once. */
  colour(entity) {
    return this.numbers.has(entity) ? `c${(this.numbers.get(entity) - 1) % CHAIN_COLOURS}` : "";
  }

  /** A chain's number goes wherever its colour does. */
  badge(entity) {
    return this.numbers.has(entity) && h(`span.badge.${this.colour(entity)}`, this.numbers.get(entity));
  }

  /** Gives each chain the number of its counterpart in another story. */
  numberLike(other, counterparts) {
    let free = other.numbers.size;
    for (const id of this.numbers.keys()) this.numbers.set(id, other.numbers.get(counterparts.get(id)) ?? ++free);
  }
}

export function titleOf(record) {
  const opening = record.error ? "could not be read" : record.text.trim().split("\n")[0];
  return clipped(`${record.id}: ${opening}`, 64);
}

export function languageName(code) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code);
  } catch {
    return code; // a pack may call its language anything
  }
}
