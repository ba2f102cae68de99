// The Notes tab: one Draft in a text box, with a preview. A recall check puts it away.
import { api } from "../lib/api.js";
import { $, onPress, say } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { Draft } from "./draft.js";

const RETRY_MS = 2000;

// A text box keeps only \n, so other line ends would look like an edit.
const asEdited = (source) => source.replace(/\r\n?/g, "\n");

function describe({ saved, source, conflict, error, backedUp }) {
  if (saved) return source ? "Saved" : null;
  if (conflict || (error && !backedUp)) return "Not saved";
  return error ? "Kept in this browser" : "Saving…";
}

function explain({ saved, error, backedUp }) {
  if (saved || !error) return null;
  const kept = backedUp ? "Your note is kept in this browser" : "Keep this tab open: your note is only here";
  if (error.status === 0) return `The server is not answering. ${kept}, and will be saved when it is back.`;
  return `${error.message} ${kept}.`;
}

export function setUp(workspace) {
  const box = $("#note-text");
  const preview = $("#note-preview");
  const recalling = () => workspace.problem.study.recall_open;
  let draft = null;
  let loading = false;
  // The text that the preview shows, or is being made from.
  let previewed = null;

  async function call(method, ...rest) {
    try {
      return await workspace.api(method, "/notes", ...rest);
    } catch (error) {
      // A recall check was started somewhere else.
      if (error.status === 403) workspace.refresh();
      throw error;
    }
  }

  async function load() {
    if (draft || loading || recalling()) return;
    loading = true;
    try {
      const stored = await call("GET");
      draft = new Draft({ stored, key: workspace.key("notes"), blank: "", call, onChange: show });
    } catch (error) {
      $("#note-loading").textContent = error.message;
      if (error.passing) setTimeout(load, RETRY_MS);
    }
    loading = false;
    show();
  }

  function show() {
    const open = draft && !recalling();
    $("#note-hidden").hidden = !recalling();
    $("#note-loading").hidden = Boolean(draft) || recalling();
    $("#note").hidden = !open;
    const text = open ? asEdited(draft.source) : "";
    if (box.value !== text) box.value = text;
    if (!open) return setPreviewing(false);
    say($("#note-state"), describe(draft));
    say($("#note-problem"), explain(draft));
    $("#note-conflict").hidden = !draft.conflict;
    if (!preview.hidden && previewed !== text) render(text);
  }

  async function render(source) {
    previewed = source;
    preview.textContent = source.trim() ? "Formatting…" : "Nothing to preview yet. Choose Write to start.";
    if (!source.trim()) return;
    const answer = await api("POST", "/notes/preview", { source }).catch((error) => ({ notice: error.message }));
    if (previewed !== source) return;
    // The server escapes the note's own HTML, and keeps only links that run nothing.
    preview.innerHTML = answer.html ?? "";
    say($("#note-preview-problem"), answer.notice);
  }

  function setPreviewing(on) {
    box.hidden = $("#note-help").hidden = on;
    preview.hidden = !on;
    $("#note-write").ariaPressed = !on;
    $("#note-show-preview").ariaPressed = on;
    previewed = null;
    preview.replaceChildren();
    say($("#note-preview-problem"), null);
    if (on) render(box.value);
  }

  function write() {
    setPreviewing(false);
    box.focus();
  }

  /** Ends a conflict with the text that `choose(mine, theirs)` gives. */
  function settle(choose, message) {
    const [mine, theirs] = [draft.source, draft.conflict.source];
    const kept = choose(mine, theirs);
    draft.edit(kept);
    draft.keepMine();
    write();
    if (message) toast(message, "Keep both", () => draft.edit(both(draft.source, kept === mine ? theirs : mine)));
  }

  const both = (mine, theirs) => `${mine}\n\n---\n\n${theirs}`;
  const save = () => draft?.save();

  onPress($("#note-write"), write);
  onPress($("#note-show-preview"), () => preview.hidden && setPreviewing(true));
  onPress($("#note-keep-both"), () => settle(both));
  onPress($("#note-keep-mine"), () => settle((mine) => mine, "Kept your version."));
  onPress($("#note-take-theirs"), () => settle((_, theirs) => theirs, "Loaded the other version."));

  box.addEventListener("input", () => draft.edit(box.value));
  box.addEventListener("blur", save);
  workspace.shortcut("s", {}, save);
  workspace.on("return", () => draft?.sync());
  workspace.on("save", (waits) => waits.push(save()));
  workspace.on("problem", () => {
    show();
    load();
  });

  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => {
    if (draft && !draft.saved && !draft.backedUp) event.preventDefault();
  });
}
