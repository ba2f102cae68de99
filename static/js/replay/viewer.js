// The Replay tab: chooses the code and the input, has them recorded, and hands that to the player.
import { $, $$, clone, onPress, say } from "../lib/dom.js";
import { shortInput, shortText } from "../lib/format.js";
import { stream } from "../lib/stream.js";
import { showTab } from "../lib/tabs.js";
import { createPlayer } from "./player.js";

/** @import { Input, Wish, Workspace } from "../workspace/replay.js" */
/** @import { Trace } from "./player.js" */

const EDITED = "Your code has changed since this was recorded. Record again to see the new code run.";

/** @param {Workspace} workspace */
export async function createViewer(workspace) {
  const [panel, sheet] = [$("#panel-replay"), clone("replay-sheet")];
  await new Promise((resolve) => document.head.append(Object.assign(sheet, { onload: resolve, onerror: resolve })));
  panel.append(clone("replay-viewer"));
  const [codes, cases] = [$("#replay-code"), $("#replay-case")];
  const notify = (/** @type {string | null} */ text) => say($("#replay-notice"), text);
  const player = createPlayer(workspace, notify);
  /** @type {Map<string, Omit<Wish, "input">>} */
  const solutions = new Map([["My code", {}]]);
  /** @type {Input[]} */
  let inputs = [];
  /** @type {Trace | null} */
  let trace = null;
  let job = new AbortController();

  /** @param {Wish} wish */
  function offer({ input, ...solution }) {
    const { examples, parameters } = workspace.problem;
    const own = $$("#own-cases textarea").map((field) => field.value);
    const all = [input, ...examples.map(({ args }) => args), ...own.filter((text) => text.trim()), ...inputs];
    const typed = (/** @type {string} */ text) => (text.length > 200 ? shortText(text) : text);
    const named = new Map(
      all.map((each) => [typeof each === "string" ? typed(each) : shortInput(parameters, each), each]),
    );
    inputs = [input, ...[...named.values()].slice(1)];
    cases.replaceChildren(...[...named.keys()].map((text) => new Option(text)));
    solutions.set(solution.title ?? "My code", solution);
    codes.replaceChildren(...[...solutions.keys()].map((title) => new Option(title, title)));
    codes.value = solution.title ?? "My code";
  }

  async function record() {
    job.abort();
    job = new AbortController();
    const { signal } = job;
    const { approach, code = workspace.code(), title } = solutions.get(codes.value) ?? {};
    const what = approach ? { language: "python", approach } : code;
    trace = null;
    player.open(null);
    notify("Recording…");
    try {
      const body = { ...what, case: inputs[cases.selectedIndex] };
      const answer = await stream(
        `/problems/${workspace.problem.slug}/traces`,
        body,
        /** @type {object} */ ({ signal }),
      );
      if (signal.aborted) return;
      trace = { ...answer, title };
      notify(answer.steps.length ? null : `No line of a method ran. ${answer.failure?.message ?? answer.note ?? ""}`);
      player.open(trace);
    } catch (error) {
      notify(/** @type {Error} */ (error).message);
    }
  }

  codes.addEventListener("change", record);
  cases.addEventListener("change", record);
  onPress($("#replay-again"), () => void record());
  workspace.editor.watch(() => {
    if (!trace || trace.title) return;
    notify(workspace.isInEditor({ language: "python", source: trace.source }) ? null : EDITED);
    // The editor takes no other change while it tells of this one.
    queueMicrotask(player.showLine);
  });
  // A new verdict marks a line of its own.
  workspace.on("result", () => $("#editor").classList.remove("replaying"));

  return (/** @type {Wish} */ wish) => {
    offer(wish);
    $("#tab-replay").hidden = false;
    showTab("replay");
    $("#tab-replay").scrollIntoView({ block: "nearest", inline: "nearest" });
    panel.focus({ preventScroll: true });
    return record();
  };
}
