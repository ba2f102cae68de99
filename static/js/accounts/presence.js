// Tells the browser's other tabs who has signed in or out.
import { local } from "../lib/storage.js";

const KEY = "signed-in";

/** Null means nobody. The time makes each announcement a change. */
export const announce = (learner) => local.set(KEY, { learner, at: Date.now() });

/** Calls back with the learner at each announcement, even one made while this page was asleep. */
export function onAnnouncement(callback) {
  let heard = local.get(KEY)?.at;
  function check() {
    const latest = local.get(KEY);
    if (!latest || latest.at === heard) return;
    heard = latest.at;
    callback(latest.learner);
  }
  local.watch(KEY, check);
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
}
