// The story that the user asked for, and the reading of it that is on show.
import { fill, h, plural } from "./dom.js";
import { Story, languageName } from "./story.js";

const REMEMBERED = "mlasie.asked";

export class Session {
  constructor(shell, setup, api) {
    Object.assign(this, { shell, setup, api, isFailing: false });
    this.status = h("span.status", { role: "status" });
    this.asked = this.remembered() ?? {
      record: setup.samples.find(({ lang }) => lang === setup.lang) ?? setup.samples[0] ?? { text: "" },
      options: { lang: setup.lang ?? "", resolver: setup.resolver },
    };
    this.shown = this.asked;
  }

  /** Reloading the page keeps the story, as long as the server still has its language and resolver. */
  remembered() {
    try {
      const asked = JSON.parse(sessionStorage.getItem(REMEMBERED));
      const { resolvers, languages } = this.setup;
      return resolvers.includes(asked.options.resolver) && ["", ...languages].includes(asked.options.lang)
        ? asked
        : null;
    } catch {
      return null;
    }
  }

  /** Resolves to the story; or to null, if a later request overtook this one or it failed. The last good one then stays. */
  async read(change = {}) {
    const asked = (this.asked = { ...this.asked, ...change });
    this.shell.main.setAttribute("aria-busy", "true");
    fill(this.status, "Reading…");
    const view = await this.api.view(asked.record, asked.options).catch((error) => ({ error }));
    if (asked !== this.asked) return null;
    this.isFailing = Boolean(view.error);
    this.shell.main.setAttribute("aria-busy", "false");
    this.shell.warn(view.error?.message);
    if (!view.error) {
      this.shown = asked;
      this.shell.show(new Story(view));
      this.remember();
    }
    fill(this.status, this.shell.story && statistics(this.shell.story));
    return view.error ? null : this.shell.story;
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
  const counts = [
    plural(sentences.length, "sentence"),
    plural(numbers.size, "chain"),
    plural(records.length, "record"),
  ];
  return [languageName(lang), ...counts].join(" · ");
}
