// Shows the time left in an interview, and its End button. The server's clock is the only one that counts.
import { api } from "../lib/api.js";
import { $, onPress } from "../lib/dom.js";
import { toast } from "../lib/toast.js";

const ASK_MS = 5000;
const TICK_MS = 250;
const CLOSING_S = 300;

/** @typedef {{time: string, space: string}} Cost */
/** @typedef {{slug: string, solved: boolean, needs_cost: boolean, stated: Cost | null}} Progress */
/** @typedef {{ended: string | null, seconds_left: number, progress: Progress[]}} Interview */

/**
 * @param {object} listeners
 * @param {() => void} listeners.onOver
 * @param {(interview: Interview) => void} [listeners.onNews]
 * @param {() => Promise<unknown>} [listeners.save] Saves work, before the end and as it nears.
 */
export function followInterview({ onOver, onNews, save }) {
  const { id, secondsLeft } = $("#interview").dataset;
  let ends = performance.now() + 1000 * Number(secondsLeft);
  let shown = Infinity;
  let calls = 0;

  /**
   * Calls the API under this interview, and takes in how it stands.
   * @param {string} method
   * @param {string} [path]
   * @param {object} [body]
   */
  async function call(method, path = "", body = undefined) {
    const mine = ++calls;
    /** @type {Interview} */
    const interview = await api(method, `/interviews/${id}${path}`, body);
    if (interview.ended) return onOver();
    if (mine !== calls) return;
    ends = performance.now() + 1000 * interview.seconds_left;
    onNews?.(interview);
  }

  // With the server away the countdown goes on, and the next answer puts it right.
  const ask = () => call("GET").catch(() => {});

  function tick() {
    const left = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
    if (left === shown) return;
    if (left <= CLOSING_S && shown > CLOSING_S && shown !== Infinity) toast("Five minutes are left.");
    shown = left;
    $("#time-left").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    $("#countdown").classList.toggle("closing", left <= CLOSING_S);
    if (left === 0) ask();
    else if (left <= 2) save?.();
  }

  async function end() {
    await save?.();
    await call("DELETE").catch((error) => toast(error.message));
  }

  tick();
  setInterval(tick, TICK_MS);
  setInterval(() => document.hidden || ask(), ASK_MS);
  onPress($("#end-interview"), () => $("#end-dialog").showModal());
  onPress($("#confirm-end"), end);
  return { call, ask, end };
}
