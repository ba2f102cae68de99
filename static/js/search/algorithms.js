// The searches, with no page in sight. They know the board's edges but not the window on show,
// so what is visible cannot change an answer.
import { estimates } from "./estimates.js";

// On an endless board, the search for a walled-in target would never end.
const MAX_EXPANDED = 10_000;

export const key = ([x, y]) => `${x},${y}`;
export const within = ([left, bottom, right, top], [x, y]) => left <= x && x <= right && bottom <= y && y <= top;

function neighbours({ moves, bounds, blocked }, direction = 1) {
  const walls = new Set(blocked.map(key));
  return ([x, y]) =>
    moves
      .map(([dx, dy]) => [x + direction * dx, y + direction * dy])
      .filter((square) => (!bounds || within(bounds, square)) && !walls.has(key(square)));
}

const origin = (square) => ({ square, g: 0 });
const pathTo = (node) => (node ? [...pathTo(node.parent), node.square] : []);

/** Notes in `best` each neighbour to which `node` is the shortest way yet, and returns those. */
function expand(node, around, best) {
  const added = [];
  for (const square of around(node.square)) {
    if (best.get(key(square))?.g <= node.g + 1) continue;
    added.push({ square, g: node.g + 1, parent: node });
    best.set(key(square), added.at(-1));
  }
  return added;
}

const step = ({ square, g }, added, more) => ({ square, g, added: added.map((node) => node.square), ...more });

function* bfs(board, start, target) {
  const around = neighbours(board);
  const queue = [origin(start)];
  const best = new Map([[key(start), queue[0]]]);
  for (const node of queue) {
    const arrived = key(node.square) === key(target);
    const added = arrived ? [] : expand(node, around, best);
    yield step(node, added);
    if (arrived) return pathTo(node);
    queue.push(...added);
  }
  return null;
}

function* bidirectional(board, start, target) {
  if (key(start) === key(target)) return yield* bfs(board, start, target);
  const side = (square, direction) => ({
    backwards: direction < 0,
    around: neighbours(board, direction),
    ring: [origin(square)],
    best: new Map([[key(square), origin(square)]]),
  });
  const [forth, back] = [side(start, 1), side(target, -1)];
  while (forth.ring.length && back.ring.length) {
    const [near, far] = forth.ring.length <= back.ring.length ? [forth, back] : [back, forth];
    const ring = [];
    for (const node of near.ring) {
      const added = expand(node, near.around, near.best);
      yield step(node, added, { backwards: near.backwards });
      const meeting = added.map(({ square }) => key(square)).find((name) => far.best.has(name));
      if (meeting) return [...pathTo(forth.best.get(meeting)), ...pathTo(back.best.get(meeting).parent).reverse()];
      ring.push(...added);
    }
    near.ring = ring;
  }
  return null;
}

function* astar(board, start, target, { h, deeperFirst }) {
  const around = neighbours(board);
  const left = ({ square: [x, y] }) => h(target[0] - x, target[1] - y);
  // The order of a heap of (f, g, x, y) tuples, or of (f, -g, x, y).
  const order = (a, b) =>
    a.f - b.f || (deeperFirst ? b.g - a.g : a.g - b.g) || a.square[0] - b.square[0] || a.square[1] - b.square[1];
  const waiting = [origin(start)];
  const best = new Map([[key(start), waiting[0]]]);
  while (waiting.length) {
    // The frontier is small enough here to scan.
    const first = waiting.reduce((least, node, index) => (order(node, waiting[least]) < 0 ? index : least), 0);
    const [node] = waiting.splice(first, 1);
    if (best.get(key(node.square)) !== node) continue;
    const arrived = key(node.square) === key(target);
    const added = arrived ? [] : expand(node, around, best);
    yield step(node, added, { h: left(node) });
    if (arrived) return pathTo(node);
    for (const next of added) waiting.push(Object.assign(next, { f: next.g + left(next) }));
  }
  return null;
}

/**
 * Runs "bfs", "bidirectional", or A* with the estimate of that name, on `{moves, bounds, blocked}`.
 * There is one step for each square expanded. `path` is null if none was found.
 */
export function search(name, board, start, target) {
  const run = ({ bfs, bidirectional }[name] ?? astar)(board, start, target, estimates(board.moves)[name]);
  const steps = [];
  while (steps.length < MAX_EXPANDED) {
    const { value, done } = run.next();
    if (done) return { steps, path: value, gaveUp: false };
    steps.push(value);
  }
  return { steps, path: null, gaveUp: true };
}

/** The squares touched by the first `count` steps, by key: `{expanded, backwards}`. */
export function progress(steps, count) {
  const squares = new Map();
  for (const { square, added, backwards = false } of steps.slice(0, count)) {
    squares.set(key(square), { expanded: true, backwards });
    for (const next of added) squares.set(key(next), { expanded: false, backwards });
  }
  return squares;
}
