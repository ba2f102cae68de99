// Counts the time spent looking at an unsolved problem, and suggests a hint once it runs long.
import { $, $$ } from "../lib/dom.js";
import { local } from "../lib/storage.js";

const MINUTE = 60_000;
const BETWEEN_NUDGES = 5 * MINUTE;
// A longer gap between ticks means that the machine was asleep.
const LONGEST_TICK = 5000;

function clock(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function setUp(workspace) {
  const key = workspace.key("timer");
  const fresh = () => ({ elapsed: 0, nudgeAt: workspace.problem.target_minutes * MINUTE, paused: false });
  let state = local.get(key) ?? fresh();
  let hintsOpen = workspace.problem.hints.revealed.length;
  let lastTick = Date.now();

  const inRound = () => !workspace.problem.study.solved || workspace.problem.study.recall_open;

  function show() {
    $("#timer").hidden = !inRound();
    $("#timer").ariaPressed = state.paused;
    $("#elapsed").textContent = clock(state.elapsed);
    $("#nudge").hidden = !inRound() || state.elapsed < state.nudgeAt || hintsOpen === workspace.problem.hints.total;
  }

  function change(changes) {
    state = { ...state, ...changes };
    local.set(key, state);
    show();
  }

  const snooze = () => change({ nudgeAt: Math.max(state.nudgeAt, state.elapsed + BETWEEN_NUDGES) });

  setInterval(() => {
    const now = Date.now();
    // With two windows open, the time that one has counted is not counted again.
    const passed = Math.min(Math.max(now - Math.max(lastTick, state.countedTo ?? 0), 0), LONGEST_TICK);
    lastTick = now;
    if (inRound() && !state.paused && !document.hidden) change({ elapsed: state.elapsed + passed, countedTo: now });
  }, 1000);

  workspace.on("problem", () => {
    const open = workspace.problem.hints.revealed.length;
    if (open > hintsOpen) snooze();
    hintsOpen = open;
    if (inRound()) show();
    else change(fresh());
  });
  local.watch(key, (theirs) => {
    state = theirs ?? fresh();
    show();
  });
  $("#timer").addEventListener("click", () => change({ paused: !state.paused }));
  for (const button of $$("#nudge button")) {
    button.addEventListener("click", () => {
      snooze();
      workspace.editor.focus();
    });
  }
}
