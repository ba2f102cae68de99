// The window onto the board: draws a search, and lets a square be picked by pointer or keyboard.
import { $, clone } from "../lib/dom.js";
import { key } from "./algorithms.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
// No end is named for Enter and Space: they place whichever one a click would.
const PLACES = { Enter: undefined, " ": undefined, s: "start", t: "target", S: "start", T: "target" };
const SIDES = ["left", "bottom", "right", "top"];

const signed = (number) => String(number).replace("-", "−");
export const named = (square) => `(${square.map(signed).join(",\u00a0")})`;

/** Fills `root` with squares, and returns the function that draws on them. */
export function createGrid(root, { window: view, bounds }, pick) {
  const [left, bottom, right, top] = view;
  const grid = $("[role=grid]", root);
  const cells = new Map();
  const label = (axis, number) =>
    $(axis, root).append(Object.assign(document.createElement("span"), { textContent: number % 2 ? "" : signed(number) }));

  for (let x = left; x <= right; x++) label(".watch-across", x);
  for (let y = top; y >= bottom; y--) {
    label(".watch-up", y);
    const row = grid.appendChild(clone("watch-row"));
    for (let x = left; x <= right; x++) {
      const cell = row.appendChild(clone("watch-square"));
      cell.classList.toggle("dark", (x + y) % 2 === 0);
      cell.dataset.square = key([x, y]);
      cell.title = named([x, y]);
      cells.set(key([x, y]), cell);
    }
  }
  root.style.setProperty("--columns", right - left + 1);
  root.style.setProperty("--rows", top - bottom + 1);
  SIDES.forEach((side, index) => grid.classList.toggle(`edge-${side}`, bounds?.[index] === view[index]));
  $("svg", root).setAttribute("viewBox", `${left - 0.5} ${-top - 0.5} ${right - left + 1} ${top - bottom + 1}`);

  const squareOf = (cell) => cell.dataset.square.split(",").map(Number);
  function makeTabStop(cell) {
    $("[tabindex='0']", grid)?.setAttribute("tabindex", -1);
    cell.tabIndex = 0;
  }

  grid.addEventListener("focusin", ({ target }) => makeTabStop(target));
  grid.addEventListener("click", ({ target }) => target.dataset.square && pick(squareOf(target)));
  grid.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = squareOf(event.target);
    const arrow = ARROWS[event.key];
    if (arrow) cells.get(key([x + arrow[0], y + arrow[1]]))?.focus();
    else if (event.key in PLACES) pick([x, y], PLACES[event.key]);
    else return;
    event.preventDefault();
  });

  return function draw({ start, target, blocked, touched, current, path }) {
    const marks = new Map([
      ...blocked.map((square) => [key(square), ["blocked", "×"]]),
      ...path.map((square, move) => [key(square), ["move", String(move)]]),
      [key(target), ["target", "T"]],
      [key(start), ["start", "S"]],
    ]);
    for (const [name, cell] of cells) {
      const [mark, text] = marks.get(name) ?? ["", ""];
      const seen = touched.get(name);
      const state = seen ? (seen.expanded ? "expanded" : "frontier") : "";
      const description = [cell.title, mark === "move" ? `move ${text}` : mark, state].filter(Boolean).join(", ");
      cell.classList.toggle("backwards", Boolean(seen?.backwards));
      cell.classList.toggle("current", Boolean(current) && name === key(current));
      if (cell.getAttribute("aria-label") === description) continue;
      cell.setAttribute("aria-label", description);
      Object.assign(cell.dataset, { mark, state });
      cell.textContent = text;
    }
    $("polyline", root).setAttribute("points", path.map(([x, y]) => `${x},${-y}`).join(" "));
    if (!grid.contains(document.activeElement)) makeTabStop(cells.get(key(target)));
  };
}
