// On every page of a signed-in learner: Sign out, and what happens when the session ends under it.
import { api, learner, pause } from "../lib/api.js";
import { $, $$, onPress } from "../lib/dom.js";
import { local } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { onSend } from "./forms.js";
import { clearLeftovers, ERASED } from "./leftovers.js";
import { announce, onAnnouncement } from "./presence.js";

const SAVING_MS = 3000;
const bar = $("#session-ended");
const form = $("form", bar);
const page = document.body.classList;

/** The learner has left, and whoever is at the computer now must not see their work. */
function cover() {
  for (const dialog of $$("dialog[open]")) dialog.close();
  page.add("covered");
  bar.hidden = false;
}

function resume() {
  page.remove("covered");
  bar.hidden = true;
  form.reset();
  dispatchEvent(new Event("signed-in"));
}

// A session that merely ran out leaves the page usable: taking the focus would swallow keystrokes.
addEventListener("admission", ({ detail: admitted }) => {
  if (!page.contains("covered")) bar.hidden = admitted;
});
onAnnouncement((who) => {
  if (who === learner) return resume();
  cover();
  clearLeftovers(who);
});
local.watch(ERASED, (who) => {
  if (who !== learner) return;
  cover();
  location.replace("/sign-in");
});

onSend(form, async (values) => {
  await api("POST", "/session", values);
  announce(learner);
  resume();
  $("#code")?.focus();
});

onPress($("#sign-out"), async () => {
  const waits = [];
  dispatchEvent(new CustomEvent("signing-out", { detail: waits }));
  await Promise.race([Promise.allSettled(waits), pause(SAVING_MS)]);
  try {
    await api("DELETE", "/session");
  } catch (error) {
    if (error.status !== 401) return toast(`You are still signed in. ${error.message}`);
  }
  announce(null);
  cover();
  clearLeftovers();
  location.assign("/sign-in");
});
