// Hints, opened one at a time.
import { $, clone, onPress } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { showProse } from "./prose.js";

function cost({ hints, study }) {
  if (study.interview) return "You may ask, as you could an interviewer. The debrief notes it, and it lowers this round's rating.";
  if (study.solved && !study.recall_open) return "See how the hints lead to the idea, one step at a time.";
  const open = hints.revealed.length;
  if (study.recall_open) {
    const rating = open + 1 === hints.total ? "Opening the last one rates this check Again" : "With one open, this check is rated Hard at best";
    return `In a recall check, hints start again from the first. ${rating}.`;
  }
  if (open + 1 === hints.total) {
    return "This is the last hint. It unlocks the editorial, and the problem comes back soon for another go.";
  }
  if (open > 0) return "Try that idea first. The next hint gives away more.";
  return "Each hint gives away a little more, and stays open. Using one brings your next review a little sooner.";
}

export function setUp(workspace) {
  const list = $("#hints");

  workspace.on("problem", () => {
    const { total, revealed_html: open } = workspace.problem.hints;
    while (list.children.length > open.length) list.lastElementChild.remove();
    for (const html of open.slice(list.children.length)) {
      const hint = clone("hint", { title: `Hint ${list.children.length + 1}` });
      showProse(workspace, $(".prose", hint), html);
      list.append(hint);
    }
    $("#hint-count").textContent = `${open.length}/${total}`;
    $("#hint-offer").hidden = open.length === total;
    $("#hints-done").hidden = open.length < total;
    $("#hint-cost").textContent = cost(workspace.problem);
    $("#open-hint").textContent = `Open hint ${open.length + 1} of ${total}`;
  });

  onPress($("#open-hint"), async () => {
    const number = list.children.length + 1;
    try {
      await workspace.api("PUT", `/hints/${number}`);
      workspace.update(await workspace.api("GET", ""));
      list.children[number - 1]?.focus();
    } catch (error) {
      toast(error.message);
    }
  });
}
