// The Stress panel: tests the code against the reference on many inputs, and records nothing.
import { $, clone, onPress } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { stream } from "../lib/stream.js";
import { refreshLines } from "./failing-line.js";
import { buildVerdict, label, summary } from "./verdicts.js";

const number = (n) => n.toLocaleString("en");

export function setUp(workspace) {
  const [button, keep, bar, state, output] = ["start", "keep", "progress", "state", "result"].map((name) => $(`#stress-${name}`));
  let running = null;
  let tested = null;
  let counterexample = null;

  function showProgress({ queued, done, total }) {
    const checked = total ? `${number(done)} of ${count(total, "input")}` : count(done, "input");
    state.textContent = queued ? "Waiting for the judge…" : `${checked} checked`;
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  }

  function showState() {
    if (running) return;
    const isStale = tested && !workspace.isInEditor(tested);
    state.textContent = isStale ? "Code edited since" : tested ? "" : "Not an attempt";
  }

  function setRunning(controller) {
    running = controller;
    $("span", button).textContent = running ? "Stop" : "Stress test";
    button.toggleAttribute("data-running", Boolean(running));
    bar.hidden = !running;
    keep.hidden = Boolean(running) || !counterexample;
  }

  function show(element, text) {
    output.replaceChildren(element);
    $("#announcer").textContent = text;
  }

  async function start() {
    const code = workspace.code();
    const earlier = [...output.children];
    output.replaceChildren();
    setRunning(new AbortController());
    showProgress({ done: 0, total: 0 });
    try {
      const options = { onProgress: showProgress, signal: running.signal };
      const result = await stream(`/problems/${workspace.problem.slug}/stress`, code, options);
      if (!result) {
        output.replaceChildren(...earlier);
        refreshLines(workspace);
        $("#announcer").textContent = "Stress test stopped";
        return;
      }
      tested = code;
      counterexample = result.failure?.args;
      const heading = result.failure ? failureHeading(result) : passValues(result);
      const { element, values } = buildVerdict(workspace, result, code, heading);
      // The pane is low and already has a row of buttons, so the input and its cause come first.
      if (counterexample) element.append($(".actions", element));
      show(element, summary(values));
      workspace.emit("result", { element, result });
    } catch (error) {
      tested = counterexample = null;
      const title = "Could not stress test";
      show(clone("result-error", { title, detail: error.message }), `${title}. ${error.message}`);
    } finally {
      setRunning(null);
      showState();
    }
  }

  onPress(button, () => void (running ? running.abort() : start()));
  onPress(keep, () => workspace.emit("keep-case", counterexample));
  workspace.on("edit", showState);
  workspace.on("language", showState);
}

function passValues({ checked, exhaustive, valid_inputs, largest_size, size_label, seconds }) {
  const facts = `${seconds.toFixed(1)} s`;
  if (exhaustive) return { title: `Right on all ${count(checked, "input")}`, facts, message: "That is every valid input." };
  const reach = largest_size === null ? "" : `They went up to ${size_label} = ${number(largest_size)}. `;
  const rest = valid_inputs ? `This code is too slow to try all ${number(valid_inputs)} here` : "Not every input was tried";
  return { title: `No failure in ${count(checked, "input")}`, facts, message: `${reach}${rest}, so this is not a proof.` };
}

function failureHeading(result) {
  const { failure, checked } = result;
  return { title: label(result), facts: failure.args && checked ? `after ${count(checked, "input")} passed` : "" };
}
