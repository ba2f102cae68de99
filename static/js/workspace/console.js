// The Result panel, which one job at a time may use.
import { $, clone, onPress } from "../lib/dom.js";
import { showTab } from "../lib/tabs.js";
import { toast } from "../lib/toast.js";

// Most verdicts come sooner than this, and a flash of progress would only distract.
const WAITING_AFTER_MS = 120;
const TICK_MS = 250;
const SLOW = "This case is taking far longer than any of the editorial’s approaches. Cancel, or wait for the verdict to see where the time goes.";

let busy = false;
let waitingTimer = null;
let clock = null;

function setBusy(now) {
  busy = now;
  for (const button of [$("#run"), $("#submit")]) button.ariaDisabled = now;
}

/** Does `job`, unless another is under way. */
export async function exclusively(job) {
  if (busy) return toast("The judge is still at work. Wait for it, or cancel.");
  setBusy(true);
  try {
    await job();
  } finally {
    clearInterval(clock);
    setBusy(false);
  }
}

/** Where the panes are stacked, scrolls the page to this one. */
export const reveal = () => $("#console").scrollIntoView({ block: "nearest" });

/** Shows `element`, and reads `summary` out to a screen reader. */
export function present(element, summary) {
  clearTimeout(waitingTimer);
  const panel = $("#panel-result");
  const hadFocus = $("#result").contains(document.activeElement);
  $("#result").replaceChildren(element);
  showTab("result");
  if (hadFocus) panel.focus();
  panel.scrollTop = 0;
  reveal();
  $("#announcer").textContent = summary;
  element.animate({ opacity: [0.5, 1] }, matchMedia("(prefers-reduced-motion)").matches ? 0 : 150);
}

/** Shows progress if the job lasts. Returns a function that updates it. `since` is when the job began. */
export function presentWaiting(title, { onCancel, since = Date.now() } = {}) {
  const element = clone("result-waiting", { title, cancel: onCancel && "Cancel" });
  onPress($("button", element), onCancel);
  clock = setInterval(() => {
    const seconds = Math.floor((Date.now() - since) / 1000);
    $("[data-slot=elapsed]", element).textContent = seconds > 0 ? `${seconds} s so far` : "";
  }, TICK_MS);
  waitingTimer = setTimeout(() => present(element, title), WAITING_AFTER_MS);
  return ({ facts = "", note = "", done, total, slow = false }) => {
    $("[data-slot=facts]", element).textContent = facts;
    const remark = $("[data-slot=note]", element);
    if (slow && remark.textContent !== SLOW) $("#announcer").textContent = SLOW;
    remark.textContent = slow ? SLOW : note;
    remark.className = slow ? "notice warn" : "muted";
    if (total) Object.assign($("progress", element), { max: total, value: done });
  };
}

export function presentError(title, error, action, onAction) {
  const element = clone("result-error", { title, detail: error.message, action });
  onPress($("button", element), onAction);
  present(element, `${title}. ${error.message}`);
}
