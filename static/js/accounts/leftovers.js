// Clears what learners leave in the browser's storage. Their keys start with their id and a slash.
import { local, session } from "../lib/storage.js";

/** Holds the id of an account that was erased here, until someone signs in. */
export const ERASED = "erased";
const OWNER = /^(local|[0-9a-f]{32})\//;

/**
 * Text that the server never got has no other copy.
 * @param {string} key
 */
const isUnsaved = (key) => key.includes("/snapshots/") || local.get(key)?.saved === false;

/**
 * Removes everyone's code, notes and cases, except unsaved text whose account still exists.
 * @param {string} [staying] A learner whose keys are left alone.
 */
export function clearLeftovers(staying) {
  const erased = local.get(ERASED);
  for (const storage of [local, session]) {
    for (const key of storage.keys("")) {
      const owner = OWNER.exec(key)?.[1];
      if (!owner || owner === staying) continue;
      if (owner === erased || !isUnsaved(key)) storage.set(key, null);
    }
  }
}
