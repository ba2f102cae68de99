// Puts each approach's code in tabs, one per language. All the approaches change together.
import { $, $$, clone } from "../lib/dom.js";
import { wireTab } from "../lib/tabs.js";

/** An approach without this language stays as it is. */
export function showListings(root, language) {
  for (const approach of $$(".approach", root)) {
    const chosen = $(`[role=tab][data-language="${language}"]`, approach);
    if (chosen) select(chosen);
  }
}

function select(chosen) {
  for (const tab of chosen.parentElement.children) {
    tab.ariaSelected = tab === chosen;
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}

/** The listings above change height, which would move the tab from under the pointer. */
function choose(root, tab) {
  const before = tab.getBoundingClientRect().top;
  showListings(root, tab.dataset.language);
  for (const scroller of [root.closest(".panel"), window]) {
    scroller.scrollBy({ top: tab.getBoundingClientRect().top - before, behavior: "instant" });
  }
}

export function addListingTabs(workspace, root) {
  for (const [index, approach] of $$(".approach", root).entries()) {
    const tabs = clone("listing-tabs");
    for (const figure of $$("figure.code", approach)) {
      const { language } = figure.dataset;
      const tab = clone("listing-tab", workspace.problem.languages.find(({ name }) => name === language));
      const panel = clone("listing-panel");
      panel.id = `listing-${index}-${language}`;
      tab.id = `${panel.id}-tab`;
      tab.dataset.language = language;
      tab.setAttribute("aria-controls", panel.id);
      panel.setAttribute("aria-labelledby", tab.id);
      wireTab(tab, (chosen) => choose(root, chosen));
      figure.replaceWith(panel);
      panel.append(figure);
      tabs.append(tab);
    }
    approach.prepend(tabs);
    select(tabs.firstElementChild);
  }
  showListings(root, workspace.language);
}
