// Mending a pack: the story is read again whenever a file is saved, with the pack's problems and what changed.
import { changesBetween } from "./changes.js";
import { fill, h, hint, latestOnly, pane, part, plural } from "./dom.js";
import { unmappedWords } from "./unmapped.js";

const POLL = 700; // milliseconds

function problemCard({ file, line, cause, suggestion, severity, excerpt }) {
  const lines = excerpt.map(([number, text]) =>
    h(number === line ? "mark" : "span", h("span.number", number === line ? `▸ ${number}` : number), `${text}\n`),
  );
  return h(
    `li.problem.${severity}`,
    h("div.step", h("strong", `${severity}: ${cause}`), h("span.source", `${file}:${line}`)),
    lines.length > 0 && h("pre.excerpt", lines),
    suggestion && h("pre.advice", suggestion),
  );
}

export function packView(shell, session, api) {
  const { packs } = session.setup;
  let problems = null; // until the first check is done
  let edit = null; // the latest one: {before, after, time}

  function watching(story) {
    if (!packs.length) {
      return part(
        "No pack",
        hint(
          "A pack is a folder of your own grammars, lexicons and ontology. Start one with ",
          h("code", "mlasie new DIR"),
          " and run ",
          h("code", "mlasie serve --pack DIR"),
          ". This page then reads the story again whenever you save, and shows what changed.",
        ),
      );
    }
    const changes = story && edit?.after === story && changesBetween(edit.before, story);
    const nothing = changes
      ? `The edit at ${edit.time} changed nothing in this story.`
      : "Save a file of the pack to see.";
    const checked = problems?.length
      ? h("ol.problems", problems.map(problemCard))
      : hint(problems ? "None." : "Checking…");
    return [
      h(
        "h2.subject",
        "Watching ",
        packs.map((pack) => [h("code", pack), " "]),
      ),
      part(["Problems", problems && h("span.tally", problems.length)], checked),
      part(
        ["What the last edit changed", changes && h("span.tally", changes.count)],
        changes?.count ? changes.parts : hint(nothing),
      ),
    ];
  }
  const draw = (panel, story) => {
    fill(panel, pane("detail", "Pack", watching(story), story && unmappedWords(api, story, packs.at(-1))));
  };
  const showButton = () => h("button.quiet", { onclick: () => shell.go("pack") }, "Show");

  const latestProblems = latestOnly(api.problems);
  async function check() {
    ({ problems } = await latestProblems());
    shell.count("pack", problems.length);
    shell.redraw("pack");
    if (session.isFailing && problems.some(({ severity }) => severity === "error")) {
      const stale = shell.story ? " This is the last good reading." : "";
      shell.warn(`The pack has ${plural(problems.length, "problem")}.${stale} `, showButton());
    }
  }
  async function reload() {
    const [before, { record, options }] = [shell.story, session.shown];
    const after = await session.read();
    if (before && after && record === session.shown.record && options === session.shown.options) {
      edit = { before, after, time: new Date().toLocaleTimeString() };
      fill(session.status, `Pack reloaded: ${plural(changesBetween(before, after).count, "change")} `, showButton());
      shell.redraw("pack");
    }
    if (packs.length) check().catch((error) => shell.warn(error.message));
  }
  /** Reads the story now, and again after each edit. */
  async function watch() {
    let seen = session.setup.revision;
    await reload();
    while (packs.length) {
      await new Promise((resume) => setTimeout(resume, POLL));
      // A server that is being restarted is asked again, and nothing is said meanwhile.
      const { revision } = await api.revision().catch(() => ({ revision: seen }));
      if (revision !== seen) await reload();
      seen = revision;
    }
  }
  return { id: "pack", label: "Pack", needsNoStory: true, draw, watch };
}
