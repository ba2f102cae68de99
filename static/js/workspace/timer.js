// Counts the time spent looking at an unsolved problem, and suggests a hint once it runs long.
// A recall check is rated by the time since it began, so there the timer shows that, and cannot pause.
import { $, $$ } from "../lib/dom.js";
import { local } from "../lib/storage.js";

const MINUTE = 60_000;
const BETWEEN_NUDGES = 5 * MINUTE;
// A longer gap between ticks means that the machine was asleep.
const LONGEST_TICK = 5000;

function clock(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (number) => String(number).padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`}:${pad(seconds % 60)}`;
}

export function setUp(workspace) {
  if (workspace.problem.study.interview) return;
  const { recall_open: inRecall, round_started } = workspace.problem.study;
  const key = workspace.key(inRecall ? `${workspace.slot}/timer` : "timer");
  const fresh = () => ({ elapsed: 0, nudgeAt: workspace.problem.target_minutes * MINUTE, paused: false });
  let state = local.get(key) ?? fresh();
  let hintsOpen = workspace.problem.hints.revealed.length;
  let lastTick = Date.now();

  const inRound = () => !workspace.problem.study.solved || workspace.problem.study.recall_open;
  const elapsed = () => (inRecall ? Math.max(Date.now() - Date.parse(round_started), 0) : state.elapsed);

  function show() {
    $("#timer").hidden = !inRound();
    if (!inRecall) $("#timer").ariaPressed = state.paused;
    $("#elapsed").textContent = clock(elapsed());
    $("#nudge").hidden = !inRound() || elapsed() < state.nudgeAt || hintsOpen === workspace.problem.hints.total;
  }

  function change(changes) {
    state = { ...state, ...changes };
    local.set(key, state);
    show();
  }

  const snooze = () => change({ nudgeAt: Math.max(state.nudgeAt, elapsed() + BETWEEN_NUDGES) });

  setInterval(() => {
    if (inRecall) return show();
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
  if (!inRecall) $("#timer").addEventListener("click", () => change({ paused: !state.paused }));
  for (const button of $$("#nudge button")) {
    button.addEventListener("click", () => {
      snooze();
      workspace.editor.focus();
    });
  }
}
