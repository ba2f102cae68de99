// ARIA tabs: arrow keys, Home and End choose, and only the chosen tab is a tab stop.
// An address that ends in a tab's name, like #attempts, opens that tab.
import { $, $$ } from "./dom.js";

const siblings = (tab) => $$("[role=tab]:not([hidden])", tab.parentElement);
const isAddressed = (tab) => location.hash === `#${tab.dataset.tab}`;

export function showTab(name) {
  const chosen = $(`#tab-${name}`);
  for (const tab of siblings(chosen)) {
    const panel = $(`#panel-${tab.dataset.tab}`);
    // Hiding the focused element would send a keyboard user back to the top of the page.
    if (tab !== chosen && panel.contains(document.activeElement)) chosen.focus({ preventScroll: true });
    // Left in the address, it would undo this choice at the next reload.
    if (tab !== chosen && isAddressed(tab)) history.replaceState(history.state, "", location.pathname + location.search);
    tab.ariaSelected = tab === chosen;
    tab.tabIndex = tab === chosen ? 0 : -1;
    panel.hidden = tab !== chosen;
  }
  $(`#panel-${name}`).dispatchEvent(new Event("shown"));
}

export const isShown = (name) => !$(`#panel-${name}`).hidden;
export const onShown = (name, callback) => $(`#panel-${name}`).addEventListener("shown", callback);

function followAddress() {
  const tab = $$("[data-tab]:not([hidden])").find(isAddressed);
  if (tab) showTab(tab.dataset.tab);
}

/** Calls `choose` with this tab on a click, and with one of its siblings on a key. */
export function wireTab(tab, choose) {
  tab.addEventListener("click", () => choose(tab));
  tab.addEventListener("keydown", (event) => {
    const tabs = siblings(tab);
    const at = tabs.indexOf(tab);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    tabs.at(index).focus();
    choose(tabs.at(index));
  });
}

export function setUpTabs() {
  // After the calling script has finished, so that its panels are listening for "shown".
  queueMicrotask(followAddress);
  addEventListener("hashchange", followAddress);
  for (const tab of $$("[role=tab]")) wireTab(tab, (chosen) => showTab(chosen.dataset.tab));
  addEventListener("click", (event) => {
    const name = event.target.closest("[data-show-tab]")?.dataset.showTab;
    if (!name) return;
    showTab(name);
    $(`#tab-${name}`).focus();
  });
}
