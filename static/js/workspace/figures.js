// The figures of one case, beside its verdict: the input, the expected answer and the one given.
import { shape } from "../pictures/svg.js";

/** @typedef {{ kind: string, data: object, words: string, room: [number, number] }} Figure */

/**
 * @param {Figure[]} figures
 * @param {HTMLElement | null} together More figures, which stay next to each other when the row wraps.
 * @returns {HTMLElement | null} Null if there is nothing to draw.
 */
export function showFigures(figures, together = null) {
  if (!figures.length) return together;
  const row = Object.assign(document.createElement("div"), { className: "figures" });
  for (const { kind, data, words, room } of figures) {
    const element = document.createElement("drawn-figure");
    Object.assign(element, { role: "img", ariaLabel: words });
    Object.assign(element.dataset, { kind, picture: JSON.stringify(data) });
    const fallback = Object.assign(document.createElement("span"), { textContent: words });
    element.append(shape("svg", { width: room[0], height: room[1] }), fallback);
    row.append(element);
  }
  if (together) row.append(together);
  return row;
}
