// Shows the replay's line: in the editor if that holds the code, or else in a listing laid over it.
// @ts-expect-error The bundle is built at install time, and has no types.
import { highlight } from "../../vendor/editor.js";
import { $, clone } from "../lib/dom.js";
import { showTab } from "../lib/tabs.js";

/** @import { Workspace } from "../workspace/replay.js" */

/** @param {string} source */
function linesOf(source) {
  const lines = [document.createElement("li")];
  for (const node of [...highlight(source.trimEnd(), "python").childNodes]) {
    if (node.textContent === "\n") lines.push(document.createElement("li"));
    else lines[lines.length - 1].append(node);
  }
  for (const [index, line] of lines.entries()) line.dataset.line = `${index + 1}`;
  return lines;
}

/**
 * @param {Workspace} workspace
 * @param {(line: number) => void} runTo
 */
export function createCode(workspace, runTo) {
  const editor = $("#editor");
  /** @type {HTMLElement | null} */
  let listing = null;

  editor.addEventListener("click", (/** @type {MouseEvent} */ { target }) => {
    const number = /** @type {Element} */ (target).closest(".replaying .cm-lineNumbers .cm-gutterElement");
    if (number) runTo(Number(number.textContent));
  });

  /**
   * @param {string} source
   * @param {string} title
   */
  function cover(source, title) {
    const element = clone("replay-listing", { title: `${title}. Your own code is untouched.` });
    const lines = linesOf(source);
    for (const [index, line] of lines.entries()) line.addEventListener("click", () => runTo(index + 1));
    $("ol", element).append(...lines);
    $("button", element).addEventListener("click", () => {
      showTab("statement");
      clear();
      workspace.editor.focus();
    });
    $("#writing").append(element);
    return element;
  }

  function clear() {
    if (editor.classList.contains("replaying")) workspace.editor.markLine(null);
    editor.classList.remove("replaying");
    listing?.remove();
    listing = null;
  }

  return {
    clear,

    /**
     * Code with a `title` is not the editor's.
     * @param {{source: string, title?: string}} code
     * @param {number} line
     */
    show({ source, title }, line) {
      if (title) {
        listing ??= cover(source, title);
        const list = $(".replay-listing ol");
        for (const item of list.children) item.ariaCurrent = item.dataset.line === `${line}`;
        const top = list.children[line - 1]?.offsetTop ?? 0;
        list.scrollTop = Math.min(Math.max(list.scrollTop, top + 70 - list.clientHeight), top - 40);
      } else if (workspace.isInEditor({ language: "python", source })) {
        editor.classList.add("replaying");
        workspace.editor.markLine(line);
      } else clear();
    },
  };
}
