// The page that `--format html` and notebooks show: the views that need no server, over the stories inside the file.
// page.py joins this module's imports into one script, so their top-level names must all differ.
import { choice, fill, labelled } from "./dom.js";
import { graphView } from "./graph.js";
import { readingView } from "./reading.js";
import { sentencesView } from "./sentences.js";
import { Shell } from "./shell.js";
import { Story, titleOf } from "./story.js";

const saved = [...document.querySelectorAll('script[type="application/json"]')].map((data) =>
  JSON.parse(data.textContent),
);
const frame = new Shell();

function openSaved(place) {
  const view = saved[place] ?? { error: "This file holds no story." };
  frame.warn(view.error);
  frame.show(view.error ? null : new Story(view));
  if (saved[place]) document.title = titleOf(view);
}

frame.add(readingView(frame), sentencesView(), graphView(frame, null));
if (saved.length > 1) {
  const titles = saved.map((view, place) => [place, titleOf(view)]);
  fill(frame.corner, labelled("Story", choice(titles, 0, { onchange: ({ target }) => openSaved(target.value) })));
}
openSaved(0);
