// Run: tries the code on the cases, and records nothing.
import { $, onPress } from "../lib/dom.js";
import { stream } from "../lib/stream.js";
import { showTab } from "../lib/tabs.js";
import { createCases } from "./cases.js";
import { exclusively, presentError, presentWaiting } from "./console.js";
import { watchLines } from "./failing-line.js";
import { presentCancelled, presentRun } from "./verdicts.js";

export function setUp(workspace) {
  const cases = createCases(workspace);

  const run = (inputs) =>
    exclusively(async () => {
      const code = workspace.code();
      const job = new AbortController();
      const showProgress = presentWaiting("Running…", { onCancel: () => job.abort() });
      const onProgress = ({ queued, done, total, slow }) => showProgress(queued ? { facts: "Waiting for its turn" } : { done, total, slow });
      try {
        const path = `/problems/${workspace.problem.slug}/runs`;
        const result = await stream(path, { ...code, cases: inputs }, { onProgress, signal: job.signal });
        if (result) presentRun(workspace, result, code);
        else presentCancelled(workspace, code);
      } catch (error) {
        if (error.passing) presentError("Could not run", error, "Try again", () => run(inputs));
        else presentError("Could not run", error, /\bcase/i.test(error.message) && "Edit the cases", () => showTab("cases"));
      }
    });

  watchLines(workspace);
  onPress($("#run"), () => void run(cases.all()));
  workspace.shortcut("enter", {}, () => run(cases.all()));
  workspace.on("run-case", (args) => {
    cases.keep(args);
    run([args]);
  });
}
