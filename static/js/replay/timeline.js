// A trace as moments that can be visited in any order. judge/languages/traces.py describes it.

/** @typedef {string | number} Slot */
/** @typedef {{kind: string, keys: Slot[], items: Slot[], group: number}} Held */
/**
 * @typedef {object} Moment
 * @property {number} line
 * @property {{text: string}} [enters]
 * @property {{result: Slot | null, text: string}} [leaves]
 * @property {[number, string, Slot | null][]} [variables]
 * @property {Record<string, Held>} [objects]
 * @property {number} [printed]
 * @property {Moment[]} [returns]
 */
/**
 * @typedef {object} Call
 * @property {string} text
 * @property {Call | null} caller
 * @property {number} depth
 * @property {number} first The index of its first moment.
 * @property {number} last That of its return, or Infinity if the recording has none.
 * @property {string | null} result
 */
/** @typedef {{moments: (Moment & {call: Call})[], calls: Call[]}} Timeline */
/** @typedef {{frames: Map<string, Slot>[], objects: Map<string, Held>, printed: number}} State */

/**
 * @param {Moment[]} steps
 * @returns {Timeline}
 */
export function timelineOf(steps) {
  /** @type {Timeline} */
  const { moments, calls } = { moments: [], calls: [] };
  /** @type {Call[]} */
  const stack = [];
  for (const moment of steps.flatMap((step) => [step, ...(step.returns ?? [])])) {
    if (moment.enters) {
      const [caller, depth, first] = [stack.at(-1) ?? null, stack.length, moments.length];
      stack.push({ text: moment.enters.text, caller, depth, first, last: Infinity, result: null });
      calls.push(stack[depth]);
    }
    const call = stack[stack.length - 1];
    if (moment.leaves) {
      Object.assign(call, { last: moments.length, result: moment.leaves.result === null ? null : moment.leaves.text });
      stack.pop();
    }
    moments.push({ ...moment, call });
  }
  return { moments, calls };
}

/**
 * @param {Timeline} timeline
 * @param {number} at
 * @returns {State}
 */
export function stateAt({ moments }, at) {
  /** @type {State} */
  const state = { frames: [], objects: new Map(), printed: 0 };
  for (const { call, enters, variables, objects, printed } of moments.slice(0, at + 1)) {
    state.frames.length = call.depth + 1;
    if (enters) state.frames[call.depth] = new Map();
    for (const [depth, name, slot] of variables ?? []) {
      if (slot === null) state.frames.at(depth)?.delete(name);
      else state.frames.at(depth)?.set(name, slot);
    }
    for (const number in objects) state.objects.set(number, objects[number]);
    state.printed += printed ?? 0;
  }
  return state;
}

/**
 * The nearest moment that passes `test`, going one way from `at`, or -1.
 * @param {Timeline} timeline
 * @param {number} at
 * @param {1 | -1} way
 * @param {(moment: Timeline["moments"][number]) => boolean} test
 */
export function seek({ moments }, at, way, test) {
  for (let index = at + way; moments[index]; index += way) if (test(moments[index])) return index;
  return -1;
}

/**
 * Where a move leads. One with nowhere to go stops at that end of the recording.
 * @param {Timeline} timeline
 * @param {number} at
 * @param {string} move
 */
export function moved(timeline, at, move) {
  const [end, { call }] = [timeline.moments.length - 1, timeline.moments[at]];
  const beside = (/** @type {1 | -1} */ way) => seek(timeline, at, way, (each) => each.call.depth <= call.depth);
  const onwards = (/** @type {number} */ index) => (index < 0 ? end : index);
  /** @type {Record<string, () => number>} */
  const moves = {
    start: () => 0,
    end: () => end,
    back: () => at - 1,
    forward: () => at + 1,
    over: () => onwards(beside(1)),
    "back-over": () => beside(-1),
    // First to this call's return, where its result is on show.
    out: () => (at < call.last ? call.last : onwards(seek(timeline, at, 1, (each) => each.call.depth < call.depth))),
  };
  return Math.max(0, Math.min(end, moves[move]()));
}

/**
 * The next time that a line runs, starting again from the top if need be, or -1 if it never does.
 * @param {Timeline} timeline
 * @param {number} at
 * @param {number} line
 */
export function nextVisit(timeline, at, line) {
  const from = (/** @type {number} */ index) => seek(timeline, index, 1, (each) => each.line === line && !each.leaves);
  return from(at) < 0 ? from(-1) : from(at);
}
