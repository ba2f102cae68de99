// What the workspace's features share. They know each other only through these events:
//
//   problem           `workspace.problem` is fresh, with its hints and study record
//   language          `workspace.language` was chosen
//   edit              the editor's text changed
//   replaced          ({before, undoLabel}) other code was put in the place of `before`
//   displaced         ({language, source}) this code is leaving the editor, and must not be lost
//   snapshot          such code was added to the timeline
//   save              asks for the drafts to be saved now; add to the array what must be waited for
//   return            the learner came back to this tab
//   judged            (submission) a submission got its verdict
//   result            ({element, result}) a verdict is on show; add to `element` to enrich it
//   editorial         (element) the editorial's text is on show
//   run-case          (args) asks for a Run on this input
//   keep-case         (args) asks for this input to be kept among the learner's cases
//   show-submission   (submission) asks for an earlier result to be shown
import { createEditor } from "../../vendor/editor.js";
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { local } from "../lib/storage.js";
import { toast } from "../lib/toast.js";

/** Names the drafts of the recall check or interview that began at `started`, or without one the everyday drafts. */
export const slotOf = (started) => (started ? `recall/${started}` : "draft");
const slotNow = ({ study }) => slotOf(study.session_started);

export function createWorkspace() {
  const script = $("#workspace-data");
  const data = JSON.parse(script.textContent);
  const { slug, languages } = data.problem;
  const events = new EventTarget();
  let refreshes = 0;

  const workspace = {
    /** What came with the page. */
    data,
    problem: data.problem,
    /** Names the drafts on show: a recall check has its own. */
    slot: slotNow(data.problem),
    leaving: false,
    language: (languages.find(({ name }) => name === local.get("language")) ?? languages[0]).name,
    editor: createEditor({
      parent: $("#editor"),
      nonce: script.nonce,
      attributes: { id: "code", "aria-label": "Code", "aria-describedby": "editor-exit", tabindex: "0" },
      onChange: () => workspace.emit("edit"),
    }),

    on: (name, listener) => events.addEventListener(name, (event) => listener(event.detail)),
    emit: (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail })),

    /** Calls the API under this problem. */
    api: (method, path, ...rest) => api(method, `/problems/${slug}${path}`, ...rest),

    /** A storage key that belongs to this learner and problem. */
    key: (name) => `${data.learner}/${slug}/${name}`,

    code: () => ({ language: workspace.language, source: workspace.editor.text() }),
    isInEditor: ({ language, source }) => language === workspace.language && source === workspace.editor.text(),

    /** Ctrl or Cmd with `key`. Unless it is for `everywhere`, not in a note or a dialog. */
    shortcut(key, { shift = false, everywhere = false }, action) {
      const listener = (event) => {
        if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey !== shift) return;
        if (event.key?.toLowerCase() !== key) return;
        if (!everywhere && event.target.closest?.("#note, dialog")) return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) action();
      };
      addEventListener("keydown", listener, { capture: true });
    },

    setLanguage(language) {
      workspace.language = language;
      local.set("language", language);
      workspace.emit("language");
    },

    /** Puts other code in the editor, and keeps what was there. Returns that. */
    replaceCode(source) {
      const before = workspace.code();
      if (before.source !== source) workspace.emit("displaced", before);
      workspace.editor.replace(source);
      return before.source;
    },

    /** Puts other code in the editor, and offers to undo that. */
    loadCode({ language, source }, message, undoLabel = "Undo load") {
      if (language !== workspace.language) workspace.setLanguage(language);
      const before = workspace.replaceCode(source);
      workspace.emit("replaced", { before, undoLabel });
      workspace.editor.focus();
      const wasWork = before.trim() && before !== workspace.problem.starter[language];
      toast(wasWork ? `${message} Your own code is kept under Attempts.` : message, "Undo", () => {
        if (language !== workspace.language) workspace.setLanguage(language);
        workspace.replaceCode(before);
        workspace.editor.focus();
      });
    },

    /** Fetches the problem again. Offline, what is on show stays until the next time. */
    async refresh() {
      const mine = ++refreshes;
      const problem = await workspace.api("GET", "").catch(() => null);
      if (problem && mine === refreshes) workspace.update(problem);
    },

    /** Takes in part of the problem that an answer of the API has just told. */
    update(changes) {
      refreshes++;
      workspace.problem = { ...workspace.problem, ...changes };
      if (slotNow(workspace.problem) === workspace.slot) workspace.emit("problem");
      else workspace.reload();
    },

    /** When a recall check starts or ends, the drafts and all that is hidden change at once. */
    reload() {
      if (workspace.leaving) return;
      workspace.leaving = true;
      local.set(workspace.key("reloaded"), Date.now());
      location.reload();
    },

    start() {
      workspace.emit("language");
      workspace.emit("problem");
      workspace.on("judged", workspace.refresh);
      workspace.on("return", workspace.refresh);
      addEventListener("focus", () => workspace.emit("return"));
      addEventListener("signed-in", () => workspace.emit("return"));
      addEventListener("signing-out", ({ detail: waits }) => workspace.emit("save", waits));
      addEventListener("pageshow", ({ persisted }) => persisted && workspace.emit("return"));
      local.watch(workspace.key("reloaded"), workspace.refresh);
    },
  };
  return workspace;
}
