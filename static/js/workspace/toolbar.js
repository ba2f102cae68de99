// The controls above the editor: language, Vim keys and Reset.
import { api } from "../lib/api.js";
import { $, onPress, say } from "../lib/dom.js";
import { local } from "../lib/storage.js";
import { toast } from "../lib/toast.js";

export function setUp(workspace) {
  const { editor } = workspace;

  function showLanguage() {
    const { label, ready, detail } = workspace.problem.languages.find(({ name }) => name === workspace.language);
    for (const [index, each] of workspace.problem.languages.entries()) {
      const option = $("#language").options[index];
      say(option, each.ready ? each.label : `${each.label} (unavailable)`);
    }
    $("#language").value = workspace.language;
    say($("#language-problem"), ready ? null : `${label} cannot be judged here. ${detail} Run “knightschool doctor” for help.`);
  }
  workspace.on("language", showLanguage);
  workspace.on("problem", showLanguage);
  workspace.on("language", () => {
    // Python is warmed when the server starts. A failure here only makes the first verdict slower.
    if (workspace.language !== "python") api("POST", `/languages/${workspace.language}/warm-up`).catch(() => {});
  });
  $("#language").addEventListener("change", (event) => workspace.setLanguage(event.target.value));

  function setVim(on) {
    editor.setVim(on);
    local.set("vim", on);
    $("#vim").ariaPressed = on;
  }
  setVim(Boolean(local.get("vim")));
  $("#vim").addEventListener("click", () => {
    setVim($("#vim").ariaPressed !== "true");
    editor.focus();
  });

  onPress($("#reset"), () => {
    const { language, source } = workspace.code();
    const starter = workspace.problem.starter[language];
    if (source === starter) toast("This is already the starter code.");
    else workspace.loadCode({ language, source: starter }, "Reset to the starter code.", "Undo reset");
  });
}
