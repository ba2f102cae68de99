// Tells this browser's other tabs that a recall check has started or ended.
import { local } from "./storage.js";

const KEY = "check-changed";

export const announceCheck = () => local.set(KEY, Date.now());

/** @param {() => unknown} callback */
export const onCheckChanged = (callback) => local.watch(KEY, callback);
