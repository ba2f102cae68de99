import assert from "node:assert/strict";
import { test } from "node:test";
import { suggest } from "../../scripts/editor/suggestions.js";
import { cpp, java, python } from "../../scripts/editor/vocabulary.js";

const py = python({
  keywords: ["for", "in", "def", "if", "return"],
  names: ["heappush", "deque"],
  members: {
    list: ["append"],
    List: ["append"],
    dict: ["items"],
    defaultdict: ["items"],
    set: ["add"],
    str: ["lower"],
    deque: ["popleft"],
    heapq: ["heappop"],
    TreeNode: ["val", "left"],
  },
});

/** @type {[import("../../scripts/editor/vocabulary.js").Vocabulary, string, string, string][]} */
const CASES = [
  [py, "total = 0 # tomato\nto|", "total", "tomato"],
  [py, "hea|", "heappush", "hea"],
  [py, "heapq.|", "heappop", "append"],
  [py, "q = collections.deque([1])\nq.p|", "popleft", "append"],
  [py, "def f(root: Optional[TreeNode]):\n  root.left.|", "val", "append"],
  [py, "def f(root: TreeNode):\n  q = deque([root])\n  n = q.popleft()\n  n.|", "left", "popleft"],
  [py, "def f(words: List[str]):\n  for w in words:\n    w.|", "lower", "append"],
  [py, "def f(grid: List[List[str]]):\n  grid[0].|", "append", "lower"],
  [py, "g = defaultdict(set)\ng[1].|", "add", "items"],
  [py, "seen = {(0, 0)}\nseen.|", "add", "items"],
  [py, "self.memo = {}\nself.memo.|", "items", "add"],
  [py, "def go(self):\n  self.memo = other\n  self.|", "memo", "other"],
  [py, "a = b\nb = a\nx.children = 1\na.|", "children", "heappush"],
  [java, "Map<Integer, List<String>> m = new HashMap<>(); m.|", "getOrDefault", "add"],
  [java, "Map<Integer, List<String>> m; m.get(1).get(0).|", "charAt", "add"],
  [java, "int f(int[][] grid) { grid[0].|", "length", "size"],
  [java, "var q = new ArrayDeque<TreeNode>(); q.poll().|", "left", "poll"],
  [java, "for (Node each : node.neighbors) each.neighbors.|", "size", "val"],
  [java, "class Node { Node[] children; } Node n; n.|", "children", "neighbors"],
  [java, "Math.|", "floorMod", "size"],
  [java, "f(a -> Pri|", "PriorityQueue", "charAt"],
  [cpp, "int f(vector<vector<int>>& grid) { grid[0].|", "push_back", "top"],
  [cpp, "ListNode *a = head, *b = a; b->next->|", "val", "left"],
  [cpp, "queue<pair<long long, int>> q; auto p = q.front(); p.|", "second", "push"],
  [cpp, "unordered_map<int, string> m; for (auto& e : m) e.|", "first", "substr"],
  [cpp, "std::|", "lower_bound", "push_back"],
];

/**
 * @param {string} code With a bar for the cursor.
 * @param {import("../../scripts/editor/vocabulary.js").Vocabulary} vocabulary
 */
const offered = (code, vocabulary) =>
  suggest(code.replace("|", ""), code.indexOf("|"), vocabulary)?.options.map(({ label }) => label);

for (const [vocabulary, code, wanted, unwanted] of CASES) {
  test(`${JSON.stringify(code)} offers ${wanted} and not ${unwanted}`, () => {
    const labels = offered(code, vocabulary) ?? [];
    assert.deepEqual([labels.includes(wanted), labels.includes(unwanted)], [true, false]);
  });
}

test("nothing is offered in a string, a comment, a number, a new name or empty space", () => {
  for (const code of ["'he|'", '"""\nhe|', "# he|", "x = 1.|", "def he|", "x = |"]) {
    assert.equal(offered(code, py), undefined, code);
  }
  for (const code of ["// ve|", "/* a\nve|", '"ve|']) assert.equal(offered(code, cpp), undefined, code);
});

test("code that is cut off anywhere, or nested absurdly, breaks nothing", () => {
  for (const [vocabulary, code] of CASES) {
    for (let at = 0; at < code.length; at++) {
      for (const part of [code.slice(0, at), code.slice(at, -1)])
        assert.doesNotThrow(() => offered(`${part}.|`, vocabulary));
    }
  }
  assert.ok(offered(`x = ${"[".repeat(20_000)}\nx.|`, py)?.includes("append"));
  assert.ok(offered(`${"vector<".repeat(5_000)} x; x.|`, cpp)?.includes("size"));
});
