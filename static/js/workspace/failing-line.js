// "Go to line", which is on offer only while the editor holds the code that failed.
import { $$, onPress } from "../lib/dom.js";

/** @typedef {{language: string, source: string}} Code */
/**
 * @typedef {object} Workspace
 * @property {(code: Code) => boolean} isInEditor
 * @property {{goToLine(line: number): void, watch(listener: () => void): void}} editor
 */

/** @type {WeakMap<Element, Code>} */
const failedCode = new WeakMap();

/**
 * @param {Workspace} workspace
 * @param {HTMLElement} button
 * @param {number} line
 * @param {Code} code
 */
export function offerLine(workspace, button, line, code) {
  failedCode.set(button, code);
  button.hidden = !workspace.isInEditor(code);
  onPress(button, () => workspace.editor.goToLine(line));
}

/** @param {Workspace} workspace */
export const watchLines = (workspace) => workspace.editor.watch(() => refreshLines(workspace));

/** @param {Workspace} workspace */
export function refreshLines(workspace) {
  for (const button of $$("[data-action=line]")) {
    const code = failedCode.get(button);
    if (code) button.hidden = !workspace.isInEditor(code);
  }
}
