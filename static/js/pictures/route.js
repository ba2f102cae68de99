// Draws, to scale, a path too long to list. Each leg is one move, made many times.
import { clone } from "../lib/dom.js";
import { count } from "../lib/format.js";
import * as board from "./board.js";
import { range } from "./sheet.js";
import { shape } from "./svg.js";
import { across, boxAround } from "./views.js";

// A path this short reads better square by square.
const MOST_MOVES_LISTED = 30;
const [WIDTH, HEIGHT, MARGIN] = [201, 150, 14];

const name = ([x, y]) => `(${x}, ${y})`;
const nameLeg = ([move, times]) => `${times.toLocaleString("en")} × ${name(move)}`;
const after = ([x, y], [dx, dy], times) => [x + dx * times, y + dy * times];

export function render({ start, target, legs }) {
  const corners = [start];
  for (const [move, times] of legs) corners.push(after(corners.at(-1), move, times));
  const moves = legs.reduce((sum, [, times]) => sum + times, 0);
  if (moves <= MOST_MOVES_LISTED) {
    const path = [start, ...legs.flatMap(([move, times], leg) => range(1, times).map((n) => after(corners[leg], move, n)))];
    return board.render({ start, target, path, bounds: null, blocked: [] });
  }

  const box = boxAround(corners);
  const scale = (HEIGHT - 2 * MARGIN) / across(box);
  const point = ([x, y]) => [WIDTH / 2 + (x - (box[0] + box[2]) / 2) * scale, HEIGHT / 2 - (y - (box[1] + box[3]) / 2) * scale];
  const line = (kind, squares) => shape("polyline", { class: kind, points: squares.map(point).join(" ") });
  const at = (square, kind, child) => shape("g", { class: kind, transform: `translate(${point(square)})` }, child);
  const marker = () => shape("rect", { x: -5, y: -5, width: 10, height: 10 });
  const caption = (row, text) => shape("text", { class: "caption", x: WIDTH / 2, y: HEIGHT + 11 + 15 * row }, text);
  const main = shape("svg", { class: "route", viewBox: `0 0 ${WIDTH} 187` });
  return {
    main,
    aside: clone("board-key"),
    summary: `A shortest path from ${name(start)} to ${name(target)} takes ${count(moves, "move")}: ${legs.map(nameLeg).join(", then ")}.`,
    stops: corners.map(name),
    noun: "Leg",
    show(step) {
      const figure = clone("board-knight").firstElementChild;
      figure.setAttribute("transform", "scale(0.7)");
      main.replaceChildren(
        shape("rect", { class: "light", width: WIDTH, height: HEIGHT }),
        at(start, "start", marker()),
        at(target, "target", marker()),
        line("ahead", corners.slice(step)),
        line("behind", corners.slice(0, step + 1)),
        ...corners.slice(1, -1).map((corner) => at(corner, "stop", shape("circle", { r: 2.5 }))),
        at(corners[step], "knight", figure),
        caption(0, `${count(moves, "move")}, to scale`),
        caption(1, step ? `Leg ${step}: ${nameLeg(legs[step - 1])}` : `in ${count(legs.length, "straight leg")}`),
      );
    },
  };
}
