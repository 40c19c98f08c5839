// The page that `mlasie serve` shows.
import { httpApi, storeApi } from "./api.js";
import { askView } from "./ask.js";
import { Collection } from "./collection.js";
import { compareView } from "./compare.js";
import { fill, h } from "./dom.js";
import { entitiesView } from "./entities.js";
import { factsView } from "./facts.js";
import { graphView } from "./graph.js";
import { packView } from "./pack.js";
import { readingView } from "./reading.js";
import { sentencesView } from "./sentences.js";
import { Session } from "./session.js";
import { Shell } from "./shell.js";
import { sourceTools } from "./source.js";
import { sparqlView, storeQueryView } from "./sparql.js";

function storeViews(setup) {
  const collection = new Collection(setup.store, storeApi);
  collection.watch();
  return [
    askView(collection, setup, storeApi),
    factsView(shell, collection, storeApi),
    entitiesView(collection, storeApi),
    storeQueryView(collection, storeApi),
  ];
}

const shell = new Shell();
fill(shell.corner, h("a", { href: "docs" }, "HTTP API"));
fill(shell.toolbar, h("span.status", "Loading the models…"));
try {
  const session = new Session(shell, await httpApi.setup(), httpApi);
  const pack = packView(shell, session, httpApi);
  fill(shell.toolbar, sourceTools(shell, session, httpApi));
  shell.add(
    ...(session.setup.store ? storeViews(session.setup) : []),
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
