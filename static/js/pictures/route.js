// Draws, to scale, a path too long to list. Each leg is one move, made many times.
import { clone } from "../lib/dom.js";
import { count } from "../lib/format.js";
import * as board from "./board.js";
import { knight, stop } from "./marks.js";
import { range } from "./sheet.js";
import { shape } from "./svg.js";
import { boxAround } from "./views.js";

// A path this short reads better square by square.
const MOST_MOVES_LISTED = 30;
const [WIDTH, HEIGHT, MARGIN] = [201, 150, 14];

const name = ([x, y]) => `(${x}, ${y})`;
const nameLeg = ([move, times]) => `${times.toLocaleString("en")} × ${name(move)}`;
const after = ([x, y], [dx, dy], times) => [x + dx * times, y + dy * times];

function cornersOf(start, legs) {
  const corners = [start];
  for (const [move, times] of legs) corners.push(after(corners.at(-1), move, times));
  return corners;
}

function toScale(corners, width, height, margin) {
  const box = boxAround(corners);
  const scale = Math.min((width - 2 * margin) / (box[2] - box[0] + 1), Math.max(height - 2 * margin, 1) / (box[3] - box[1] + 1));
  const point = ([x, y]) => [width / 2 + (x - (box[0] + box[2]) / 2) * scale, height / 2 - (y - (box[1] + box[3]) / 2) * scale];
  return {
    point,
    ground: () => shape("rect", { class: "light", width, height }),
    line: (kind, squares) => shape("polyline", { class: kind, points: squares.map(point).join(" ") }),
    bends: () => corners.slice(1, -1).map((corner) => stop(point(corner), "", { radius: 2.5 })),
    caption: (row, text) => shape("text", { class: "caption", x: width / 2, y: height + 11 + 15 * row }, text),
  };
}

export function figure({ start, target, legs }, { width, height }) {
  const corners = cornersOf(start, legs);
  const captions = ["Drawn to scale", ...legs.map((leg) => nameLeg(leg).replaceAll("-", "−"))];
  const { point, ground, line, bends, caption } = toScale(corners, width, height - 15 * captions.length - 6, 20);
  return shape(
    "svg",
    { viewBox: `0 0 ${width} ${height}` },
    ground(),
    line("behind", corners),
    ...bends(),
    stop(point(target), "", { radius: 6, isLast: true }),
    knight(point(start)),
    ...captions.map((text, row) => caption(row, text)),
  );
}

export function render({ start, target, legs }) {
  const corners = cornersOf(start, legs);
  const moves = legs.reduce((sum, [, times]) => sum + times, 0);
  if (moves <= MOST_MOVES_LISTED) {
    const path = [start, ...legs.flatMap(([move, times], leg) => range(1, times).map((n) => after(corners[leg], move, n)))];
    return board.render({ start, target, path, bounds: null, blocked: [] });
  }

  const { point, ground, line, bends, caption } = toScale(corners, WIDTH, HEIGHT, MARGIN);
  const at = (square, kind, child) => shape("g", { class: kind, transform: `translate(${point(square)})` }, child);
  const marker = () => shape("rect", { x: -5, y: -5, width: 10, height: 10 });
  const main = shape("svg", { class: "route", viewBox: `0 0 ${WIDTH} 187` });
  return {
    main,
    aside: clone("board-key"),
    summary: `A shortest path from ${name(start)} to ${name(target)} takes ${count(moves, "move")}: ${legs.map(nameLeg).join(", then ")}.`,
    stops: corners.map(name),
    noun: "Leg",
    show(step) {
      main.replaceChildren(
        ground(),
        at(start, "start", marker()),
        at(target, "target", marker()),
        line("ahead", corners.slice(step)),
        line("behind", corners.slice(0, step + 1)),
        ...bends(),
        knight(point(corners[step]), 0.7),
        caption(0, `${count(moves, "move")}, to scale`),
        caption(1, step ? `Leg ${step}: ${nameLeg(legs[step - 1])}` : `in ${count(legs.length, "straight leg")}`),
      );
    },
  };
}
