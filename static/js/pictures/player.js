// Steps and plays any kind of picture. A renderer's `render(picture)` returns a scene:
//
//   main       the element to show
//   aside      a small second element, such as an overview or a key
//   summary    the whole picture in a sentence or two
//   stops      one short text for each position, from the start on; with fewer than two, nothing plays
//   noun       what leads from one position to the next, such as "Move"
//   first      the number of the first position: 0, unless positions are counted rather than steps
//   none       what to say when there are no stops, if not "No moves"
//   zooms      whether there is more to see at a larger size
//   show(n, isZoomed)   draws position n
import { $, clone } from "../lib/dom.js";

// A long path plays faster, but not so fast that the close-up is a blur.
const WHOLE_PLAY_MS = 30_000;
const FASTEST_MS = 120;
const SLOWEST_MS = 600;

export function createPlayer(scene, input) {
  const last = Math.max(scene.stops.length - 1, 0);
  const player = clone("picture-player", { summary: scene.summary, moves: last, zooms: scene.zooms });
  const first = scene.first ?? 0;
  const part = (name) => $(`[data-part=${name}]`, player);
  const slider = part("slider");
  let step = 0;
  let timer = null;
  let zoom = null;

  function go(to) {
    step = Math.min(Math.max(to, 0), last);
    scene.show(step, Boolean(zoom));
    if (zoom) follow();
    const isCounted = scene.stops.length + first > 1;
    const count = isCounted ? `${scene.noun} ${step + first} of ${last + first}` : (scene.none ?? "No moves");
    part("count").textContent = count;
    part("stop").textContent = scene.stops[step] ?? "";
    if (!last) return;
    slider.value = step;
    slider.ariaValueText = `${count}: ${scene.stops[step]}`;
  }

  /** On a small screen the zoomed picture is panned, and the position must not leave it. */
  function follow() {
    $(".here, .piece", part("main"))?.scrollIntoView({ block: "center", inline: "center" });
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

  /** Moves the player into a dialog, and back when that closes. */
  function toggleZoom() {
    if (zoom) return zoom.close();
    const setZoom = (dialog) => {
      zoom = dialog;
      part("zoom").textContent = dialog ? "Close" : "Zoom";
      // The keyboard pans it too.
      if (dialog) part("main").tabIndex = 0;
      else part("main").removeAttribute("tabindex");
      go(step);
    };
    const dialog = clone("picture-zoom");
    dialog.addEventListener("close", () => {
      dialog.replaceWith(player);
      setZoom(null);
      part("zoom").focus();
    });
    player.replaceWith(dialog);
    dialog.append(player);
    dialog.showModal();
    setZoom(dialog);
  }

  part("zoom")?.addEventListener("click", toggleZoom);
  part("stops").start = first;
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
