// Asks the server for the matching problems at every change, and keeps the filters in the address.
import { request } from "./lib/api.js";
import { $ } from "./lib/dom.js";
import { refreshTimes } from "./lib/time.js";

const form = $("#filters");
let asking;

async function filter() {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  const address = chosen.length ? `?${new URLSearchParams(chosen)}` : location.pathname;
  history.replaceState(null, "", address);
  asking?.abort();
  const { signal } = (asking = new AbortController());
  try {
    const response = await request(address, { signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok) throw new Error(response.statusText);
    // The count stays in the page, since only a change inside it is read out.
    for (const part of ["#results", "#count", "#pages"]) $(part).replaceChildren(...$(part, page).childNodes);
    refreshTimes();
    $("#stale").hidden = true;
  } catch {
    if (!signal.aborted) $("#stale").hidden = false;
  }
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
$("#retry").addEventListener("click", filter);
$("#results").addEventListener("click", ({ target }) => {
  if (!target.closest("#clear-filters")) return;
  for (const field of form.elements) field.value = "";
  filter();
  form.elements.q.focus();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === form.elements.q) return;
  event.preventDefault();
  form.elements.q.focus();
});
