// The Account page: the password and API tokens.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { onListPress, onSend, redraw, showOnce } from "./forms.js";

let shown = null;

onSend($("#change-password"), async (values) => {
  await api("PUT", "/account/password", values);
  $("#change-password").reset();
  toast("Your password is changed.");
});

onSend($("#make-token"), async (values) => {
  shown = await api("POST", "/account/tokens", { ...values, days: Number(values.days) || null });
  $("#make-token").reset();
  showOnce($("#new-token"), "Copy your token now. It is not shown again.", shown.token);
  await redraw($("#tokens"));
});

onListPress($("#tokens"), async ({ dataset }) => {
  await api("DELETE", `/account/tokens/${dataset.revoke}`);
  if (dataset.revoke === shown?.id) $("#new-token").replaceChildren();
});
