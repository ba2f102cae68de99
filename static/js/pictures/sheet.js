// Turns squares into shapes, for every picture that is made of squares.
import { shape } from "./svg.js";
import { across, edgesOf, holds } from "./views.js";

// In the drawings' own units, which are pixels at the usual size.
const USUAL = { width: 201, height: 187 };
const ZOOMED = { width: 634, height: 620 };

export const range = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);

/** Places the squares of `view` in a drawing `side` wide, with y growing upwards. */
export function project(view, side) {
  const cell = side / across(view);
  const centre = ([x, y]) => [(x - view[0] + 0.5) * cell, (view[3] - y + 0.5) * cell];
  const area = ([left, bottom, right, top]) => ({
    x: (left - view[0]) * cell,
    y: (view[3] - top) * cell,
    width: (right - left + 1) * cell,
    height: (top - bottom + 1) * cell,
  });
  const { width, height } = area(view);
  const outline = ([x, y]) => `M${(x - view[0]) * cell} ${(view[3] - y) * cell}h${cell}v${cell}h${-cell}z`;
  const sides = [`M0 0V${height}`, `M0 ${height}H${width}`, `M${width} 0V${height}`, `M0 0H${width}`];
  const downs = () => range(0, view[2] - view[0] + 1).map((n) => `M${n * cell} 0V${height}`);
  const acrosses = () => range(0, view[3] - view[1] + 1).map((n) => `M0 ${n * cell}H${width}`);
  return {
    cell,
    centre,
    width,
    height,
    rect: (kind, box) => shape("rect", { class: kind, ...area(box) }),
    rules: () => shape("path", { class: "rules", d: [...downs(), ...acrosses()].join("") }),
    tiles: (kind, squares) => shape("path", { class: kind, d: squares.filter((square) => holds(view, square)).map(outline).join("") }),
    line: (kind, squares) => shape("polyline", { class: kind, points: squares.map(centre).join(" ") }),
    at: (square, kind, ...children) => shape("g", { class: kind, transform: `translate(${centre(square)})` }, ...children),
    edges: (bounds) => edgesOf(view, bounds).map((index) => shape("path", { class: "edge", d: sides[index] })),
  };
}

/** A drawing that can be zoomed. Without a `margin`, it leaves room for axes. */
export function sheet(kind, { margin } = {}) {
  const element = shape("svg", { class: kind });
  return {
    element,
    draw(view, isZoomed, shapesFor) {
      const { width, height } = isZoomed ? ZOOMED : USUAL;
      const side = height - (margin ? 2 * margin : 16);
      element.setAttribute("viewBox", `${side + 2 - width} -2 ${width} ${height}`);
      element.replaceChildren(...shapesFor(project(view, side)));
    },
  };
}
