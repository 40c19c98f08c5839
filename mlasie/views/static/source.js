// Where a story comes from: a sample, a file that is picked or dropped, or text that is typed or pasted.
import { choice, fill, h, hint, labelled, plural } from "./dom.js";
import { languageName, titleOf } from "./story.js";

function editorDialog(onText) {
  const box = h("textarea", {
    "aria-label": "Story",
    placeholder: "Paste a news story. A first line on its own is its headline.",
  });
  const submit = () => {
    dialog.close();
    onText(box.value);
  };
  const onkeydown = ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && submit();
  const cancel = h("button.quiet", { onclick: () => dialog.close() }, "Cancel");
  const tools = h("div.tools", h("button.primary", { onclick: submit }, "Read"), cancel, hint("Ctrl+Enter reads it."));
  const dialog = h("dialog.editor", { "aria-label": "Paste or edit a story", onkeydown }, box, tools);
  document.body.append(dialog);
  return (text) => {
    box.value = text;
    dialog.showModal();
    box.select();
  };
}

function acceptDrops(onFile, onText) {
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  const mark = (isOver) => document.body.classList.toggle("dropping", isOver);
  document.addEventListener("dragover", (event) => hasFile(event) && (event.preventDefault(), mark(true)));
  document.addEventListener("dragleave", (event) => event.relatedTarget || mark(false));
  document.addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    mark(false);
    onFile(event.dataTransfer.files[0]);
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (target.closest?.("input, textarea")) return;
    if (clipboardData.getData("text").trim()) onText(clipboardData.getData("text"));
    else onFile(clipboardData.files[0]);
  });
}

export function sourceTools(shell, session, api) {
  const { samples, languages, resolvers, limits } = session.setup;
  const picker = h("select.stories", { onchange: () => pick(offered[picker.value]) });
  let own = {
    label: "Yours",
    records: samples.some(({ text }) => text === session.asked.record.text) ? [] : [session.asked.record],
  };
  let offered = [];

  function offer(current) {
    offered = [...own.records, ...samples];
    const option = (record) => h("option", { value: offered.indexOf(record) }, titleOf(record));
    const groups = [own, { label: "Samples", records: samples }].filter(({ records }) => records.length);
    fill(
      picker,
      groups.map(({ label, records }) => h("optgroup", { label }, records.map(option))),
    );
    picker.value = offered.findIndex(({ id, text }) => id === current.id && text === current.text);
  }
  const pick = (record) => (record.error ? shell.warn(record.error) : session.read({ record }));
  function adopt(label, records) {
    own = { label, records };
    const first = records.find(({ error }) => !error);
    offer(first);
    shell.leaveStore();
    return pick(first);
  }
  const onText = (text) => text.trim() && adopt("Yours", [{ id: "text", text }]);

  async function onFile(file) {
    if (!file) return;
    // The server would refuse it too, but a browser loses that answer while it is still sending.
    if (file.size > limits.body) return shell.warn(`${file.name} is larger than the limit of ${limits.body / 1e6} MB.`);
    try {
      const { stories, more } = await api.read(file);
      const failed = stories.filter(({ error }) => error);
      const notes = [
        more && `Only the first ${plural(stories.length, "story", "stories")} of ${file.name} are listed. `,
        failed.length > 0 && `${plural(failed.length, "story", "stories")} could not be read: ${failed[0].error}`,
      ];
      if (await adopt(file.name, stories)) shell.warn(notes);
    } catch (error) {
      shell.warn(error.message);
    }
  }

  const edit = editorDialog(onText);
  const files = h("input", {
    type: "file",
    hidden: true,
    onchange: () => (onFile(files.files[0]), (files.value = "")),
  });
  const setting = (name, label, options) => {
    const onchange = ({ target }) => session.read({ options: { ...session.asked.options, [name]: target.value } });
    return labelled(label, choice(options, session.asked.options[name], { onchange }));
  };
  acceptDrops(onFile, onText);
  offer(session.asked.record);
  return [
    labelled("Story", picker),
    h("button.primary", { onclick: () => edit(session.asked.record.text) }, "Paste or edit"),
    h("button.quiet", { onclick: () => files.click(), title: "Or drop one anywhere on the page" }, "Open a file"),
    files,
    setting("lang", "Language", [["", "Detect"], ...languages.map((code) => [code, languageName(code)])]),
    setting("resolver", "Resolver", resolvers),
    session.status,
  ];
}
