// The page that `mlasie serve` shows.
import { httpApi } from "./api.js";
import { compareView } from "./compare.js";
import { fill, h } from "./dom.js";
import { graphView } from "./graph.js";
import { packView } from "./pack.js";
import { readingView } from "./reading.js";
import { sentencesView } from "./sentences.js";
import { Session } from "./session.js";
import { Shell } from "./shell.js";
import { sourceTools } from "./source.js";
import { sparqlView } from "./sparql.js";

const shell = new Shell();
fill(shell.corner, h("a", { href: "docs" }, "HTTP API"));
fill(shell.toolbar, h("span.status", "Loading the models…"));
try {
  const session = new Session(shell, await httpApi.setup(), httpApi);
  const pack = packView(shell, session, httpApi);
  fill(shell.toolbar, sourceTools(shell, session, httpApi));
  shell.add(
    readingView(shell),
    sentencesView(),
    graphView(shell, httpApi),
    compareView(session, httpApi),
    sparqlView(shell, session, httpApi),
    pack,
  );
  pack.watch();
} catch (error) {
  shell.warn(error.message);
}
