// Draws a line to each pattern from those that it builds on.
import { shape } from "./pictures/svg.js";

const map = /** @type {HTMLElement} */ (document.getElementById("roadmap"));
const cards = new Map([...map.querySelectorAll("li")].map((card) => [card.dataset.pattern, card]));

/**
 * Straight down from `above`, then across in the gap over `below`.
 * @param {HTMLElement} above
 * @param {HTMLElement} below
 */
function line(above, below) {
  const [from, to] = [above, below].map((card) => card.offsetLeft + card.offsetWidth / 2);
  const end = below.offsetTop;
  const turn = end - Number.parseFloat(getComputedStyle(map).rowGap);
  const middle = (turn + end) / 2;
  const d = `M${from} ${above.offsetTop + above.offsetHeight}V${turn}C${from} ${middle} ${to} ${middle} ${to} ${end}`;
  return shape("path", { d });
}

new ResizeObserver(() => {
  const lines = [...cards.values()].flatMap((card) =>
    (card.dataset.buildsOn ?? "").split(" ").flatMap((slug) => {
      const above = cards.get(slug);
      return above ? [line(above, card)] : [];
    }),
  );
  map.querySelector("svg")?.replaceChildren(...lines);
}).observe(map);
