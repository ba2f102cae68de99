// Paints a value of any type, as judge/catalog/pictures/values has laid it out.
import { shape } from "./svg.js";

/**
 * @typedef {object} Shape
 * @property {"cell" | "bar" | "label" | "link"} shape
 * @property {string} tone
 * @property {number} x Its centre, as is `y`.
 * @property {number} y
 * @property {number} width
 * @property {string} text
 * @property {boolean} round
 * @property {[number, number][]} points
 * @property {boolean} arrow
 */

const CELL = 26;
const BAR = 8;
const HEAD = 6;
const ON_TOP = ["wrong", "pointed", "changed", "used", "dot"];

/**
 * The three corners of an arrow's head.
 * @param {[number, number]} from
 * @param {[number, number]} tip
 * @returns {[number, number][]}
 */
export function arrowHead([x0, y0], [x, y]) {
  const length = Math.hypot(x - x0, y - y0);
  const [dx, dy] = [((x - x0) / length) * HEAD, ((y - y0) / length) * HEAD];
  return [
    [x, y],
    [x - dx - dy / 2, y - dy + dx / 2],
    [x - dx + dy / 2, y - dy - dx / 2],
  ];
}

/** @type {Record<Shape["shape"], (each: Shape) => SVGElement[]>} */
const PARTS = {
  cell: ({ x, y, width, text, round }) => [
    shape("rect", { x: x - width / 2, y: y - CELL / 2, width, height: CELL, rx: round ? CELL / 2 : 2 }),
    shape("text", { x, y }, text),
  ],
  bar: ({ x, y, width }) => [shape("rect", { x: x - width / 2, y: y - BAR / 2, width, height: BAR, rx: 3 })],
  label: ({ x, y, text }) => [shape("text", { x, y }, text)],
  link: ({ points, arrow }) => {
    const [from, tip] = points.slice(-2);
    const line = shape("polyline", { points: points.join(" ") });
    return arrow && from && tip ? [line, shape("polygon", { points: arrowHead(from, tip).join(" ") })] : [line];
  },
};

/**
 * @param {{ box: number[], shapes: Shape[] }} scene
 * @returns {SVGElement}
 */
export function figure({ box, shapes }) {
  const groups = shapes.map((each) =>
    shape("g", { class: `value-${each.shape}`, "data-tone": each.tone }, ...PARTS[each.shape](each)),
  );
  // What was marked goes on top, or a neighbour would cover part of its outline.
  const marked = groups.filter((group) => ON_TOP.includes(group.dataset.tone ?? "") && !group.matches(".value-link"));
  return shape("svg", { viewBox: box.join(" ") }, ...groups, ...marked);
}
