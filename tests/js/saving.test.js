import assert from "node:assert/strict";
import { test } from "node:test";
import { keepSaved } from "../../static/js/workspace/saving.js";

/** A page whose draft is in `state`. `calls` lists what the draft is asked to do. */
function open(state = {}) {
  const page = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false });
  Object.assign(globalThis, { document, addEventListener: page.addEventListener.bind(page) });
  /** @type {string[]} */
  const calls = [];
  /** @type {any} */
  const draft = { save: () => calls.push("save"), ...state };
  /** @type {any} */
  const workspace = { on() {}, shortcut() {} };
  keepSaved(workspace, draft);
  return { page, document, calls };
}

test("a draft is saved when its page goes out of sight, and not when it comes back", () => {
  const { page, document, calls } = open();
  document.dispatchEvent(new Event("visibilitychange"));
  assert.deepEqual(calls, []);
  document.hidden = true;
  document.dispatchEvent(new Event("visibilitychange"));
  page.dispatchEvent(new Event("pagehide"));
  assert.deepEqual(calls, ["save", "save"]);
});

test("leaving is questioned only if neither the server nor the browser has the draft", () => {
  const mayLeave = (state = {}) => open(state).page.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  assert.equal(mayLeave({ saved: false, backedUp: false }), false);
  assert.equal(mayLeave({ saved: true, backedUp: false }), true);
  assert.equal(mayLeave({ saved: false, backedUp: true }), true);
});
