// Words for a <time>, in the reader's time zone. One with `data-due` is a day to come back on.
import { $$ } from "./dom.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

const midnight = (date) => new Date(date).setHours(0, 0, 0, 0);

function words(date, isDue) {
  const minutes = (Date.now() - date) / MINUTE;
  const days = Math.round((midnight(date) - midnight(Date.now())) / DAY);
  if (isDue && minutes >= 0) return "now";
  // West of the server, its next day begins during this one: "today" would read as due already.
  if (isDue && days === 0) return minutes > -60 ? `in ${Math.ceil(-minutes)} min` : `in ${Math.round(-minutes / 60)} h`;
  if (!isDue && minutes < 1) return "just now";
  if (!isDue && minutes < 60) return `${Math.floor(minutes)} min ago`;
  if (!isDue && days === 0) return `${Math.floor(minutes / 60)} h ago`;
  return Math.abs(days) < 30 ? relative.format(days, "day") : date.toLocaleDateString([], { dateStyle: "medium" });
}

function refresh(element) {
  const date = new Date(element.dateTime);
  element.textContent = words(date, "due" in element.dataset);
  element.title = date.toLocaleString([], { dateStyle: "full", timeStyle: "short" });
}

export const refreshTimes = () => $$("time[datetime]").forEach(refresh);

export function timeElement(iso, { due = false } = {}) {
  const element = document.createElement("time");
  element.dateTime = iso;
  element.toggleAttribute("data-due", due);
  refresh(element);
  return element;
}
