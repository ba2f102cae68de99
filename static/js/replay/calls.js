// The call stack, and the tree of all calls with their results.
import { $, clone } from "../lib/dom.js";

/** @import { Call, Timeline } from "./timeline.js" */

const MOST_IN_STACK = 7;
const MOST_IN_TREE = 120;
const DEEPEST_INDENT = 16;

/**
 * @param {{text: string, result?: string}} words
 * @param {boolean} current
 * @param {() => void} choose
 */
function row(words, current, choose) {
  const item = clone("replay-call", words);
  const button = $("button", item);
  button.ariaCurrent = current;
  button.addEventListener("click", () => {
    // The button is about to be replaced, and the keys must go on working.
    $(".replay-body").focus({ preventScroll: true });
    choose();
  });
  return item;
}

/**
 * @param {Call} innermost
 * @param {Call} chosen
 * @param {(call: Call) => void} choose
 */
export function showStack(innermost, chosen, choose) {
  const stack = [innermost];
  for (const { caller } of stack) if (caller) stack.push(caller);
  stack.reverse();
  const from = Math.max(1, Math.min(chosen.depth - 1, stack.length - MOST_IN_STACK + 2));
  const shown = new Set([stack[0], ...stack.slice(from, from + MOST_IN_STACK - 2), innermost]);
  const rows = [...shown].flatMap((call, index, all) => {
    const item = row({ text: call.text }, call === chosen, () => choose(call));
    const skipped = index && call.depth - all[index - 1].depth - 1;
    return skipped ? [row({ text: `${skipped} more` }, false, () => choose(stack[call.depth - 1])), item] : [item];
  });
  $("#replay-stack").replaceChildren(...rows);
}

/**
 * @param {Timeline} timeline
 * @param {number} at
 * @param {(at: number) => void} go
 */
export function showTree({ calls, moments }, at, go) {
  const [list, current] = [$("#replay-calls ol"), moments[at].call];
  const from = Math.max(0, Math.min(calls.indexOf(current) - MOST_IN_TREE / 2, calls.length - MOST_IN_TREE));
  const shown = calls.slice(from, from + MOST_IN_TREE);
  const shallowest = Math.max(Math.min(...shown.map(({ depth }) => depth)), current.depth - DEEPEST_INDENT);
  const rows = shown.map((call) => {
    const ending = call.result === null ? "raised an exception" : `→ ${call.result}`;
    const result = call.last === Infinity ? "" : ending;
    const item = row({ text: call.text, result }, call === current, () => go(call.first));
    item.style.setProperty("--depth", Math.max(0, call.depth - shallowest));
    item.classList.toggle("later", call.first > at);
    return item;
  });
  const more = (/** @type {number} */ count, /** @type {Call} */ call) =>
    count > 0 ? [row({ text: `${count} more calls` }, false, () => go(call.first))] : [];
  const after = from + shown.length;
  list.replaceChildren(...more(from, calls[from - 1]), ...rows, ...more(calls.length - after, calls[after]));
  list.scrollTop = rows[shown.indexOf(current)].offsetTop - list.clientHeight / 2;
}
