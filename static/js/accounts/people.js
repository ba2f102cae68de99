// The People page: invites, and what an admin can do to an account.
import { api } from "../lib/api.js";
import { $, clone } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { confirmed, onListPress, onSend, redraw, showOnce } from "./forms.js";

const CHANGES = {
  promote: { admin: true },
  demote: { admin: false },
  disable: { disabled: true },
  enable: { disabled: false },
};
let shown = null;
let resetShownFor = null;

/** The dialog stays open while the name is refused. */
function rename(learner, name) {
  const dialog = clone("rename-person", { name });
  $("input", dialog).value = name;
  $("main").append(dialog);
  dialog.showModal();
  $("[data-cancel]", dialog).addEventListener("click", () => dialog.close());
  onSend($("form", dialog), async (values) => {
    await api("PATCH", `/people/${learner}`, values);
    dialog.close();
  });
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.remove())));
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
  const place = $("#new-reset");
  if (action === "rename") return rename(learner, name);
  if (action === "reset") {
    const { link } = await api("POST", `/people/${learner}/reset`);
    resetShownFor = learner;
    return showOnce(place, `Give this link to ${name}. It works once, within ${place.dataset.hours} hours.`, link);
  }
  if (action === "erase") {
    const { scrubbed } = await api("DELETE", `/people/${learner}`);
    toast(`${name} is erased.${scrubbed ? "" : " Some text may remain in the database's files: see the server's log."}`);
  } else await api("PATCH", `/people/${learner}`, CHANGES[action]);
  if (learner === resetShownFor && ["disable", "erase"].includes(action)) place.replaceChildren();
});
