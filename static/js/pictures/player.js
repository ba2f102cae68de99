// Steps and plays any kind of picture. A renderer's `render(picture)` returns a scene:
//
//   main       the element to show
//   aside      a small second element, such as an overview or a key
//   summary    the whole picture in a sentence or two
//   stops      one short text for each position, from the start on; with fewer than two, nothing plays
//   noun       what leads from one position to the next, such as "Move"
//   show(n)    draws position n
import { $, clone } from "../lib/dom.js";

// A long path plays faster, but not so fast that the close-up is a blur.
const WHOLE_PLAY_MS = 30_000;
const FASTEST_MS = 120;
const SLOWEST_MS = 600;

export function createPlayer(scene, input) {
  const last = Math.max(scene.stops.length - 1, 0);
  const player = clone("picture-player", { summary: scene.summary, moves: last });
  const part = (name) => $(`[data-part=${name}]`, player);
  const slider = part("slider");
  let step = 0;
  let timer = null;

  function go(to) {
    step = Math.min(Math.max(to, 0), last);
    scene.show(step);
    const count = last ? `${scene.noun} ${step} of ${last}` : `No ${scene.noun.toLowerCase()}s`;
    part("count").textContent = count;
    part("stop").textContent = scene.stops[step] ?? "";
    if (!last) return;
    slider.value = step;
    slider.ariaValueText = `${count}: ${scene.stops[step]}`;
  }

  function setPlaying(isPlaying) {
    clearInterval(timer);
    timer = isPlaying ? setInterval(tick, Math.min(Math.max(WHOLE_PLAY_MS / last, FASTEST_MS), SLOWEST_MS)) : null;
    player.classList.toggle("playing", isPlaying);
    part("play").ariaLabel = part("play").title = isPlaying ? "Pause" : "Play";
  }

  function tick() {
    // Another result or another tab has taken its place.
    if (!player.offsetParent) return setPlaying(false);
    go(step + 1);
    if (step === last) setPlaying(false);
  }

  function togglePlaying() {
    if (!timer && step === last) go(0);
    setPlaying(!timer);
  }

  function stepTo(to) {
    setPlaying(false);
    go(to);
  }

  function stepAndSay(by) {
    stepTo(step + by);
    part("said").textContent = slider.ariaValueText;
  }

  player.ariaLabel = `Picture of ${input}`;
  part("main").ariaLabel = scene.summary;
  part("main").append(scene.main);
  part("aside").append(scene.aside);
  part("as-text").addEventListener("click", () => {
    const asText = part("text").hidden;
    part("as-text").ariaPressed = asText;
    part("text").hidden = !asText;
    part("main").hidden = asText;
    part("stops").replaceChildren(...scene.stops.map((stop) => Object.assign(document.createElement("li"), { textContent: stop })));
  });

  if (last) {
    slider.max = last;
    slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
    slider.addEventListener("keydown", (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      togglePlaying();
    });
    part("back").addEventListener("click", () => stepAndSay(-1));
    part("forward").addEventListener("click", () => stepAndSay(1));
    part("play").addEventListener("click", togglePlaying);
  }
  go(0);
  return player;
}
