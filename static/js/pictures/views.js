// Which squares of a board are on show. A box is [left, bottom, right, top], all four included.
const FEWEST_ACROSS = 5;
export const MOST_ACROSS = 9;

export const across = ([left, bottom, right, top]) => Math.max(right - left, top - bottom) + 1;
export const holds = ([left, bottom, right, top], [x, y]) => left <= x && x <= right && bottom <= y && y <= top;

export function boxAround(squares) {
  const [xs, ys] = [0, 1].map((axis) => squares.map((square) => square[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** `side` squares each way about the middle of `box`, pushed and cut to stay on the board. */
export function viewOf(box, side, bounds) {
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => {
    const [least, most] = bounds ? [bounds[axis], bounds[axis + 2]] : [-Infinity, Infinity];
    const centred = Math.ceil((box[axis] + box[axis + 2] - side + 1) / 2);
    const low = Math.max(Math.min(centred, most - side + 1), least);
    return [low, Math.min(low + side - 1, most)];
  });
  return [left, bottom, right, top];
}

/** One view of all that matters, or null if its squares would be too small to read. */
export function stillView(box, bounds) {
  if (bounds && across(bounds) <= MOST_ACROSS) return bounds;
  if (across(box) > MOST_ACROSS) return null;
  return viewOf(box, Math.min(Math.max(across(box) + 2, FEWEST_ACROSS), MOST_ACROSS), bounds);
}

/** Centres on a square of one colour, or the whole pattern would flash at every move. */
export function viewFollowing([x, y], bounds) {
  const middle = (x + y) % 2 ? x + 1 : x;
  return viewOf([middle, y, middle, y], MOST_ACROSS, bounds);
}

/** The sides at which `view` reaches the end of the board, by their place in a box. */
export const edgesOf = (view, bounds) => [0, 1, 2, 3].filter((side) => view[side] === bounds?.[side]);
