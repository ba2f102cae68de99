// Ties the editor to one Draft per language, and says how safe the text is.
import { ApiError } from "../lib/api.js";
import { $, onPress, say } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { asEdited, describe, Draft, explain } from "./draft.js";
import { keepSaved } from "./saving.js";

export function setUp(workspace) {
  const { editor } = workspace;
  const drafts = new Map();
  const current = () => drafts.get(workspace.language);

  // The header keeps a page that has not yet heard of a recall check's start or end from reading
  // or writing the other draft. Its text waits in the browser until its own slot is back.
  async function call(language, method, body, options) {
    if (workspace.leaving) throw new ApiError(412, { detail: "The page is reloading." });
    try {
      const headers = { "Draft-Slot": workspace.slot };
      return await workspace.api(method, `/drafts/${language}`, body, { ...options, headers });
    } catch (error) {
      if (error.status === 412) workspace.refresh();
      throw error;
    }
  }

  function show() {
    const draft = current();
    if (asEdited(draft.source) !== editor.text()) editor.replace(draft.source);
    say($("#draft-state"), describe(draft));
    say($("#draft-problem"), explain(draft, "code"));
    $("#draft-conflict").hidden = !draft.conflict;
  }

  for (const [language, stored] of Object.entries(workspace.data.drafts)) {
    const draft = new Draft({
      stored,
      key: workspace.key(`${workspace.slot}/${language}`),
      blank: workspace.problem.starter[language],
      call: (...request) => call(language, ...request),
      onChange: show,
    });
    drafts.set(language, draft);
    keepSaved(workspace, draft);
  }

  workspace.on("language", () => {
    editor.open(current().source, workspace.language);
    show();
  });
  workspace.on("edit", () => {
    if (editor.text() !== asEdited(current().source)) current().edit(editor.text());
  });

  onPress($("#keep-mine"), () => {
    workspace.emit("displaced", { language: workspace.language, source: current().conflict.source });
    current().keepMine();
    editor.focus();
    toast("Kept this version. The other is under Attempts.");
  });
  onPress($("#take-theirs"), () => {
    const mine = workspace.code();
    workspace.emit("displaced", mine);
    current().takeTheirs();
    editor.focus();
    toast("Loaded the other version. Yours is under Attempts.", "Undo", () => workspace.loadCode(mine, "Brought yours back."));
  });
}
