// Moves through one recording, by button, key, slider and line.
import { $, $$, say } from "../lib/dom.js";
import { isShown } from "../lib/tabs.js";
import { label } from "../workspace/verdicts.js";
import { showStack, showTree } from "./calls.js";
import { createCode } from "./code.js";
import { describe } from "./moment.js";
import { moved, nextVisit, seek, stateAt, timelineOf } from "./timeline.js";
import { createValues } from "./values.js";

/** @import { Workspace } from "../workspace/replay.js" */
/** @import { Call, Moment } from "./timeline.js" */
/**
 * @typedef {object} Trace
 * @property {Moment[]} steps
 * @property {string} verdict
 * @property {string | null} note
 * @property {string} source
 * @property {string} stdout
 * @property {{message: string} | null} failure
 * @property {string} [title] Names code that is not the editor's.
 */

const PLAY_MS = 550;
const MOST_KEPT_PX = 90;
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", ArrowDown: "over", ArrowUp: "out", Home: "start", End: "end" };

/**
 * @param {Workspace} workspace
 * @param {(text: string | null) => void} notify
 */
export function createPlayer(workspace, notify) {
  const [panel, slider, lineField, play] = ["#panel-replay", "#replay-time", "#replay-line", "#replay-play"].map((id) =>
    $(id),
  );
  const [code, showValues] = [createCode(workspace, runTo), createValues(workspace)];
  /** @type {Trace | null} */
  let trace = null;
  const lists = $$("#replay-stack, #replay-variables");
  let timeline = timelineOf([]);
  let [at, shownLine, timer] = [0, 0, 0];

  function showLine() {
    if (trace && isShown("replay")) code.show(trace, shownLine);
    else code.clear();
  }

  /**
   * @param {number} index
   * @param {Call} [chosen] The call whose variables to show, if not the innermost.
   */
  function go(index, chosen) {
    if (!trace) return;
    at = index;
    const { source, stdout, failure, note } = trace;
    const [moment, end, shown] = [timeline.moments[at], timeline.moments.length - 1, timeline];
    const call = chosen ?? moment.call;
    const own = timeline.moments[seek(timeline, at + 1, -1, (each) => each.call === call)] ?? moment;
    shownLine = own.line;
    showLine();
    slider.value = at;
    slider.ariaValueText = $("#replay-count").textContent =
      `${(at + 1).toLocaleString("en")} of ${(end + 1).toLocaleString("en")}${note ? ", cut" : ""}`;
    const leaving = call.result === null ? `Line ${own.line} raised` : "Returns";
    $("#replay-now b").textContent = own.leaves
      ? leaving
      : `${call === moment.call ? "Next" : "Waiting"}: line ${own.line}`;
    $("#replay-now code").textContent = own.leaves?.text || source.split(/\r\n?|\n/)[own.line - 1]?.trim();
    for (const button of $$("[data-move]", panel))
      button.ariaDisabled = at === (button.dataset.move === "back" ? 0 : end);

    const verdict = failure ? `${label({ ...trace, cancelled: false })}. ${failure.message}` : "The answer is right.";
    say($("#replay-ending"), at === end ? [note, verdict].filter(Boolean).join("\n") : null);
    $("#replay-ending").classList.toggle("bad", Boolean(failure));
    const printed = new TextDecoder().decode(new TextEncoder().encode(stdout).slice(0, stateAt(timeline, at).printed));
    const output = Object.assign($("#replay-output pre"), { textContent: printed });
    $("#replay-output").hidden = !printed;
    output.scrollTop = output.scrollHeight;
    // These only grow, so that the figures under them do not jump about.
    for (const list of lists) list.style.minHeight = `${Math.min(list.offsetHeight, MOST_KEPT_PX)}px`;
    showStack(moment.call, call, (other) => go(at, other));
    if ($("#replay-calls").open) showTree(timeline, at, go);
    showValues(() => ({ source, ...describe(shown, index, call) }));
    if (at === end) setPlaying(false);
  }

  /** @param {string} name */
  function move(name) {
    setPlaying(false);
    if (trace) go(moved(timeline, at, name));
  }

  /** @param {number} line */
  function runTo(line) {
    setPlaying(false);
    const index = nextVisit(timeline, at, line);
    const wraps = index <= at ? `Line ${line} does not run again, so this is the first time that it ran.` : null;
    notify(index < 0 ? `Line ${line} never runs in this recording.` : wraps);
    if (index >= 0) go(index);
    if (document.activeElement !== lineField) panel.focus({ preventScroll: true });
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    play.ariaPressed = playing;
    if (!playing || !trace) return;
    if (at === timeline.moments.length - 1) go(0);
    timer = window.setInterval(
      () => (isShown("replay") ? go(moved(timeline, at, "forward")) : setPlaying(false)),
      PLAY_MS,
    );
  }

  for (const button of $$("[data-move]", panel)) button.addEventListener("click", () => move(button.dataset.move));
  play.addEventListener("click", () => setPlaying(play.ariaPressed !== "true"));
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  $("#replay-calls").addEventListener("toggle", () => trace && showTree(timeline, at, go));
  $("#replay-to-line").addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    if (Number(lineField.value) > 0) runTo(Number(lineField.value));
    else notify("Type a line's number, and press Enter.");
  });
  panel.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    const { key, target, shiftKey } = event;
    if (key === "Escape" && target === lineField) panel.focus();
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      /** @type {Element} */ (target).matches("select, #replay-line")
    )
      return;
    if (key in KEYS) move(shiftKey && key === "ArrowUp" ? "back-over" : KEYS[key]);
    else if (key === "p") play.click();
    else if (key === "l") {
      lineField.focus();
      lineField.select();
    } else return;
    event.preventDefault();
  });
  new MutationObserver(showLine).observe(panel, { attributeFilter: ["hidden"] });

  return {
    showLine,

    /** @param {Trace | null} recorded */
    open(recorded) {
      setPlaying(false);
      code.clear();
      trace = recorded?.steps.length ? recorded : null;
      timeline = timelineOf(trace?.steps ?? []);
      $("#replay-controls").hidden = $("#replay-moment").hidden = !trace;
      $("#replay-calls").hidden = timeline.calls.length < 2;
      $("#replay-calls").open = timeline.calls.length > 2;
      for (const list of lists) {
        list.replaceChildren();
        list.style.minHeight = "";
      }
      $("#replay-figures").replaceChildren();
      slider.max = timeline.moments.length - 1;
      go(0);
    },
  };
}
