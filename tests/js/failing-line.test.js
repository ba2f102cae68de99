import assert from "node:assert/strict";
import { test } from "node:test";
import { offerLine, watchLines } from "../../static/js/workspace/failing-line.js";

/** A button for line 7 of "failed", beside an editor that holds `source`. */
function offer(/** @type {string} */ source) {
  const button = /** @type {HTMLElement} */ (new EventTarget());
  Object.assign(globalThis, { document: { querySelectorAll: () => [button] } });
  /** @type {number[]} */
  const visited = [];
  let changed = () => {};
  /** @type {import("../../static/js/workspace/failing-line.js").Workspace} */
  const workspace = {
    isInEditor: (code) => code.source === source,
    editor: { goToLine: (line) => visited.push(line), watch: (listener) => (changed = listener) },
  };
  watchLines(workspace);
  offerLine(workspace, button, 7, { language: "python", source: "failed" });
  const type = (/** @type {string} */ text) => {
    source = text;
    changed();
  };
  return { button, visited, type };
}

test("the button goes to the line", () => {
  const { button, visited } = offer("failed");
  button.dispatchEvent(new Event("click"));
  assert.deepEqual(visited, [7]);
});

test("it shows only while the editor holds the code that failed", () => {
  const { button, type } = offer("other");
  assert.equal(button.hidden, true);
  type("failed");
  assert.equal(button.hidden, false);
  type("mended");
  assert.equal(button.hidden, true);
});
