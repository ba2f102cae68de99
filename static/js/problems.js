// Filters the problem list in place, and keeps the filters in the address.
import { $, $$ } from "./lib/dom.js";
import { count } from "./lib/format.js";

const form = $("#filters");
const rows = $$("#problems tbody tr");

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function matches({ dataset }, { q = "", topic, ...exact }) {
  const topics = JSON.parse(dataset.topics);
  const text = fold([dataset.title, ...topics].join(" "));
  return (
    fold(q).split(/\s+/).every((word) => text.includes(word)) &&
    (!topic || topics.includes(topic)) &&
    Object.entries(exact).every(([name, value]) => dataset[name] === value)
  );
}

function filter() {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  for (const row of rows) row.hidden = !matches(row, Object.fromEntries(chosen));
  const shown = rows.filter((row) => !row.hidden).length;
  $("#problems").hidden = shown === 0;
  $("#no-match").hidden = shown > 0;
  $("#count").textContent = chosen.length ? `${shown} of ${count(rows.length, "problem")}` : "";
  history.replaceState(null, "", chosen.length ? `?${new URLSearchParams(chosen)}` : location.pathname);
}

const asked = new URLSearchParams(location.search);
for (const field of form.elements) {
  field.value = asked.get(field.name) ?? "";
  if (field.selectedIndex === -1) field.value = "";
}
filter();

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
$("#clear-filters").addEventListener("click", () => {
  form.reset();
  filter();
  form.elements.q.focus();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === form.elements.q) return;
  event.preventDefault();
  form.elements.q.focus();
});
