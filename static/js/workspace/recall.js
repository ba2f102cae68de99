// Starts and gives up a recall check, notices when that happened elsewhere, and shows how it ended.
import { api } from "../lib/api.js";
import { announceCheck } from "../lib/checks.js";
import { renderDiff } from "../lib/diff.js";
import { $, clone, onPress, say } from "../lib/dom.js";
import { capital, count } from "../lib/format.js";
import { local, session } from "../lib/storage.js";
import { showTab } from "../lib/tabs.js";
import { timeElement } from "../lib/time.js";
import { toast } from "../lib/toast.js";
import { slotOf } from "./core.js";

const WATCH_MS = 5000;

const COUNTS = "Giving up is rated Again, so the problem comes back sooner and its mastery may fall.";
const DOES_NOT_COUNT = "Another round already counted today, so giving up now changes neither your mastery nor the next check.";

function masteryChange({ mastery_before: before, mastery_after: after }) {
  if (before === after) return `Stays at ${count(after, "bar")}`;
  return `${after > before ? "Up" : "Down"} from ${before} to ${count(after, "bar")}`;
}

function comparison({ submission, language_before: before, language }, languages) {
  const label = (name) => languages.find((each) => each.name === name)?.label ?? name;
  const end = submission ? "this one" : "where you stopped";
  if (before === language) return `From your last accepted ${label(before)} solution to ${end}`;
  return `From your last accepted solution, in ${label(before)}, to ${end}, in ${label(language)}`;
}

function report(summary, languages) {
  const { rating, reason, counted, diff, due } = summary;
  const effect = counted ? "It counts towards your mastery." : "It did not count: only the first round to end each day does.";
  const element = clone("recall-report", {
    why: `Rated ${capital(rating)}, because ${reason}. ${effect}`,
    mastery: masteryChange(summary),
    compared: diff && comparison(summary, languages),
    instead: !diff && "There was no earlier accepted solution to compare with.",
  });
  if (due) $("[data-slot=due]", element).append(timeElement(due, { due: true }));
  if (diff) element.append(renderDiff(diff));
  return element;
}

/** The summary is open until the learner folds it away, or asks for a tab, by a link too. */
async function showSummary(workspace, details, reading) {
  let needsRoom = false;
  const makeRoom = () => {
    needsRoom = true;
    details.open = false;
  };
  // Listening starts before the request, as the address opens its tab while that is under way.
  $("#reading").addEventListener("shown", makeRoom, { capture: true });
  const summary = await workspace.api("GET", "/recall/summary");
  const folded = workspace.key("folded-summary");
  $("summary", details).textContent = `Last recall check: ${capital(summary.rating)}`;
  details.append(report(summary, workspace.problem.languages));
  const wasInCheck = workspace.key("in-check");
  const justEnded = session.get(wasInCheck) === slotOf(summary.started);
  // When a check has just ended, a tab in the address is left over from before.
  if (reading || (needsRoom && !justEnded)) local.set(folded, summary.id);
  details.open = justEnded ? !reading : !needsRoom && local.get(folded) !== summary.id;
  details.hidden = false;
  details.addEventListener("toggle", () => local.set(folded, details.open ? null : summary.id));

  if (!justEnded) return;
  session.set(wasInCheck, null);
  if (!reading) $("summary", details).focus();
  toast("The check is over. The editor is back on your usual draft.");
  if (summary.submission) workspace.emit("show-submission", await api("GET", `/submissions/${summary.submission}`));
}

function offer({ solved, due }, countedToday) {
  const isDue = due !== null && Date.parse(due) <= Date.now();
  $("#recall").hidden = !solved && !due;
  $("#recall").classList.toggle("due", isDue);
  $("#start-recall").classList.toggle("primary", isDue);
  const invitation = isDue ? "A recall check is due." : "Could you solve it again from memory?";
  say($("#recall-offer"), countedToday ? "Practice only: a round has already counted today." : invitation);
}

function warn({ counts }) {
  const cost = counts ? COUNTS : DOES_NOT_COUNT;
  $("#practice-only").hidden = counts;
  $("#give-up-cost").textContent = cost;
  $("#editorial-recall p").textContent = `The editorial comes back when it ends. ${cost}`;
}

export function setUp(workspace) {
  if (workspace.problem.study.interview) return;
  const wantsEditorial = workspace.key("wants-editorial");
  let countedToday = false;

  async function change(method) {
    const saves = [];
    workspace.emit("save", saves);
    await Promise.all(saves);
    try {
      workspace.update({ study: await workspace.api(method, "/recall") });
    } catch (error) {
      session.set(wantsEditorial, null);
      toast(error.message);
    }
  }

  async function watch() {
    const status = await workspace.api("GET", "/recall").catch(() => null);
    if (!status) return;
    countedToday = status.counted_today;
    if (slotOf(status.started) !== workspace.slot) workspace.reload();
    // Midnight can change what giving up costs, what is due, and whether a check would count.
    else if (status.started) warn(status);
    else offer(workspace.problem.study, countedToday);
  }

  setInterval(() => document.hidden || watch(), WATCH_MS);
  // However a check starts or ends, this page leaves.
  addEventListener("pagehide", () => workspace.leaving && announceCheck());

  if (workspace.problem.study.recall_open) {
    session.set(workspace.key("in-check"), workspace.slot);
    watch();
    onPress($("#give-up"), () => $("#give-up-dialog").showModal());
    onPress($("#confirm-give-up"), () => change("DELETE"));
    onPress($("#give-up-to-read"), () => {
      session.set(wantsEditorial, true);
      return change("DELETE");
    });
    return;
  }

  workspace.on("problem", () => {
    offer(workspace.problem.study, countedToday);
    if (!$("#recall").hidden) watch();
  });
  onPress($("#start-recall"), () => change("POST"));
  const reading = session.get(wantsEditorial);
  if ($("#recall-summary")) showSummary(workspace, $("#recall-summary"), reading).catch((error) => toast(error.message));
  if (reading) {
    session.set(wantsEditorial, null);
    showTab("editorial");
    if (workspace.problem.study.editorial === "unlocked") $("#open-editorial").click();
  }
}
