// Draws a board with one shortest path: whole if it is small, else as a close-up and an overview.
import { clone } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { arrow, knight, stop } from "./marks.js";
import { project } from "./sheet.js";
import { axes, chequers, squaresFigure } from "./squares.js";
import { shape } from "./svg.js";
import { across, boxAround, edgesOf, holds, MOST_ACROSS, stillView, viewFollowing, viewOf } from "./views.js";

// In the drawings' own units, which are pixels at the usual size.
const CLOSE_UP = { viewBox: "-28 -2 201 187", side: 171 };
const OVERVIEW = { viewBox: "-5 -5 74 74", side: 64 };
const SMALLEST_NUMBERED = 22;
const SIDES = ["left", "bottom", "right", "top"];

const name = ([x, y]) => `(${x}, ${y})`;

export function render(board) {
  const { start, target, path, bounds, blocked } = board;
  // Without a path, what walls the target off is the thing to see.
  const box = boxAround([start, target, ...(path.length ? path : blocked)]);
  const still = stillView(box, bounds);
  const main = shape("svg", { class: "close-up", viewBox: CLOSE_UP.viewBox });
  const overview = still ? null : shape("svg", { class: "overview", viewBox: OVERVIEW.viewBox, "aria-hidden": true });
  const whole = viewOf(box, across(box) + MOST_ACROSS, bounds);
  return {
    main,
    aside: overview ?? clone("board-key", { edge: edgesOf(still, bounds).length, blocked: blocked.some((square) => holds(still, square)) }),
    summary: describe(board, box),
    stops: path.map(name),
    noun: "Move",
    show(step) {
      const view = still ?? viewFollowing(path[step] ?? start, bounds);
      main.replaceChildren(...closeUp(board, view, step));
      overview?.replaceChildren(...overviewOf(board, whole, view, step));
    },
  };
}

export function figure({ start, target, path, bounds, blocked, view }, room) {
  return squaresFigure(view, room, (pen) => {
    const points = path.map(pen.centre);
    const stops = points.slice(1).map((point, index) => stop(point, index + 1, { isLast: index === path.length - 2 }));
    const arrows = () => points.slice(1).map((point, index) => arrow(points[index], point));
    return [
      ...ground(pen, view, { target, blocked }),
      ...pen.edges(bounds),
      ...axes(pen, view),
      ...(pen.cell < SMALLEST_NUMBERED ? [pen.line("behind", path), ...stops.slice(-1)] : [...arrows(), ...stops]),
      knight(pen.centre(start)),
    ];
  });
}

const ground = (pen, view, { target, blocked }) => [...chequers(pen, view), pen.tiles("blocked", blocked), pen.tiles("target", [target])];

function describe({ start, target, path, bounds, blocked }, box) {
  const sentences = [`The knight starts on ${name(start)} and the target is ${name(target)}.`];
  if (path.length === 1) sentences.push("It is there already.");
  else sentences.push(path.length ? `A shortest path takes ${count(path.length - 1, "move")}.` : "No path leads there.");
  // A knight reaches two squares, so an edge nearer than that takes moves away.
  const near = SIDES.filter((_, side) => bounds && Math.abs(box[side] - bounds[side]) < 2);
  if (near.length) sentences.push(`The board ends close by, at the ${new Intl.ListFormat("en").format(near)}.`);
  if (blocked.length) sentences.push(`Blocked: ${blocked.length > 20 ? count(blocked.length, "square") : blocked.map(name).join(", ")}.`);
  return sentences.join(" ");
}

function closeUp({ start, target, path, bounds, blocked }, view, step) {
  const pen = project(view, CLOSE_UP.side);
  const { cell, centre, width, height, tiles, line, at, edges } = pen;
  const radius = Math.min(cell * 0.46, 10);
  const stops = path.flatMap((square, number) => {
    if (number === step || !holds(view, square)) return [];
    const label = shape("text", { "font-size": number > 99 ? 8 : 10 }, number);
    return at(square, number < step ? "stop taken" : "stop", shape("circle", { r: radius }), label);
  });
  return [
    // An inner <svg> cuts off the lines that lead out of view.
    shape(
      "svg",
      { width, height },
      ...ground(pen, view, { target, blocked }),
      tiles("start", [start]),
      line("ahead", path.slice(step)),
      line("behind", path.slice(0, step + 1)),
      ...stops,
      knight(centre(path[step] ?? start), Math.min(cell / 26, 1)),
    ),
    ...edges(bounds),
    ...axes(pen, view),
  ];
}

function overviewOf({ start, target, path, bounds, blocked }, whole, view, step) {
  const { rect, tiles, line, at, edges } = project(whole, OVERVIEW.side);
  const marker = { x: -3, y: -3, width: 6, height: 6 };
  return [
    rect("light", whole),
    tiles("blocked", blocked),
    ...edges(bounds),
    line("ahead", path.slice(step)),
    line("behind", path.slice(0, step + 1)),
    rect("window", view),
    at(start, "start", shape("rect", marker)),
    at(target, "target", shape("rect", marker)),
    at(path[step] ?? start, "knight", shape("circle", { r: 2.5 })),
  ];
}
