// Brings the statement, hints and editorial to life: their edge cases run, and their code loads.
import { $, $$, clone, onPress } from "../lib/dom.js";
import { toast } from "../lib/toast.js";

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    toast("The browser would not copy. Select the code and copy it by hand.");
  }
}

function addActions(workspace, figure) {
  const { language } = figure.dataset;
  const source = $("code", figure).textContent;
  const actions = clone("code-actions");
  const load = $("[data-action=load]", actions);
  onPress($("[data-action=copy]", actions), () => copy(source));
  onPress(load, () => workspace.loadCode({ language, source }, "Loaded into the editor."));
  // A fragment would not run by itself.
  load.hidden = !(language in workspace.problem.starter && /\bclass Solution\b/.test(source));
  figure.append(actions);
}

/** Only for HTML that the server made from a problem's folder: never for anything a learner wrote. */
export function showProse(workspace, element, html) {
  element.innerHTML = html;
  wire(workspace, element);
}

function wire(workspace, element) {
  for (const figure of $$("figure.code", element)) addActions(workspace, figure);
  for (const button of $$("button.load-case", element)) {
    onPress(button, () => workspace.emit("run-case", JSON.parse(button.dataset.args)));
  }
}

export const setUp = (workspace) => wire(workspace, $("#statement"));
