// The study record under the statement, Mark solved, and what to do after an accept.
import { $, $$, clone, onPress } from "../lib/dom.js";
import { timeElement } from "../lib/time.js";
import { toast } from "../lib/toast.js";

export function setUp(workspace) {
  workspace.on("problem", () => {
    const { study } = workspace.problem;
    const bars = $("#study .mastery");
    bars.ariaLabel = `Mastery: ${study.mastery} of 5`;
    [...bars.children].forEach((bar, index) => bar.classList.toggle("filled", index < study.mastery));
    bars.title = study.why;
    for (const why of $$("#study-why, #result [data-slot=why]")) why.textContent = study.why;

    $("#study-attempts").textContent = study.attempts;
    $("#study-latest").replaceChildren(study.latest_attempt ? timeElement(study.latest_attempt) : "—");
    $("#study-due").replaceChildren(study.due ? timeElement(study.due, { due: true }) : "—");

    $("#study-solved").hidden = !study.solved || study.recall_open;
    $("#study-solved").textContent = study.self_reported ? "Self-reported" : "Solved";
    $("#study-solved").classList.toggle("good", !study.self_reported);
    $("#mark-solved").hidden = study.recall_open || (study.solved && !study.self_reported);
    $("#mark-solved").textContent = study.self_reported ? "Unmark" : "Mark solved";
  });

  onPress($("#mark-solved"), async () => {
    try {
      const study = await workspace.api(workspace.problem.study.self_reported ? "DELETE" : "PUT", "/solved");
      workspace.update({ study });
      toast(study.self_reported ? study.why : "No longer marked as solved.");
    } catch (error) {
      toast(error.message);
    }
  });

  workspace.on("result", ({ element, result }) => {
    if (!result.id || result.verdict !== "accepted") return;
    const { mastery, why } = workspace.problem.study;
    // Just after a first accept the record here is still the old one; the refresh fills this in.
    element.append(clone("result-next", { why: mastery ? why : "" }));
  });
}
