import assert from "node:assert/strict";
import { test } from "node:test";
import { describe } from "../../static/js/replay/moment.js";
import { moved, nextVisit, stateAt, timelineOf } from "../../static/js/replay/timeline.js";

const list = (/** @type {string[]} */ ...items) => ({ kind: "list", keys: [], items, group: 0 });
const timeline = timelineOf([
  { line: 2, enters: { text: "f()" }, variables: [[0, "a", 1]], objects: { 1: list() } },
  { line: 6, enters: { text: "g([])" }, variables: [[1, "b", 1]] },
  { line: 7, objects: { 1: list("5") }, printed: 2, returns: [{ line: 7, leaves: { result: "3", text: "3" } }] },
  { line: 3, returns: [{ line: 3, leaves: { result: null, text: "" } }] },
]);

test("over passes a call, and out stops at its return first", () => {
  const from = (/** @type {number} */ at, /** @type {string} */ move) => moved(timeline, at, move);
  assert.deepEqual([from(0, "over"), from(4, "back-over"), from(1, "out"), from(3, "out")], [4, 0, 3, 4]);
  assert.deepEqual([from(0, "back"), from(5, "forward"), from(5, "out")], [0, 5, 5]);
});

test("running to a line starts again from the top", () => {
  assert.deepEqual([nextVisit(timeline, 0, 7), nextVisit(timeline, 4, 6), nextVisit(timeline, 0, 9)], [2, 1, -1]);
});

test("a moment's state is the sum of the changes before it", () => {
  assert.deepEqual([stateAt(timeline, 2).frames.length, stateAt(timeline, 4).frames.length], [2, 1]);
  assert.deepEqual([stateAt(timeline, 1).printed, stateAt(timeline, 4).printed], [0, 2]);
});

test("after a call, what changed is all that the call changed", () => {
  const { now, before } = describe(timeline, 4, timeline.calls[0]);
  assert.deepEqual([now.objects[1].items, before?.objects[1].items], [["5"], []]);
});
