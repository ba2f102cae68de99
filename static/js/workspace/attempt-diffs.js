// Choosing two attempts in the timeline, and showing what changed between them.
import { api } from "../lib/api.js";
import { renderDiff } from "../lib/diff.js";
import { $, $$, clone, onPress } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { label, tone } from "./verdicts.js";

const when = ({ created }) => new Date(created).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });

// As text, because a Date would drop the microseconds. A whole second comes without a fraction.
const place = ({ created, id }) => `${created.replace(/(Z|\+00:00)$/, "")} ${id}`;
const oldestFirst = (a, b) => (place(a) < place(b) ? -1 : 1);

export function createDiffs(workspace) {
  const dialog = $("#attempt-diff");
  const body = $("#attempt-diff-body");
  const bar = $("#diff-bar");
  // Kept apart from the list, so that a choice outlives paging and new verdicts.
  let chosen = [];

  function update() {
    const boxes = $$("#timeline input");
    for (const box of boxes) box.checked = chosen.some(({ id }) => id === box.value);
    bar.hidden = boxes.length < 2 && !chosen.length;
    bar.classList.toggle("choosing", chosen.length > 0);
    $("span", bar).textContent = [
      "Tick any two attempts to see what changed.",
      "One chosen. Tick another attempt.",
      "Two attempts chosen.",
    ][chosen.length];
    $("#show-diff").hidden = chosen.length < 2;
    $("#clear-diff").hidden = !chosen.length;
  }

  function choose(submissions) {
    chosen = submissions;
    update();
  }

  function side(submission, sign, name) {
    const canRestore = workspace.problem.languages.some(({ name }) => name === submission.language);
    const element = clone("diff-side", {
      side: `${sign} ${name}`,
      verdict: label(submission),
      when: when(submission),
      restore: canRestore && `Restore ${name.toLowerCase()}`,
    });
    $(".verdict", element).dataset.tone = tone(submission);
    onPress($("button", element), () => {
      dialog.close();
      workspace.loadCode(submission, "Restored that attempt.");
    });
    return element;
  }

  async function show(older, newer) {
    const { lines } = await api("GET", `/submissions/${older.id}/diff/${newer.id}`);
    body.replaceChildren(side(older, "−", "Older"), side(newer, "+", "Newer"), renderDiff(lines));
    dialog.showModal();
  }

  async function showPrevious(submission) {
    const [previous] = (await workspace.api("GET", `/submissions?limit=1&before=${submission.id}`)).submissions;
    if (previous) await show(previous, submission);
    else toast("There is no earlier attempt to compare this with.");
  }

  const complain = (error) => toast(error.message);
  onPress($("#show-diff"), () => show(...chosen.toSorted(oldestFirst)).catch(complain));
  onPress($("#clear-diff"), () => {
    $("#panel-attempts").focus({ preventScroll: true });
    choose([]);
  });

  return {
    update,
    withPrevious: (submission) => showPrevious(submission).catch(complain),

    /** Makes `box` choose this submission. A third choice replaces the second. */
    offer(box, submission) {
      box.value = submission.id;
      box.ariaLabel = `Choose for a diff: ${label(submission)}, ${when(submission)}`;
      box.addEventListener("change", () => {
        const others = chosen.filter(({ id }) => id !== submission.id);
        choose(box.checked ? [...others.slice(0, 1), submission] : others);
      });
    },
  };
}
