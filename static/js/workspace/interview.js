// A problem of a mock interview: the countdown, the other problems, and the question after an accept.
import { followInterview } from "../interviews/countdown.js";
import { announceCheck } from "../lib/checks.js";
import { $, onPress, say } from "../lib/dom.js";
import { toast } from "../lib/toast.js";

/** @param {ReturnType<typeof import("./core.js").createWorkspace>} workspace */
export function setUp(workspace) {
  const { slug, study } = workspace.problem;
  if (!study.interview) return;
  const form = $("#cost");
  let changing = false;
  let justAccepted = false;

  // However this page learns that the interview is over, it leaves for the debrief.
  workspace.reload = () => {
    if (workspace.leaving) return;
    workspace.leaving = true;
    announceCheck();
    location.assign(`/interviews/${study.interview}`);
  };

  function save() {
    /** @type {Promise<unknown>[]} */
    const saves = [];
    workspace.emit("save", saves);
    return Promise.all(saves);
  }

  /** @param {import("../interviews/countdown.js").Interview} interview */
  function show({ progress }) {
    for (const each of progress) $(`#interview [data-problem="${each.slug}"] [role=img]`).hidden = !each.solved;
    const here = progress.find((each) => each.slug === slug);
    form.hidden = !here?.needs_cost && !changing;
    $("#cost-stated").hidden = !form.hidden || !here?.stated;
    if (here?.stated) say($("#cost-stated span"), `You said ${here.stated.time} time and ${here.stated.space} space.`);
    if (here?.stated && form.hidden) {
      form.elements.time.value = here.stated.time;
      form.elements.space.value = here.stated.space;
    }
    const next = progress.find((each) => each !== here && (!each.solved || each.needs_cost));
    $("#next-question").hidden = !next;
    $("#finish-interview").hidden = Boolean(next);
    if (next) $("#next-question").href = `/problems/${next.slug}`;
    if (justAccepted && !form.hidden) {
      justAccepted = false;
      form.elements.time.focus();
    }
  }

  const { call, ask, end } = followInterview({ onOver: workspace.reload, onNews: show, save });
  // A tab that was opened in the background has not been turned to.
  const turnHere = () => document.hidden || call("POST", `/problems/${slug}/visits`).catch(() => {});

  form.addEventListener("submit", async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      changing = false;
      await call("PUT", `/problems/${slug}/cost`, Object.fromEntries(new FormData(form)));
      $("#cost-stated .primary:not([hidden])").focus();
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  });
  onPress($("#change-cost"), () => {
    changing = true;
    form.hidden = false;
    $("#cost-stated").hidden = true;
    form.elements.time.focus();
  });
  onPress($("#finish-interview"), end);
  workspace.on("judged", (/** @type {{verdict: string}} */ { verdict }) => {
    justAccepted = verdict === "accepted";
    ask();
  });
  workspace.on("return", turnHere);
  document.addEventListener("visibilitychange", turnHere);
  turnHere();
}
