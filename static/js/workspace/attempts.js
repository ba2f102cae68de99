// Every earlier submission, with its code.
import { highlight } from "../../vendor/editor.js";
import { $, clone, onPress } from "../lib/dom.js";
import { showCpu } from "../lib/format.js";
import { isShown, onShown } from "../lib/tabs.js";
import { timeElement } from "../lib/time.js";
import { facts, label, tone } from "./verdicts.js";

function row(workspace, submission) {
  const language = workspace.problem.languages.find(({ name }) => name === submission.language);
  const outcome = submission.verdict === "accepted" ? showCpu(submission.cpu_ms) : facts(submission);
  const element = clone("attempt", {
    verdict: label(submission),
    facts: [language?.label ?? submission.language, outcome].filter(Boolean).join(" · "),
    message: submission.failure?.message,
    source: submission.source,
  });
  element.dataset.id = submission.id;
  $(".verdict", element).dataset.tone = tone(submission);
  $("time", element).replaceWith(timeElement(submission.created));

  // Parsing waits until the code is looked at.
  const colour = () => $("pre", element).replaceChildren(highlight(submission.source, submission.language));
  $("details", element).addEventListener("toggle", colour, { once: true });

  const restore = $("[data-action=restore]", element);
  restore.hidden = !language;
  onPress(restore, () => workspace.loadCode(submission, "Restored that attempt."));
  const show = $("[data-action=show]", element);
  show.hidden = submission.status !== "done";
  onPress(show, () => workspace.emit("show-submission", submission));
  return element;
}

export function setUp(workspace) {
  const list = $("#attempts");
  let next = null;
  let loads = 0;

  /** Without `before`, starts again from the newest. */
  async function load(before) {
    const mine = ++loads;
    try {
      const page = await workspace.api("GET", `/submissions${before ? `?before=${encodeURIComponent(before)}` : ""}`);
      if (mine !== loads) return;
      const rows = page.submissions.map((submission) => row(workspace, submission));
      if (before) {
        list.append(...rows);
        if (rows.length) $("summary", rows[0]).focus();
      } else {
        const open = new Set([...list.children].filter((old) => $("details", old).open).map((old) => old.dataset.id));
        for (const element of rows) $("details", element).open = open.has(element.dataset.id);
        list.replaceChildren(...rows);
      }
      next = page.next;
      $("#older-attempts").hidden = !next;
      $("#no-attempts").hidden = list.children.length > 0;
      $("#attempts-error").hidden = true;
    } catch (error) {
      $("#attempts-error span").textContent = error.message;
      $("#attempts-error").hidden = false;
    }
  }

  onShown("attempts", () => load());
  workspace.on("judged", () => isShown("attempts") && load());
  onPress($("#older-attempts"), () => load(next));
  onPress($("#attempts-error button"), () => load());
}
