// Draws `::moves`: an arrow from the knight to each square that one move reaches.
import { arrow, knight, stop } from "./marks.js";
import { axes, chequers, squaresFigure } from "./squares.js";

/** @typedef {import("./squares.js").Box} Box */
/** @typedef {[number, number]} Square */

/**
 * @param {{ view: Box, bounds: Box | null, start: Square, landings: Square[] }} moves
 * @param {import("./kinds.js").Room} room
 */
export function figure({ view, bounds, start, landings }, room) {
  return squaresFigure(view, room, (pen) => [
    ...chequers(pen, view),
    ...pen.edges(bounds),
    ...axes(pen, view),
    ...landings.map(pen.centre).flatMap((point) => [arrow(pen.centre(start), point), stop(point, "")]),
    knight(pen.centre(start)),
  ]);
}
