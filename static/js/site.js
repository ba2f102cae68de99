// What every page does: the theme toggle, local times, and key names for this platform.
import { $, $$ } from "./lib/dom.js";
import { local } from "./lib/storage.js";
import { refreshTimes } from "./lib/time.js";

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches);

function showTheme(theme) {
  if (theme) root.dataset.theme = theme;
  else delete root.dataset.theme;
  $("#theme").ariaPressed = isDark();
}

$("#theme").addEventListener("click", () => {
  const dark = !isDark();
  // Toggling back to the system's theme means following the system again.
  const theme = dark === systemDark.matches ? null : dark ? "dark" : "light";
  local.set("theme", theme);
  showTheme(theme);
});
systemDark.addEventListener("change", () => showTheme(root.dataset.theme));
local.watch("theme", showTheme);
showTheme(root.dataset.theme);

refreshTimes();
setInterval(refreshTimes, 30_000);

if (/Mac|iPhone|iPad/.test(navigator.platform)) {
  for (const key of $$("kbd[data-modifier]")) key.textContent = "⌘";
}
