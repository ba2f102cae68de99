// Draws `::answers`: a number on each square, tinted so that equal numbers read as a ring.
import { axes, squaresFigure } from "./squares.js";
import { shape } from "./svg.js";

/** @typedef {import("./squares.js").Box} Box */

const PALEST_RING = 7;

/**
 * @param {{ view: Box, bounds: Box | null, rows: number[][], marked: number[][] }} answers The top row is first.
 * @param {import("./kinds.js").Room} room
 */
export function figure({ view, bounds, rows, marked }, room) {
  return squaresFigure(view, room, (pen) => {
    const side = pen.cell - 2;
    const tile = () => shape("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx: side / 7 });
    const numbers = rows.flatMap((answers, row) =>
      answers.map((answer, column) => {
        const ring = `ring ring-${Math.max(0, Math.min(answer, PALEST_RING))}`;
        return pen.at([view[0] + column, view[3] - row], ring, tile(), shape("text", {}, answer));
      }),
    );
    const outlines = marked.map((square) => pen.at(square, "marked", tile()));
    return [...pen.edges(bounds), ...axes(pen, view), ...numbers, ...outlines];
  });
}
