// Shows inputs and answers. One too long to read is shortened, with a button that copies it whole.
import { $, clone, onPress } from "../lib/dom.js";
import { shortInput, shortValue, showInput, showValue } from "../lib/format.js";
import { toast } from "../lib/toast.js";

const LONGEST_UNBROKEN = 11;

export function copyButton(what, text) {
  const button = clone("copy-whole");
  button.ariaLabel = button.title = `Copy the whole ${what}`;
  onPress(button, async () => {
    try {
      await navigator.clipboard.writeText(text);
      toast(`Copied the whole ${what}.`);
    } catch {
      // A page that is not on localhost or HTTPS has no clipboard.
      offerToCopy(text);
    }
  });
  return button;
}

function offerToCopy(text) {
  const dialog = clone("copy-by-hand");
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  Object.assign($("textarea", dialog), { value: text }).select();
}

/** A button cannot stand inside the button that a Run's input becomes, so it goes before any <code>. */
function addCopy(slot, what, text) {
  slot[slot.matches("code") ? "before" : "prepend"](copyButton(what, text), " ");
}

/** Lets an input wrap between its arguments sooner than inside one. */
export function fillInput(slot, parameters, args, what = "input") {
  const parts = parameters.flatMap((parameter, index) => {
    const isLast = index === args.length - 1;
    const textContent = shortInput([parameter], [args[index]]) + (isLast ? "" : ",");
    const argument = Object.assign(document.createElement("span"), { className: "argument", textContent });
    return isLast ? [argument] : [argument, " "];
  });
  slot.replaceChildren(...parts);
  const whole = showInput(parameters, args);
  if (whole !== shortInput(parameters, args)) addCopy(slot, what, whole);
}

/** For a slot that already shows `shortValue`. */
export function offerWhole(slot, value, language, what) {
  const whole = showValue(value, language);
  // A number split over two lines reads as two numbers.
  slot.classList.toggle("unbroken", whole.length <= LONGEST_UNBROKEN);
  if (whole !== shortValue(value, language)) addCopy(slot, what, whole);
}
