// The sign-in, join and reset pages.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { onSend } from "./forms.js";
import { announce } from "./presence.js";

const form = $("form[data-call]");
const elsewhere = $("#elsewhere");

if (elsewhere) elsewhere.hidden = $("a", elsewhere).origin === location.origin;

onSend(form, async (values) => {
  announce((await api("POST", form.dataset.call, values)).learner);
  location.replace(form.dataset.next + location.hash);
});
