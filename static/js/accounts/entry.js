// The sign-in, join and reset pages.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { local } from "../lib/storage.js";
import { onSend } from "./forms.js";
import { clearLeftovers, ERASED } from "./leftovers.js";
import { announce } from "./presence.js";

const form = $("form[data-call]");
const elsewhere = $("#elsewhere");

if (elsewhere) elsewhere.hidden = $("a", elsewhere).origin === location.origin;

// A session may have run out, and a page may write as it closes.
clearLeftovers($("#signed-in")?.dataset.learner);

onSend(form, async (values) => {
  const { learner } = await api("POST", form.dataset.call, values);
  clearLeftovers(learner);
  local.set(ERASED, null);
  announce(learner);
  location.replace(form.dataset.next + location.hash);
});
