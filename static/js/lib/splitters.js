// Dividers that move by pointer or arrow key. Each sets a CSS variable on its parent, in percent.
import { $$ } from "./dom.js";
import { local } from "./storage.js";

const STEP = 3;

function setUp(splitter) {
  const { size: name } = splitter.dataset;
  const [least, most, usual] = [splitter.ariaValueMin, splitter.ariaValueMax, splitter.ariaValueNow].map(Number);
  const upright = splitter.ariaOrientation === "vertical";

  function resize(percent) {
    const size = Math.min(most, Math.max(least, percent));
    splitter.parentElement.style.setProperty(`--${name}`, `${size}%`);
    splitter.ariaValueNow = Math.round(size);
    local.set(name, size === usual ? null : size);
  }

  splitter.addEventListener("pointerdown", (event) => splitter.setPointerCapture(event.pointerId));
  splitter.addEventListener("pointermove", (event) => {
    if (!splitter.hasPointerCapture(event.pointerId)) return;
    const box = splitter.parentElement.getBoundingClientRect();
    resize(100 * (upright ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height));
  });
  splitter.addEventListener("dblclick", () => resize(usual));
  splitter.addEventListener("keydown", (event) => {
    const now = Number(splitter.ariaValueNow);
    const [less, more] = upright ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    const size = { [less]: now - STEP, [more]: now + STEP, Home: least, End: most, Enter: usual }[event.key];
    if (size === undefined) return;
    event.preventDefault();
    resize(size);
  });
  resize(Number(local.get(name)) || usual);
}

export const setUpSplitters = () => $$(".splitter").forEach(setUp);
