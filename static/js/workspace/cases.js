// The Cases panel: the examples, and the learner's own inputs, which save themselves.
import { $, $$, clone } from "../lib/dom.js";
import { shortText, showInput } from "../lib/format.js";
import { local } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { copyButton, fillInput } from "./values.js";

const MAX_CASES = 20;
const MAX_CASES_BYTES = 256 * 1024;
const LONGEST_UNFOLDED = 400;
const QUIET_MS = 400;
const RETRY_MS = 2000;

export function createCases(workspace) {
  const { examples, parameters } = workspace.problem;
  const exampleInputs = examples.map(({ args }) => showInput(parameters, args));
  const list = $("#own-cases");
  const key = workspace.key("cases");
  let timer = null;

  const fields = () => $$("textarea", list);
  const typed = () => fields().map((field) => field.value).filter((text) => text.trim());
  const isFull = () => examples.length + fields().length >= MAX_CASES;

  async function save() {
    const cases = typed();
    try {
      await workspace.api("PUT", "/cases", { cases });
      if (JSON.stringify(cases) === JSON.stringify(typed())) local.set(key, { cases, saved: true });
    } catch (error) {
      if (error.passing) saveIn(RETRY_MS);
      else toast(`Your cases were not saved. ${error.message}`);
    }
  }

  function saveIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(save, ms);
  }

  function changed() {
    local.set(key, { cases: typed(), saved: false });
    saveIn(QUIET_MS);
  }

  // Numbered on from the examples, as the judge's messages count them.
  function number() {
    [...list.children].forEach((row, index) => {
      const name = `Case ${examples.length + index + 1}`;
      $("textarea", row).id = $("label", row).htmlFor = `case-${index}`;
      $("label", row).textContent = name;
      $(":scope > button", row).ariaLabel = `Remove ${name}`;
    });
    $("#add-case").hidden = isFull();
  }

  function append(text) {
    const row = clone("own-case");
    const field = Object.assign($("textarea", row), { value: text, placeholder: exampleInputs[0] ?? "" });
    $("button", row).addEventListener("click", () => {
      row.remove();
      number();
      changed();
      $("#add-case").focus();
    });
    if (text.length > LONGEST_UNFOLDED) fold(field);
    list.append(row);
    number();
    return field;
  }

  /** Puts a long case's beginning in place of its field, until the learner asks to edit it. */
  function fold(field) {
    const folded = clone("folded-case", { input: shortText(field.value) });
    $("code", folded).after(copyButton("input", field.value));
    $("[data-action=edit]", folded).addEventListener("click", () => {
      folded.remove();
      field.hidden = false;
      field.focus();
    });
    field.hidden = true;
    field.after(folded);
  }

  function show(cases) {
    list.replaceChildren();
    cases.forEach(append);
    number();
  }

  /** Keeps an input for later runs, unless it is here already. Returns whether it is here now. */
  function keep(args) {
    const input = showInput(parameters, args);
    if ([...exampleInputs, ...typed()].includes(input)) return true;
    if (isFull()) {
      toast(`Run holds ${MAX_CASES} cases, so this one was not kept. Remove one to make room.`);
      return false;
    }
    if (new Blob([...typed(), input]).size > MAX_CASES_BYTES) {
      toast(`Your cases may take ${MAX_CASES_BYTES / 1024} KiB in all, so this one was not kept. Remove a long one to make room.`);
      return false;
    }
    append(input);
    changed();
    return true;
  }

  examples.forEach(({ args }, index) => {
    const row = clone("example-case", { name: `Example ${index + 1}` });
    fillInput($("code", row), parameters, args);
    $("#example-cases").append(row);
  });
  const kept = local.get(key);
  show(kept?.saved === false ? kept.cases : workspace.data.cases);
  if (kept?.saved === false) saveIn(0);

  list.addEventListener("input", changed);
  workspace.on("keep-case", (args) => keep(args) && toast("Kept among your cases. Every Run now tries it."));
  $("#add-case").addEventListener("click", () => append("").focus());
  local.watch(key, (state) => {
    if (state && JSON.stringify(state.cases) !== JSON.stringify(typed())) show(state.cases);
  });

  return {
    /** Every case to run. Blank rows go, so that the numbers on show are the judge's. */
    all() {
      if (typed().length < fields().length) show(typed());
      return [...examples.map(({ args }) => args), ...typed()];
    },

    keep,
  };
}
