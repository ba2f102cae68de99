// One passing message at a time, with an optional action such as Undo.
import { $, clone } from "./dom.js";

const SHOWN_MS = 10_000;

export function toast(message, action, onAction) {
  const element = clone("toast", { message, action });
  $("[data-slot=action]", element)?.addEventListener("click", onAction);
  element.addEventListener("click", (event) => event.target.closest("button") && element.remove());
  $("#toasts").replaceChildren(element);
  const expiry = setInterval(() => {
    if (element.matches(":hover, :focus-within")) return;
    element.remove();
    clearInterval(expiry);
  }, SHOWN_MS);
}
