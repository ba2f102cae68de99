// One button that brings back what the last Reset or load replaced. Earlier code is in the timeline.
import { $, onPress, say } from "../lib/dom.js";
import { local } from "../lib/storage.js";

export function setUp(workspace) {
  const { editor } = workspace;
  const button = $("#bring-back");
  const key = (language = workspace.language) => workspace.key(`${workspace.slot}/${language}/replaced`);
  const show = () => say(button, local.get(key())?.label);

  /** Blank or starter code is not worth the place of real work. */
  function keep(source, label) {
    const isWork = source.trim() && ![workspace.problem.starter[workspace.language], editor.text()].includes(source);
    if (isWork) local.set(key(), { source, label });
    show();
  }

  onPress(button, () => {
    const kept = local.get(key());
    const before = editor.text();
    if (kept) workspace.replaceCode(kept.source);
    keep(before, "Swap back");
    editor.focus();
  });

  workspace.on("replaced", ({ before, undoLabel }) => keep(before, undoLabel));
  workspace.on("edit", () => {
    if (button.hidden || local.get(key())?.source !== editor.text()) return;
    local.set(key(), null);
    show();
  });
  workspace.on("language", show);
  for (const { name } of workspace.problem.languages) local.watch(key(name), show);
}
