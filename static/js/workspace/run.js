// Run: tries the code on the cases, and records nothing.
import { $, onPress } from "../lib/dom.js";
import { showTab } from "../lib/tabs.js";
import { createCases } from "./cases.js";
import { exclusively, presentError, presentWaiting } from "./console.js";
import { presentRun } from "./verdicts.js";

export function setUp(workspace) {
  const cases = createCases(workspace);

  const run = (inputs) =>
    exclusively(async () => {
      const code = workspace.code();
      presentWaiting("Running…");
      try {
        presentRun(workspace, await workspace.api("POST", "/runs", { ...code, cases: inputs }), code);
      } catch (error) {
        if (error.passing) presentError("Could not run", error, "Try again", () => run(inputs));
        else presentError("Could not run", error, /\bcase/i.test(error.message) && "Edit the cases", () => showTab("cases"));
      }
    });

  onPress($("#run"), () => void run(cases.all()));
  workspace.shortcut("enter", {}, () => run(cases.all()));
  workspace.on("run-case", (args) => {
    cases.keep(args);
    run([args]);
  });
}
