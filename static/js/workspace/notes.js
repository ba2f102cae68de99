// The Notes tab: one Draft in a text box, with a preview. A recall check puts it away.
import { api } from "../lib/api.js";
import { $, onPress, say } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { asEdited, describe, Draft, explain } from "./draft.js";
import { keepSaved } from "./saving.js";

const RETRY_MS = 2000;

export function setUp(workspace) {
  const box = $("#note-text");
  const preview = $("#note-preview");
  const locked = () => workspace.problem.study.visible.locked.notes;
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
    if (draft || loading || locked()) return;
    loading = true;
    try {
      const stored = await call("GET");
      draft = new Draft({ stored, key: workspace.key("notes"), blank: "", call, onChange: show });
      keepSaved(workspace, draft);
    } catch (error) {
      $("#note-loading").textContent = error.message;
      if (error.passing) setTimeout(load, RETRY_MS);
    }
    loading = false;
    show();
  }

  function show() {
    const open = draft && !locked();
    $("#note-hidden").hidden = !locked();
    $("#note-hidden p").textContent = locked() ?? "";
    $("#note-loading").hidden = Boolean(draft || locked());
    $("#note").hidden = !open;
    const text = open ? asEdited(draft.source) : "";
    if (box.value !== text) box.value = text;
    if (!open) return setPreviewing(false);
    say($("#note-state"), draft.saved && !draft.source ? null : describe(draft));
    say($("#note-problem"), explain(draft, "note"));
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

  onPress($("#note-write"), write);
  onPress($("#note-show-preview"), () => preview.hidden && setPreviewing(true));
  onPress($("#note-keep-both"), () => settle(both));
  onPress($("#note-keep-mine"), () => settle((mine) => mine, "Kept your version."));
  onPress($("#note-take-theirs"), () => settle((_, theirs) => theirs, "Loaded the other version."));

  box.addEventListener("input", () => draft.edit(box.value));
  box.addEventListener("blur", () => draft?.save());
  workspace.on("problem", () => {
    show();
    load();
  });
}
