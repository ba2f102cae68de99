// What stands on a drawing. Each is centred on a point, in the drawing's own units.
import { shape } from "./svg.js";

/** @typedef {number[]} Point */

const KNIGHT =
  "M-7.5 11h16.5c1.2-9 .5-17.5-7.5-19.8l-1.8-3.2-2 3.8c-3.2 1.6-5 5.7-7.7 9.4l2.6 3 3.9-2.7c1.4.2 2.6-.2 3.5-1.2c.2 4.4-6.5 5.7-7.5 10.7z";

/**
 * @param {Point} point
 * @returns {SVGElement}
 */
export function knight(point, scale = 1) {
  const piece = shape("path", { d: KNIGHT, transform: `scale(${scale})` });
  return shape("g", { class: "knight", transform: `translate(${point})` }, piece);
}

/**
 * A place on a path.
 * @param {Point} point
 * @param {string | number} label
 * @returns {SVGElement}
 */
export function stop(point, label, { radius = 10, isLast = false } = {}) {
  const attributes = { class: isLast ? "stop here" : "stop", transform: `translate(${point})` };
  return shape("g", attributes, shape("circle", { r: radius }), shape("text", {}, label));
}

/**
 * Drawn pointing right and then turned, stopping short of the marks at both ends.
 * @param {Point} from
 * @param {Point} to
 * @returns {SVGElement}
 */
export function arrow([x0, y0], [x1, y1]) {
  const angle = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
  const d = `M15 0H${Math.hypot(x1 - x0, y1 - y0) - 19}m0 -2.5l5 2.5l-5 2.5z`;
  return shape("path", { class: "arrow", transform: `translate(${x0} ${y0}) rotate(${angle})`, d });
}
