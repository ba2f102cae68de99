// Draws a grid with one shortest path. A large one is a close-up and an overview, until zoomed.
import { clone } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { project, sheet } from "./sheet.js";
import { axes, squaresFigure } from "./squares.js";
import { shape } from "./svg.js";
import { across, holds, viewOf } from "./views.js";

const MOST_ACROSS = 10;
const SMALLEST_NUMBERED = 15;
const SMALLEST_RULED = 5;

const name = ([row, column]) => `(${row}, ${column})`;
// Rows count downwards, and a drawing's y upwards.
const square = ([row, column]) => [column, -row];

function layOut(grid) {
  const bounds = [0, 1 - grid.rows, grid.columns - 1, 0];
  const squares = { start: square(grid.start), target: square(grid.target), path: grid.path.map(square), blocked: grid.blocked.map(square) };
  return { bounds, squares };
}

export function figure(grid, room) {
  const { bounds, squares } = layOut(grid);
  return squaresFigure(bounds, room, (pen) => [cells(pen, bounds, squares, grid.path.length - 1), ...axes(pen, bounds, Math.abs)]);
}

export function render(grid) {
  const { bounds, squares } = layOut(grid);
  const isLarge = across(bounds) > MOST_ACROSS;
  // Without a path, the wall that cuts it off may be anywhere.
  const follows = isLarge && grid.path.length > 0;
  const main = sheet("close-up");
  const overview = follows ? shape("svg", { class: "overview", viewBox: "-1 -1 66 66", "aria-hidden": true }) : null;
  return {
    main: main.element,
    aside: overview ?? clone("board-key", { blocked: grid.blocked.length }),
    summary: describe(grid),
    stops: grid.path.map(name),
    noun: "Cell",
    first: 1,
    none: "No path",
    zooms: isLarge,
    show(step, isZoomed) {
      const at = squares.path[step];
      const view = follows && !isZoomed ? viewOf([...at, ...at], MOST_ACROSS, bounds) : bounds;
      main.draw(view, isZoomed, (pen) => [cells(pen, view, squares, step), ...axes(pen, view, Math.abs)]);
      if (!overview) return;
      const pen = project(bounds, 64);
      overview.replaceChildren(cells(pen, bounds, squares, step), pen.rect("window", view));
    },
  };
}

function describe({ rows, columns, start, target, path, blocked }) {
  const ends = `from ${name(start)} to ${name(target)}`;
  const listed = blocked.length > 20 ? count(blocked.length, "cell") : blocked.map(name).join(", ");
  return [
    `A grid of ${count(rows, "row")} and ${count(columns, "column")}, with cells as (row, column).`,
    path.length ? `A shortest path ${ends} has ${count(path.length, "cell")}.` : `No path leads ${ends}.`,
    ...(listed ? [`Blocked: ${listed}.`] : []),
  ].join(" ");
}

function cells({ cell, width, height, rect, rules, tiles, line, at }, view, { start, target, path, blocked }, step) {
  const isNumbered = cell >= SMALLEST_NUMBERED;
  const stops = path.flatMap((place, index) => {
    if (!holds(view, place) || !(isNumbered || index === step)) return [];
    const kind = index === step ? "stop here" : index < step ? "stop taken" : "stop";
    if (!isNumbered) return at(place, kind, shape("circle", { r: Math.max(cell * 0.8, 2) }));
    const label = shape("text", { "font-size": index < 99 ? 10 : index < 999 ? 8 : 6.5 }, index + 1);
    return at(place, kind, shape("circle", { r: Math.min(cell * 0.47, 11) }), label);
  });
  return shape(
    "svg",
    { width, height, class: cell < SMALLEST_RULED ? "fine" : "" },
    rect("light", view),
    ...(cell >= SMALLEST_RULED ? [rules()] : []),
    tiles("target", [target]),
    tiles("blocked", blocked),
    tiles("start", [start]),
    line("ahead", path.slice(step)),
    line("behind", path.slice(0, step + 1)),
    ...stops,
  );
}
