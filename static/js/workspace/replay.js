// The ways into a replay: a failure, a case and an editorial's approach. The viewer loads on first use.
import { $, $$, clone, onPress } from "../lib/dom.js";
import { toast } from "../lib/toast.js";

/** @typedef {{language: string, source: string}} Code */
/** @typedef {unknown[] | string} Input */
/** @typedef {{input: Input, approach?: string, code?: Code, title?: string}} Wish With no title, the editor's code. */
/** @typedef {Partial<Code> & {failure?: {args: unknown[] | null}, cases?: {args: unknown[]}[]}} Result */
/**
 * @typedef {object} Workspace
 * @property {{slug: string, study: {visible: {locked: {replay?: string}}}, parameters: object[], examples: {args: unknown[]}[]}} problem
 * @property {() => Code} code
 * @property {(code: Code) => boolean} isInEditor
 * @property {(method: string, path: string, body: object) => Promise<any>} api
 * @property {(name: string, listener: (detail: any) => void) => void} on
 * @property {{markLine(line: number | null): void, focus(): void, watch(listener: () => void): void}} editor
 */

/** @param {Workspace} workspace */
export function setUp(workspace) {
  if (workspace.problem.study.visible.locked.replay) return;
  /** @type {Promise<(wish: Wish) => Promise<void>> | null} */
  let viewer = null;
  /** @type {Input | null} */
  let failing = null;

  /** @param {Wish} wish */
  async function replay(wish) {
    if (!wish.approach && (wish.code ?? workspace.code()).language !== "python") {
      return toast("Replay is for Python. In this language, print values and use Run.");
    }
    viewer ??= import("../replay/viewer.js").then(({ createViewer }) => createViewer(workspace));
    const open = await viewer.catch(() => null);
    if (open) open(wish);
    else toast("The replay could not be loaded. Check that Knight School is running, then reload.");
  }

  /** @param {() => Wish} wish */
  function button(wish) {
    const element = clone("replay-button");
    onPress(element, () => replay(wish()));
    return element;
  }

  workspace.on("result", (/** @type {{element: any, result: Result}} */ { element, result }) => {
    const { language = "", source, failure, cases = [] } = result;
    for (const [index, row] of $$(".run-table tbody", element).entries()) {
      const small = button(() => ({ input: cases[index].args }));
      Object.assign(small, { className: "button quiet square", ariaLabel: `Replay case ${index + 1}` });
      small.lastChild.remove();
      $(".verdict", row).after(small);
    }
    const input = failure?.args;
    if (!input) return;
    failing = input;
    const wish = () =>
      source === undefined || workspace.isInEditor({ language, source })
        ? { input }
        : { input, code: { language, source }, title: "Submitted code" };
    $(".actions", element).prepend(button(wish));
  });

  $("#panel-cases").addEventListener("click", (/** @type {MouseEvent} */ { target }) => {
    const row = /** @type {Element} */ (target).closest("[data-action=replay]")?.closest("li");
    if (!row) return;
    const example = workspace.problem.examples[$$("#example-cases li").indexOf(row)];
    replay({ input: example?.args ?? $("textarea", /** @type {any} */ (row)).value });
  });

  workspace.on("editorial", (text) => {
    for (const actions of $$(".approach .code[data-language=python] .code-actions", text)) {
      const { approach } = actions.closest(".approach").dataset;
      const title = `Editorial: ${approach.replaceAll("_", " ")}`;
      const element = button(() => ({ input: failing ?? workspace.problem.examples[0].args, approach, title }));
      element.title = "Step through this code, on your failing input or an example";
      actions.prepend(element);
    }
  });
}
