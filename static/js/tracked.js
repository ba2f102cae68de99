// Tracked problems: adding one, rating a review, and its note.
import { api } from "./lib/api.js";
import { $, $$, onPress, say } from "./lib/dom.js";
import { toast } from "./lib/toast.js";

/** @type {Set<() => boolean>} For each note that has been opened, whether it has unsaved text. */
const unsaved = new Set();

/** @param {Error} error */
const complain = (error) => toast(error.message);
const reload = () => location.reload();

/** @param {ReturnType<typeof $>} details */
async function openNote(details) {
  const path = `/tracked/${details.dataset.note}`;
  const text = $("textarea", details);
  let saved = await api("GET", `${path}/notes`);
  if (!text.disabled) return;
  text.value = saved.source ?? "";
  text.disabled = false;
  unsaved.add(() => text.value !== (saved.source ?? ""));
  const save = async () => {
    saved = await api("PUT", `${path}/notes`, { source: text.value, revision: saved.revision });
    toast("Note saved.");
  };
  onPress($("[data-save]", details), () => save().catch(complain));
  onPress($("[data-untrack]", details), () => api("DELETE", path).then(reload, complain));
}

for (const button of $$("[data-rating]")) {
  const { tracked, rating } = button.dataset;
  onPress(button, () => api("POST", `/tracked/${tracked}/reviews`, { rating }).then(reload, complain));
}

for (const details of $$("[data-note]")) {
  details.addEventListener("toggle", () => details.open && openNote(details).catch(complain));
}

const form = $("#track");
form?.addEventListener("submit", (/** @type {Event} */ event) => {
  event.preventDefault();
  api("POST", "/tracked", Object.fromEntries(new FormData(form))).then(
    () => {
      form.reset();
      reload();
    },
    (error) => say($(".notice", form), error.message),
  );
});

addEventListener("beforeunload", (event) => {
  if ([...unsaved].some((differs) => differs())) event.preventDefault();
});
