// Sends code that leaves the editor to the timeline. It waits in the browser's storage until the
// server has it, so neither a reload nor an outage loses it.
import { ApiError } from "../lib/api.js";
import { local } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { slotOf } from "./core.js";

const RETRY_MS = 2000;

/** @typedef {{slot: string, language: string, source: string}} Snapshot */

/** @param {ReturnType<typeof import("./core.js").createWorkspace>} workspace */
export function setUp(workspace) {
  const prefix = workspace.key("snapshots/");
  const inCheck = workspace.slot !== slotOf(null);
  /** @type {Map<string, Snapshot>} By storage key. */
  const waiting = new Map(local.keys(prefix).map((key) => [key, local.get(key)]));
  let sending = false;

  /** @param {{language: string, source: string}} code */
  function add({ language, source }) {
    if (!source.trim() || source === workspace.problem.starter[language]) return;
    const key = `${prefix}${Date.now()}-${Math.random()}`;
    const snapshot = { slot: workspace.slot, language, source };
    waiting.set(key, snapshot);
    local.set(key, snapshot);
    send();
  }

  async function send() {
    if (sending) return;
    sending = true;
    for (const [key, { slot, language, source }] of waiting) {
      // Sent now, older code would show in the check's timeline.
      if (inCheck && slot !== workspace.slot) continue;
      try {
        const headers = { "Draft-Slot": workspace.slot };
        const { kept } = await workspace.api("POST", "/snapshots", { language, source }, { headers });
        if (kept) workspace.emit("snapshot");
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.passing) setTimeout(send, RETRY_MS);
        // After a 412 the page reloads, and starts again from the storage.
        if (error.passing || error.status === 412) break;
        toast(`The code that was replaced could not be kept. ${error.message}`);
      }
      waiting.delete(key);
      local.set(key, null);
    }
    sending = false;
  }

  /** A check that has ended takes no more saves, so what was typed last in it is still here. */
  function rescueEndedChecks() {
    for (const { name: language } of workspace.problem.languages) {
      for (const key of local.keys(workspace.key("recall/")).filter((each) => each.endsWith(`/${language}`))) {
        const { source, saved } = local.get(key);
        local.set(key, null);
        if (!saved) add({ language, source });
      }
    }
  }

  workspace.on("displaced", add);
  addEventListener("beforeunload", (event) => {
    if ([...waiting.keys()].some((key) => !local.get(key))) event.preventDefault();
  });
  if (!inCheck) rescueEndedChecks();
  send();
}
