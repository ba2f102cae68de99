// Draws a chain of words, one under another, with the letter that changed marked in each.
import { clone } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { shape } from "./svg.js";

const MOST_ROWS = 8;
const PITCH = 23;
const [LEFT, WIDTH] = [30, 170];

export function figure(chain) {
  const { start, target, words } = chain;
  const [width, height] = [LEFT + Math.max(start.length, target.length, 3) * PITCH, (words.length || 3) * PITCH + 3];
  return shape("svg", { viewBox: `0 0 ${width} ${height}` }, ...draw(chain, PITCH, words.length, -1));
}

export function render(chain) {
  const { start, target, words } = chain;
  const main = shape("svg", { class: "chain", viewBox: `0 0 201 ${MOST_ROWS * PITCH + 3}` });
  const tile = Math.min(WIDTH / Math.max(start.length, target.length, 1), PITCH);
  return {
    main,
    aside: clone("chain-key", { changed: words.length > 1 }),
    summary: words.length ? `A shortest chain from ${start} to ${target} has ${count(words.length, "word")}.` : `No chain leads from ${start} to ${target}.`,
    stops: words,
    noun: "Word",
    first: 1,
    none: "No chain",
    show: (step) => main.replaceChildren(...draw(chain, tile, MOST_ROWS, step)),
  };
}

function draw({ start, target, words }, tile, mostRows, step) {
  const middle = (row) => (row + 0.5) * PITCH + 2;

  const letters = (word, before, row) =>
    [...word].map((letter, column) =>
      shape(
        "g",
        { class: [...before][column] === letter ? "letter" : "letter changed", transform: `translate(${LEFT + (column + 0.5) * tile} ${middle(row)})` },
        shape("rect", { x: 1 - tile / 2, y: -9, width: tile - 2, height: 18, rx: 3 }),
        shape("text", {}, letter),
      ),
    );

  function rows() {
    const top = Math.max(Math.min(step - mostRows / 2 + 1, words.length - mostRows), 0);
    return words.slice(top, top + mostRows).flatMap((word, row) => [
      ...(top + row === step ? [shape("rect", { class: "current", x: 1, y: middle(row) - 11.5, width: LEFT + word.length * tile, height: PITCH, rx: 4 })] : []),
      shape("text", { class: "axis up", x: LEFT - 4, y: middle(row) }, top + row + 1),
      ...letters(word, words[top + row - 1] ?? word, row),
    ]);
  }

  const gap = () => [...letters(start, start, 0), shape("text", { class: "caption", x: LEFT + (start.length * tile) / 2, y: middle(1) }, "no chain"), ...letters(target, target, 2)];
  return words.length ? rows() : gap();
}
