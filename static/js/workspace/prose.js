// Brings the statement, hints and editorial to life: their edge cases run, and their code loads.
import { $, $$, clone, onPress } from "../lib/dom.js";
import { toast } from "../lib/toast.js";

const TUPLE = /(\((?:[^\s(),]{1,6}, ){1,2}[^\s(),]{1,6}\))/;

const unbroken = (textContent) => Object.assign(document.createElement("span"), { className: "unbroken", textContent });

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

/** Keeps a short tuple such as (2, 2) on one line. */
function tieTuples(element) {
  for (const parent of $$(":is(p, li, td, figcaption), :is(p, li, td, figcaption) :is(code, em, strong)", element)) {
    if (parent.closest("pre")) continue;
    for (const node of [...parent.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE)) {
      const parts = node.data.split(TUPLE);
      if (parts.length > 1) node.replaceWith(...parts.map((text, index) => (index % 2 ? unbroken(text) : text)));
    }
  }
}

function wire(workspace, element) {
  tieTuples(element);
  for (const figure of $$("figure.code", element)) addActions(workspace, figure);
  for (const button of $$("button.load-case", element)) {
    onPress(button, () => workspace.emit("run-case", JSON.parse(button.dataset.args)));
  }
}

export const setUp = (workspace) => wire(workspace, $("#statement"));
