// The People page: invites, and what an admin can do to an account.
import { api } from "../lib/api.js";
import { $, clone } from "../lib/dom.js";
import { onListPress, onSend, redraw, showOnce } from "./forms.js";

const CHANGES = {
  promote: { admin: true },
  demote: { admin: false },
  disable: { disabled: true },
  enable: { disabled: false },
};
let shown = null;

/** An action with no question of its own goes ahead. */
function confirmed(action, name) {
  if (!$(`#confirm-${action}`)) return true;
  const dialog = clone(`confirm-${action}`, { name });
  $("main").append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

onSend($("#make-invite"), async (values) => {
  shown = await api("POST", "/invites", values);
  showOnce($("#new-invite"), "Copy this invite link now. It is not shown again.", shown.link);
  await redraw($("#invites"));
});

onListPress($("#invites"), async ({ dataset }) => {
  await api("DELETE", `/invites/${dataset.revoke}`);
  if (dataset.revoke === shown?.id) $("#new-invite").replaceChildren();
});

onListPress($("#people"), async (button) => {
  const { action } = button.dataset;
  const { learner, name } = button.closest("li").dataset;
  if (!(await confirmed(action, name))) return;
  if (action !== "reset") return api("PATCH", `/people/${learner}`, CHANGES[action]);
  const { link } = await api("POST", `/people/${learner}/reset`);
  const place = $("#new-reset");
  showOnce(place, `Give this link to ${name}. It works once, within ${place.dataset.hours} hours.`, link);
});
