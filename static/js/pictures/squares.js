// The ground that boards and grids are drawn on, in a player and in a figure alike.
import { project, range } from "./sheet.js";
import { shape } from "./svg.js";

/** @typedef {[number, number, number, number]} Box Left, bottom, right and top, all included. */
/** @typedef {ReturnType<typeof project>} Pen */

// Smaller squares than this would only shimmer.
const SMALLEST_CHEQUERED = 8;

/**
 * A figure of the squares in `view`, which leaves some of `room` for the axes.
 * @param {Box} view
 * @param {import("./kinds.js").Room} room
 * @param {(pen: Pen) => SVGElement[]} shapesFor
 * @returns {SVGElement}
 */
export function squaresFigure(view, { width, height }, shapesFor) {
  const [left, bottom, right, top] = view;
  const isWide = right - left > top - bottom;
  const pen = project(view, isWide ? width - 40 : height - 34);
  return shape("svg", { viewBox: `-28 -6 ${width} ${height}` }, ...shapesFor(pen));
}

/**
 * @param {Pen} pen
 * @param {Box} view
 * @returns {SVGElement[]}
 */
export function chequers({ cell, rect, tiles }, view) {
  if (cell < SMALLEST_CHEQUERED) return [rect("light", view)];
  const squares = range(view[0], view[2]).flatMap((x) => range(view[1], view[3]).map((y) => [x, y]));
  const dark = squares.filter(([x, y]) => (x + y) % 2 === 0);
  return [rect("light", view), tiles("dark", dark)];
}

/**
 * Numbers the columns and rows, as many as have room.
 * @param {Pen} pen
 * @param {Box} view
 * @param {(n: number) => string | number} name
 * @returns {SVGElement[]}
 */
export function axes({ cell, centre, height }, view, name = (n) => `${n}`.replace("-", "−")) {
  const [left, bottom, right, top] = view;
  const widest = 7 * Math.max(`${name(left)}`.length, `${name(right)}`.length, 2);
  /** @type {(kind: string, x: number, y: number, n: number) => SVGElement} */
  const label = (kind, x, y, n) => shape("text", { class: `axis ${kind}`, x, y }, name(n));
  return [
    ...roundNumbers(left, right, widest / cell).map((x) => label("across", centre([x, 0])[0], height + 9, x)),
    ...roundNumbers(bottom, top, 15 / cell).map((y) => label("up", -4, centre([0, y])[1], y)),
  ];
}

/**
 * The multiples of 1, 2, 5, 10, 20 and so on, whichever are the first to lie `apart` or more.
 * @param {number} low
 * @param {number} high
 * @param {number} apart
 */
function roundNumbers(low, high, apart) {
  const power = 10 ** Math.max(Math.floor(Math.log10(apart)), 0);
  const gap = power * ([1, 2, 5].find((n) => n * power >= apart) ?? 10);
  return range(Math.ceil(low / gap), Math.floor(high / gap)).map((n) => n * gap);
}
