// The story that the user asked for, and the reading of it that is on show.
import { fill, h, latestOnly, plural } from "./dom.js";
import { Story, languageName } from "./story.js";

const REMEMBERED = "mlasie.asked";

export class Session {
  constructor(shell, setup, api) {
    Object.assign(this, { shell, setup, view: latestOnly(api.view) });
    this.status = h("span.status", { role: "status" });
    this.asked = this.remembered() ?? {
      record: setup.samples[0] ?? { text: "" },
      options: { lang: setup.lang ?? "", resolver: setup.resolver },
    };
    this.shown = this.asked;
  }

  /** Reloading the page keeps the story, as long as the server still has its language and resolver. */
  remembered() {
    try {
      const asked = JSON.parse(sessionStorage.getItem(REMEMBERED));
      const { resolvers, languages } = this.setup;
      return resolvers.includes(asked.options.resolver) && ["", ...languages].includes(asked.options.lang) ? asked : null;
    } catch {
      return null;
    }
  }

  /** Resolves to the story; or to null, with the cause on show and the last good reading left in place. */
  async read(change = {}) {
    const asked = (this.asked = { ...this.asked, ...change });
    this.shell.main.setAttribute("aria-busy", "true");
    fill(this.status, "Reading…");
    try {
      const story = new Story(await this.view(asked.record, asked.options));
      this.shown = asked;
      this.shell.warn();
      this.shell.show(story);
      this.remember();
      return story;
    } catch (error) {
      this.shell.warn(error.message);
      return null;
    } finally {
      this.shell.main.setAttribute("aria-busy", "false");
      fill(this.status, this.shell.story && statistics(this.shell.story));
    }
  }

  remember() {
    try {
      sessionStorage.setItem(REMEMBERED, JSON.stringify(this.shown));
    } catch {
      // The browser keeps nothing for this site; the page works without it.
    }
  }
}

function statistics({ lang, sentences, numbers, records }) {
  const counts = [plural(sentences.length, "sentence"), plural(numbers.size, "chain"), plural(records.length, "record")];
  return [languageName(lang), ...counts].join(" · ");
}
