// Sorts the table of problems in place, and keeps the order in the address.
import { $, $$ } from "./lib/dom.js";

const body = $("#study-table tbody");
const headings = $$("#study-table thead th");
// Every sort starts from this order, so that ties come out the same after a reload.
const rows = [...body.rows];
const words = new Intl.Collator("en", { numeric: true });

function sort(heading, order) {
  const column = heading.cellIndex;
  const sign = order === "ascending" ? 1 : -1;
  const compare = column === 0 ? words.compare : (a, b) => a - b;
  const value = (row) => row.cells[column].dataset.value;
  const filled = rows.filter(value).sort((a, b) => sign * compare(value(a), value(b)));
  body.append(...filled, ...rows.filter((row) => !value(row)));
  for (const each of headings) each.ariaSort = each === heading ? order : null;
}

const opposite = (order) => (order === "ascending" ? "descending" : "ascending");

for (const heading of headings) {
  heading.addEventListener("click", () => {
    const order = heading.ariaSort ? opposite(heading.ariaSort) : heading.dataset.first;
    sort(heading, order);
    history.replaceState(null, "", `?${new URLSearchParams({ sort: heading.dataset.name, order })}`);
  });
}

const asked = new URLSearchParams(location.search);
const chosen = headings.find((heading) => heading.dataset.name === asked.get("sort"));
if (chosen) sort(chosen, asked.get("order") === "descending" ? "descending" : "ascending");
