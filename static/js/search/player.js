// Watch the search: the controls, the playback and the table of counts.
import { $, $$, clone, say } from "../lib/dom.js";
import { key, progress, search, within } from "./algorithms.js";
import { estimates } from "./estimates.js";
import { createGrid, named } from "./grid.js";

// A short search plays slowly enough to follow, and a long one speeds up to end in time.
const SLOWEST_STEP_MS = 400;
const LONGEST_PLAY_MS = 8000;

const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function describeStep({ square, g, h, added, backwards }) {
  const score =
    h === undefined
      ? `${counted(g, "move")} from the ${backwards ? "target" : "start"}`
      : `f = g + h = ${g} + ${number(h)}`;
  return `Expanded ${named(square)}: ${score}. It added ${counted(added.length, "square")} to the frontier.`;
}

function describeEnd({ path, gaveUp, excess }) {
  if (!path) return gaveUp ? "Gave up without finding a path." : "There is no path.";
  const moves = path.length - 1;
  const verdict = excess ? `Wrong: ${counted(moves, "move")}, where ${moves - excess} will do` : `Found ${counted(moves, "move")}`;
  return `${verdict}. ${path.map(named).join(" → ")}`;
}

function fillRow(row, { steps, path, gaveUp, excess }, most) {
  $(".watch-expanded", row).textContent = number(steps.length);
  $(".watch-bar", row).style.width = `${(100 * steps.length) / most}%`;
  const moves = path ? String(path.length - 1) : gaveUp ? "gave up" : "no path";
  $(".watch-moves", row).textContent = excess ? `${moves}, wrong` : moves;
  row.classList.toggle("wrong", excess > 0);
}

export function createPlayer(setting) {
  const root = clone("watch");
  const control = (name) => $(`[name=${name}]`, root);
  const rows = $$("tr[data-search]", root);
  const draw = createGrid($(".watch-board", root), setting, pick);
  const tell = (text) => say($("[role=status]", root), text);
  let scene, runs, shown, timer;
  const chosen = () => runs[control("search").value];

  function render() {
    const { steps, path } = chosen();
    const done = shown === steps.length;
    const touched = progress(steps, shown);
    const past = steps.slice(0, shown);
    const outside = past.filter(({ square }) => !within(setting.window, square)).length;
    draw({ ...scene, touched, current: done ? null : past.at(-1)?.square, path: (done && path) || [] });
    $(".watch-count", root).textContent = number(shown);
    $(".watch-frontier", root).textContent = number([...touched.values()].filter(({ expanded }) => !expanded).length);
    say($(".watch-outside", root), outside ? `(${number(outside)} out of view)` : "");
    control("play").textContent = timer ? "Pause" : "Play";
    root.classList.toggle("misled", done && chosen().excess > 0);
    if (timer) tell("Searching…");
    else if (done) tell(describeEnd(chosen()));
    else if (shown) tell(describeStep(past.at(-1)));
    else tell(`From ${named(scene.start)} to ${named(scene.target)}. Press Play or Step.`);
  }

  function stopAt(count) {
    clearInterval(timer);
    timer = null;
    shown = Math.min(count, chosen().steps.length);
    render();
  }

  function play() {
    const total = chosen().steps.length;
    if (timer) return stopAt(shown);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return stopAt(total);
    const stepMs = Math.min(SLOWEST_STEP_MS, LONGEST_PLAY_MS / total);
    const stride = Math.ceil(30 / stepMs);
    if (shown === total) shown = 0;
    const advance = () => {
      shown += stride;
      if (shown >= total || !root.offsetParent) stopAt(shown);
      else render();
    };
    timer = setInterval(advance, stepMs * stride);
    advance();
  }

  function choose() {
    for (const row of rows) row.classList.toggle("chosen", row.dataset.search === control("search").value);
    say($(".watch-note", root), control("search").value === scene.search ? scene.note : "");
    stopAt(0);
  }

  function show(next) {
    scene = next;
    const board = { ...setting, blocked: scene.blocked };
    runs = Object.fromEntries(rows.map(({ dataset }) => [dataset.search, search(dataset.search, board, scene.start, scene.target)]));
    const most = Math.max(...Object.values(runs).map(({ steps }) => steps.length));
    for (const row of rows) {
      const run = runs[row.dataset.search];
      run.excess = run.path && runs.bfs.path ? run.path.length - runs.bfs.path.length : 0;
      fillRow(row, run, most);
    }
    $("caption", root).textContent = `Every search, from ${named(scene.start)} to ${named(scene.target)}`;
    choose();
  }

  function pick(square, end = control("end").value) {
    if (scene.blocked.some((wall) => key(wall) === key(square))) return tell(`${named(square)} is blocked. Pick another square.`);
    // The note was about the preset's own squares.
    control("preset").value = "";
    show({ ...scene, [end]: square, note: "" });
  }

  function loadPreset() {
    const preset = setting.presets[control("preset").value];
    control("search").value = preset.search;
    show(preset);
  }

  for (const [name, { admissible }] of Object.entries(estimates(setting.moves))) {
    if (admissible) $(`[data-search=${name}] .watch-promise`, root).textContent = "Always right";
  }
  control("preset").append(...setting.presets.map(({ title }, index) => new Option(title, index)));
  control("preset").value = 0;
  control("preset").addEventListener("change", loadPreset);
  control("search").addEventListener("change", choose);
  control("play").addEventListener("click", play);
  control("step").addEventListener("click", () => stopAt(shown + 1));
  control("finish").addEventListener("click", () => stopAt(Infinity));
  control("rewind").addEventListener("click", () => stopAt(0));
  loadPreset();
  return root;
}
