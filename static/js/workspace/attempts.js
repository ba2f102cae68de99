// The timeline: every submission and unsubmitted code, among the hints, readings and rounds.
import { highlight } from "../../vendor/editor.js";
import { $, $$, clone, onPress } from "../lib/dom.js";
import { capital, count, showCpu } from "../lib/format.js";
import { isShown, onShown } from "../lib/tabs.js";
import { timeElement } from "../lib/time.js";
import { createDiffs } from "./attempt-diffs.js";
import { facts, label, tone } from "./verdicts.js";

const languageOf = (workspace, code) => workspace.problem.languages.find(({ name }) => name === code.language);

/** Wires the part of a row that shows `code` and restores it. */
function offerCode(workspace, element, id, code, message) {
  $("details", element).dataset.id = id;
  // Parsing waits until the code is looked at.
  const colour = () => $("pre", element).replaceChildren(highlight(code.source, code.language));
  $("details", element).addEventListener("toggle", colour, { once: true });

  const restore = $("[data-action=restore]", element);
  restore.hidden = !languageOf(workspace, code);
  onPress(restore, () => workspace.loadCode(code, message));
}

function unsubmitted(workspace, entry, code) {
  const lines = count(code.source.trimEnd().split("\n").length, "line");
  const element = clone("unsubmitted", {
    title: entry.kind === "snapshot" ? "Unsubmitted code" : "Written in the check",
    facts: `${languageOf(workspace, code)?.label ?? code.language} · ${lines}`,
    source: code.source,
  });
  offerCode(workspace, element, `${entry.id}/${code.language}`, code, "Restored that code.");
  return element;
}

function attempt(workspace, diffs, submission) {
  const language = languageOf(workspace, submission);
  const outcome = submission.verdict === "accepted" ? showCpu(submission.cpu_ms) : facts(submission);
  const element = clone("attempt", {
    verdict: label(submission),
    facts: [language?.label ?? submission.language, outcome].filter(Boolean).join(" · "),
    message: submission.failure?.message,
    source: submission.source,
  });
  $(".verdict", element).dataset.tone = tone(submission);
  offerCode(workspace, element, submission.id, submission, "Restored that attempt.");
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
  const rows = entry.unsubmitted.map((code) => unsubmitted(workspace, entry, code));
  if (entry.submission) rows.unshift(attempt(workspace, diffs, entry.submission));
  else if (entry.kind !== "snapshot") rows.unshift(clone(`timeline-${entry.kind}`, entry));
  for (const row of rows) $("time", row).replaceWith(timeElement(entry.at));
  const element = document.createElement("li");
  if (entry.round) element.append(round(entry.round));
  element.append(...rows);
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
      const { since, session } = workspace.problem.study.visible;
      $$("[data-action=previous]", list).forEach((button, at, all) => (button.hidden = !next && at === all.length - 1));
      $("#older-attempts").hidden = !next;
      $("#no-attempts").hidden = hasAttempts || Boolean(since);
      $("#timeline-hidden").hidden = !since || Boolean(next);
      $("#timeline-hidden").textContent = since ? `Everything before this ${session} comes back when it ends.` : "";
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
  workspace.on("snapshot", reload);
  onPress($("#older-attempts"), () => load(next));
  onPress($("#attempts-error button"), () => load());
}
