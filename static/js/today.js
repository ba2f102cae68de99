// Starts a recall check before its workspace opens, so that the old code is never on show.
import { api } from "./lib/api.js";
import { announceCheck } from "./lib/checks.js";
import { $$, onPress } from "./lib/dom.js";
import { toast } from "./lib/toast.js";

for (const button of $$("[data-recall]")) {
  onPress(button, async () => {
    try {
      await api("POST", `/problems/${button.dataset.recall}/recall`);
      announceCheck();
      location.assign(button.dataset.url);
    } catch (error) {
      toast(error.message);
    }
  });
}

// The browser's Back button would otherwise offer what has just been done.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
