// Picks out of a timeline what the server needs to draw one call at one moment.
import { seek, stateAt } from "./timeline.js";

/** @import { Call, Held, Slot, Timeline } from "./timeline.js" */

const MOST_OBJECTS = 600;
const MOST_CHARACTERS = 300_000;
const MOST_VARIABLES = 150;
const LINKS = ["next", "left", "neighbors", "children"];

const isNode = (/** @type {Held | undefined} */ held) =>
  held?.kind === "object" && LINKS.some((link) => held.keys.includes(link));

/**
 * What these slots lead to, the nearest first, and the nodes that came with any of those.
 * @param {Slot[]} slots
 * @param {Map<string, Held>} objects
 */
function reached(slots, objects) {
  /** @type {Map<string, Held>} */
  const found = new Map();
  const [queue, groups] = [[...slots], new Set([0])];
  let characters = 0;
  for (const slot of queue) {
    const held = typeof slot === "number" && !found.has(`${slot}`) && objects.get(`${slot}`);
    if (!held) continue;
    characters += JSON.stringify(held).length;
    if (found.size === MOST_OBJECTS || characters > MOST_CHARACTERS) break;
    found.set(`${slot}`, held);
    queue.push(...held.keys, ...held.items);
    if (!isNode(held) || groups.has(held.group)) continue;
    groups.add(held.group);
    for (const [number, other] of objects) if (other.group === held.group && isNode(other)) queue.push(Number(number));
  }
  return found;
}

/**
 * The body for `POST /traces/picture`, but for the source. `before` is the call's own last moment,
 * so that stepping over a call shows all that it changed.
 * @param {Timeline} timeline
 * @param {number} at
 * @param {Call} call
 */
export function describe(timeline, at, call) {
  const { frames, objects } = stateAt(timeline, at);
  const moment = timeline.moments[at];
  const variables = [...frames[call.depth]].slice(0, MOST_VARIABLES);
  const result = moment.call === call ? moment.leaves?.result : null;
  if (result !== null && result !== undefined && result !== "None") variables.push(["return", result]);
  const outer = new Set(frames.slice(0, call.depth).flatMap((frame) => [...frame.values()]));
  const callers = [...outer]
    .filter((slot) => typeof slot === "number" && isNode(objects.get(`${slot}`)))
    .slice(-MOST_OBJECTS);
  const now = reached([...variables.map(([, slot]) => slot), ...callers], objects);

  const earlier = seek(timeline, at, -1, (each) => each.call === call);
  let before = null;
  if (earlier >= 0) {
    const then = stateAt(timeline, earlier);
    const held = [...then.frames[call.depth]].slice(0, MOST_VARIABLES);
    const old = reached([...held.map(([, slot]) => slot), ...[...now.keys()].map(Number)], then.objects);
    const differing = [...old].filter(([number, each]) => now.get(number) !== each);
    before = { variables: Object.fromEntries(held), objects: Object.fromEntries(differing) };
  }
  return {
    line: moment.call === call && !moment.leaves ? moment.line : 0,
    now: { variables: Object.fromEntries(variables), objects: Object.fromEntries(now) },
    before,
    callers,
  };
}
