import assert from "node:assert/strict";
import { test } from "node:test";
import { arrowHead } from "../../static/js/pictures/scene.js";

test("an arrow's head has its point at the tip and its base towards the start", () => {
  assert.deepEqual(arrowHead([0, 0], [0, 20]), [
    [0, 20],
    [-3, 14],
    [3, 14],
  ]);
});
