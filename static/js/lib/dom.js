export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/**
 * Copies the <template> with this id. `data-slot="name"` gets `values[name]` as text, and
 * `data-needs="name"` is left out when there is no such value.
 */
export function clone(id, values = {}) {
  const element = document.getElementById(id).content.firstElementChild.cloneNode(true);
  for (const part of $$("[data-needs]", element)) {
    if (!values[part.dataset.needs]) part.remove();
  }
  for (const slot of $$("[data-slot]", element)) slot.textContent = values[slot.dataset.slot] ?? "";
  return element;
}

/** Calls `handler` on a click, but not on the second of a double click, nor while it is at work. */
export function onPress(button, handler) {
  let working = false;
  button?.addEventListener("click", async (event) => {
    if (working || event.detail > 1) return;
    working = true;
    try {
      await handler();
    } finally {
      working = false;
    }
  });
}

/** Shows `text` in the element, or hides it. Unchanged text is left alone: it would be read out again. */
export function say(element, text) {
  element.hidden = !text;
  if (element.textContent !== (text ?? "")) element.textContent = text;
}
