// The timeline: every submission with its code, among the hints, readings and rounds.
import { highlight } from "../../vendor/editor.js";
import { $, $$, clone, onPress } from "../lib/dom.js";
import { capital, showCpu } from "../lib/format.js";
import { isShown, onShown } from "../lib/tabs.js";
import { timeElement } from "../lib/time.js";
import { createDiffs } from "./attempt-diffs.js";
import { facts, label, tone } from "./verdicts.js";

function attempt(workspace, diffs, submission) {
  const language = workspace.problem.languages.find(({ name }) => name === submission.language);
  const outcome = submission.verdict === "accepted" ? showCpu(submission.cpu_ms) : facts(submission);
  const element = clone("attempt", {
    verdict: label(submission),
    facts: [language?.label ?? submission.language, outcome].filter(Boolean).join(" · "),
    message: submission.failure?.message,
    source: submission.source,
  });
  $(".verdict", element).dataset.tone = tone(submission);
  $("details", element).dataset.id = submission.id;

  // Parsing waits until the code is looked at.
  const colour = () => $("pre", element).replaceChildren(highlight(submission.source, submission.language));
  $("details", element).addEventListener("toggle", colour, { once: true });

  const restore = $("[data-action=restore]", element);
  restore.hidden = !language;
  onPress(restore, () => workspace.loadCode(submission, "Restored that attempt."));
  const show = $("[data-action=show]", element);
  show.hidden = submission.status !== "done";
  onPress(show, () => workspace.emit("show-submission", submission));
  onPress($("[data-action=previous]", element), () => diffs.withPrevious(submission));
  diffs.offer($("input", element), submission);
  return element;
}

function round({ recall, rating, reason, counted, mastery_before: from, mastery_after: to }) {
  const change = from === to ? `Mastery stayed at ${to}.` : `Mastery ${to > from ? "rose" : "fell"} from ${from} to ${to}.`;
  const element = clone("timeline-round", {
    rated: `${recall ? "Recall check" : "First go"} rated ${capital(rating)}`,
    why: `${capital(reason)}.`,
    effect: counted ? change : "Not counted: only one round a day counts.",
  });
  element.dataset.rating = rating;
  return element;
}

function item(workspace, diffs, entry) {
  const row = entry.submission ? attempt(workspace, diffs, entry.submission) : clone(`timeline-${entry.kind}`, entry);
  $("time", row).replaceWith(timeElement(entry.at));
  const element = document.createElement("li");
  if (entry.round) element.append(round(entry.round));
  element.append(row);
  return element;
}

export function setUp(workspace) {
  const list = $("#timeline");
  const diffs = createDiffs(workspace);
  let next = null;
  let loads = 0;

  /** Without `before`, starts again from the newest. */
  async function load(before) {
    const mine = ++loads;
    try {
      const page = await workspace.api("GET", `/timeline${before ? `?before=${encodeURIComponent(before)}` : ""}`);
      if (mine !== loads) return;
      const items = page.entries.map((entry) => item(workspace, diffs, entry));
      if (before) {
        list.append(...items);
        if (items.length) ($("summary", items[0]) ?? Object.assign(items[0], { tabIndex: -1 })).focus();
      } else {
        const open = new Set($$("details[open]", list).map((old) => old.dataset.id));
        list.replaceChildren(...items);
        for (const details of $$("details", list)) details.open = open.has(details.dataset.id);
      }
      next = page.next;
      const hasAttempts = Boolean(next || $(".attempt", list));
      const { recall_open } = workspace.problem.study;
      $$("[data-action=previous]", list).forEach((button, at, all) => (button.hidden = !next && at === all.length - 1));
      $("#older-attempts").hidden = !next;
      $("#no-attempts").hidden = hasAttempts || recall_open;
      $("#timeline-hidden").hidden = !recall_open || Boolean(next);
      $("#attempts-error").hidden = true;
      diffs.update();
    } catch (error) {
      if (mine !== loads) return;
      $("#attempts-error span").textContent = error.message;
      $("#attempts-error").hidden = false;
    }
  }

  const reload = () => isShown("attempts") && load();
  let known = workspace.problem.study;
  workspace.on("problem", () => {
    const { study } = workspace.problem;
    if (["attempts", "solved", "editorial"].some((name) => study[name] !== known[name])) reload();
    known = study;
  });
  onShown("attempts", reload);
  workspace.on("judged", reload);
  onPress($("#older-attempts"), () => load(next));
  onPress($("#attempts-error button"), () => load());
}
