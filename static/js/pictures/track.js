// Draws a numbered track with its snakes and ladders, and one shortest game on it.
import { clone } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { stop } from "./marks.js";
import { project, range, sheet } from "./sheet.js";
import { shape } from "./svg.js";
import { holds, viewOf } from "./views.js";

const MOST_ACROSS = 7;
// More than this would hide the squares, so each of the others is only a note on its own square.
const MOST_JUMPS_DRAWN = 14;

const nameMove = ([landed, ended]) => (landed === ended ? `${landed}` : `${landed}, ${ended > landed ? "up" : "down"} to ${ended}`);

export function render(track) {
  const { side, moves } = track;
  const bounds = [0, 0, side - 1, side - 1];
  const isLarge = side > MOST_ACROSS;
  const main = sheet("close-up", { margin: 2 });
  const overview = isLarge ? shape("svg", { class: "overview", viewBox: "-3 -3 70 70", "aria-hidden": true }) : null;
  return {
    main: main.element,
    aside: overview ?? clone("track-key"),
    summary: describe(track),
    stops: moves.length ? ["1", ...moves.map(nameMove)] : [],
    noun: "Move",
    none: "No way up",
    zooms: isLarge,
    show(step, isZoomed) {
      const at = place(side, moves[step - 1]?.[1] ?? 1);
      const view = isLarge && !isZoomed ? viewOf([...at, ...at], MOST_ACROSS, bounds) : bounds;
      main.draw(view, isZoomed, (pen) => [squares(pen, view, track, step, at)]);
      if (!overview) return;
      const pen = project(bounds, 64);
      const taken = jumpsTaken(moves).map(([from, to]) => pen.line(to > from ? "ladder" : "snake", [place(side, from), place(side, to)]));
      overview.replaceChildren(pen.rect("light", bounds), ...taken, pen.rect("window", view), pen.at(at, "knight", shape("circle", { r: 2.5 })));
    },
  };
}

export function figure(track, { width }) {
  const { side, moves } = track;
  const bounds = [0, 0, side - 1, side - 1];
  const pen = project(bounds, width - 4);
  const stops = moves.flatMap((move, index) =>
    [...new Set(move)].map((number) => stop(pen.centre(place(side, number)), index + 1, { radius: 7, isLast: number === side * side })),
  );
  return shape("svg", { viewBox: `-2 -2 ${width} ${width}` }, squares(pen, bounds, track, 0), ...stops);
}

const jumpsTaken = (moves) => moves.filter(([landed, ended]) => landed !== ended);

function place(side, number) {
  const [row, along] = [Math.floor((number - 1) / side), (number - 1) % side];
  return [row % 2 ? side - 1 - along : along, row];
}

function describe({ side, jumps, moves }) {
  const listed = (title, some) => {
    if (!some.length) return [];
    return `${title}: ${some.length > 20 ? `${some.length} in all` : some.map((jump) => jump.join(" to ")).join(", ")}.`;
  };
  return [
    `Squares 1 to ${side * side}.`,
    moves.length ? `The shortest game takes ${count(moves.length, "move")}.` : "The last square cannot be reached.",
    listed("Ladders", jumps.filter(([from, to]) => to > from)),
    listed("Snakes", jumps.filter(([from, to]) => to < from)),
  ].flat().join(" ");
}

function squares({ cell, centre, width, height, rect, rules, tiles, at }, view, { side, jumps, moves }, step, piece) {
  const where = (number) => place(side, number);
  const inView = (number) => holds(view, where(number));
  const real = jumps.filter(([from, to]) => from !== to);
  const near = real.filter((jump) => jump.some(inView));
  const drawn = near.length > MOST_JUMPS_DRAWN ? jumpsTaken(moves) : near;
  const size = Math.min(cell * 0.36, piece ? 11 : 10);
  const note = (number, kind, y, text) => at(where(number), kind, shape("text", { x: piece ? 0 : -0.28 * cell, y: y * cell, "font-size": size }, text));
  return shape(
    "svg",
    { width, height },
    rect("light", view),
    tiles("dark", moves.slice(0, step).flat().map(where)),
    rules(),
    tiles("target", [where(side * side)]),
    ...drawn.map(([from, to]) => jump(centre(where(from)), centre(where(to)), to > from)),
    ...range(1, side * side).filter(inView).map((number) => note(number, "number", piece ? -0.27 : -0.33, number)),
    ...real.filter(([from]) => inView(from) && (piece || drawn !== near)).map(([from, to]) => note(from, `number ${to > from ? "rise" : "fall"}`, piece ? 0.29 : 0.34, `${to > from ? "↑" : "↓"}${to}`)),
    ...(piece ? [at(piece, "piece", shape("rect", { x: -cell / 2 + 1, y: -cell / 2 + 1, width: cell - 2, height: cell - 2, rx: 3 }), shape("circle", { r: cell * 0.13, cy: cell * 0.04 }))] : []),
  );
}

/** Drawn pointing right and then turned. A snake's head is where it is landed on. */
function jump([x0, y0], [x1, y1], isLadder) {
  const length = Math.hypot(x1 - x0, y1 - y0);
  const transform = `translate(${x0} ${y0}) rotate(${(Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI})`;
  if (isLadder) {
    const rungs = range(1, Math.floor(length / 6)).map((n) => `M${n * 6 - 3} -2.5v5`);
    return shape("path", { class: "ladder", transform, d: `M0 -2.5H${length}M0 2.5H${length}${rungs.join("")}` });
  }
  const bends = Math.max(2, Math.round(length / 14));
  const bend = length / bends;
  const body = shape("path", { d: `M0 0q${bend / 2} 6 ${bend} 0${`t${bend} 0`.repeat(bends - 1)}` });
  return shape("g", { class: "snake", transform }, body, shape("ellipse", { rx: 3.5, ry: 2.5 }));
}
