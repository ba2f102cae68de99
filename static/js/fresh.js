// Reloads a page that was left open, once it shows what a recall check hides or is wrong about what is due.
import { api } from "./lib/api.js";
import { onCheckChanged } from "./lib/checks.js";

const WATCH_MS = 5000;

// A reload would cancel a move to another page, such as into the check that was just started.
let leftAt = -Infinity;
addEventListener("beforeunload", () => (leftAt = performance.now()));

async function check() {
  const now = await api("GET", "/today/stamp").catch(() => null);
  if (performance.now() - leftAt < WATCH_MS) return;
  if (now && now.stamp !== document.documentElement.dataset.stamp) location.reload();
}

const checkIfSeen = () => document.hidden || check();

setInterval(checkIfSeen, WATCH_MS);
document.addEventListener("visibilitychange", checkIfSeen);
addEventListener("pageshow", ({ persisted }) => {
  leftAt = -Infinity;
  if (persisted) check();
});
// Even out of sight, so that a hidden note is gone before the learner comes back to this tab.
onCheckChanged(check);
