// What the account pages share: sending a form, redrawing a list, and showing a secret once.
import { ApiError, pause, request } from "../lib/api.js";
import { $, clone, onPress, say } from "../lib/dom.js";
import { refreshTimes } from "../lib/time.js";
import { toast } from "../lib/toast.js";

const BUSY_TRIES = 15;

function values(form) {
  const sent = [...form.elements].filter(({ name, readOnly }) => name && name !== "again" && !readOnly);
  const value = (field) => ({ checkbox: field.checked, number: field.valueAsNumber })[field.type] ?? field.value;
  return Object.fromEntries(sent.map((field) => [field.name, value(field)]));
}

/** A class that signs in all at once is asked to wait a second, which nobody needs to see. */
async function patiently(send) {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (error) {
      if (error.retryAfter !== 1 || tries === BUSY_TRIES) throw error;
      await pause(1000 + 1000 * Math.random());
    }
  }
}

/** Calls `send` with the form's values, and shows in the form what it throws. */
export function onSend(form, send) {
  const button = $("button.primary", form);
  const problem = $(".form-problem", form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.ariaDisabled) return;
    const { password, again } = form.elements;
    if (again && again.value !== password.value) return say(problem, "The two passwords differ. Type them again.");
    button.ariaDisabled = "true";
    say(problem, null);
    await patiently(() => send(values(form))).catch(({ message }) => say(problem, message));
    button.ariaDisabled = null;
  });
}

/** Replaces a list with the server's current one. The rest of the page may hold a secret. */
export async function redraw(list) {
  const response = await request(location.href).catch(() => null);
  if (!response?.ok) throw new ApiError(response?.status ?? 0);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const hadFocus = list.contains(document.activeElement);
  const { id } = document.activeElement;
  list.replaceChildren(...page.getElementById(list.id).childNodes);
  refreshTimes();
  if (hadFocus) (document.getElementById(id) ?? $("h2", list.closest("section"))).focus();
}

/** Calls `act` with the button of `list` that was pressed, and then redraws the list. */
export function onListPress(list, act) {
  list.addEventListener("click", async ({ target, detail }) => {
    const button = target.closest("button");
    if (!button || detail > 1) return;
    try {
      await act(button);
      await redraw(list);
    } catch (error) {
      toast(error.message);
    }
  });
}

export function showOnce(place, about, secret) {
  const shown = clone("shown-once", { about });
  const field = Object.assign($("input", shown), { value: secret });
  onPress($("button", shown), async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(secret);
      toast("Copied.");
    } catch {
      // A page that is not on localhost or HTTPS has no clipboard.
      toast(document.execCommand("copy") ? "Copied." : "It is selected: copy it with the keyboard.");
    }
  });
  place.replaceChildren(shown);
  field.focus();
  field.select();
}

/** An action with no question of its own goes ahead. */
export function confirmed(action, name) {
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
