// Sets, changes and removes an assignment.
import { confirmed, onSend } from "./accounts/forms.js";
import { api } from "./lib/api.js";
import { $, $$, onPress, say } from "./lib/dom.js";

const form = $("#assignment");
const path = `/assignments/${form.dataset.id}`;
const [title, plan, find] = [$("#title"), $("#plan"), $("#find")];
const ticked = () => $$("#choices :checked").map((box) => box.value);
const work = () => (plan.value ? { plan: plan.value } : { problems: ticked() });
const workChanged = () =>
  plan.value !== ($("option[selected]", plan)?.value ?? "") ||
  $$("#choices input").some((box) => box.checked !== box.defaultChecked);

function draw() {
  $("#picker").hidden = Boolean(plan.value);
  const words = find.value.toLowerCase().split(/\s+/);
  for (const label of $$("#choices label")) {
    label.hidden = !words.every((/** @type {string} */ word) => label.textContent.toLowerCase().includes(word));
  }
  $("#ticked").textContent = `${ticked().length} ticked`;
}

draw();
form.addEventListener("input", draw);
find.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
  if (event.key === "Enter") event.preventDefault();
});

// Only what was changed is sent, so a title or plan that is hidden from this admin is kept.
onSend(form, async () => {
  const isNew = !form.dataset.id;
  const body = {
    due: $("#due").value,
    ...(title.value === title.defaultValue ? {} : { title: title.value }),
    ...(isNew || workChanged() ? work() : {}),
  };
  const { id } = await (isNew ? api("POST", "/assignments", body) : api("PATCH", path, body));
  location.assign(`/class?assignment=${id}`);
});

if (form.dataset.id) {
  onPress($("#remove"), async () => {
    if (!(await confirmed("remove", title.defaultValue || "this assignment"))) return;
    await api("DELETE", path).then(
      () => location.assign("/class"),
      (error) => say($(".form-problem", form), error.message),
    );
  });
}
