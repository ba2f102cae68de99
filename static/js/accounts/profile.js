// The Account page: the name, the time zone and erasing the account.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { local } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { confirmed, onSend } from "./forms.js";
import { clearLeftovers, ERASED } from "./leftovers.js";

const zone = $("#timezone");
const suggestion = $("#browser-zone");
const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

function suggest() {
  const offered = [...zone.options].some(({ value }) => value === browserZone);
  suggestion.hidden = !offered || (zone.value || zone.dataset.server) === browserZone;
}

$("span", suggestion).textContent = browserZone.replaceAll("_", " ");
suggestion.addEventListener("click", () => {
  zone.value = browserZone;
  zone.form.requestSubmit();
  zone.focus();
});
suggest();

onSend(zone.form, async () => {
  await api("PATCH", "/preferences", { timezone: zone.value || null });
  suggest();
  toast("Your time zone is saved.");
});

onSend($("#rename"), async (/** @type {{name: string}} */ values) => {
  const { name } = await api("PATCH", "/account", values);
  for (const place of document.querySelectorAll("[data-own-name]")) {
    if (place instanceof HTMLInputElement) place.defaultValue = name;
    else place.textContent = name;
  }
  $("#account-button").ariaLabel = `Account: ${name}`;
  $("#rename").reset();
  toast(`You now sign in as ${name}.`);
});

onSend($("#erase"), async (/** @type {{password: string}} */ values) => {
  if (!(await confirmed("erase", $("#name").defaultValue))) return;
  const { learner } = await api("DELETE", "/account", values);
  local.set(ERASED, learner);
  clearLeftovers();
  location.replace("/sign-in");
});
