// The Cases panel: the examples, and the learner's own inputs, which save themselves.
import { $, $$, clone, say } from "../lib/dom.js";
import { shortText, showInput } from "../lib/format.js";
import { local } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { asEdited, Draft, explain } from "./draft.js";
import { keepSaved } from "./saving.js";
import { copyButton, fillInput } from "./values.js";

const MAX_CASES = 20;
const MAX_CASES_BYTES = 256 * 1024;
const LONGEST_UNFOLDED = 400;

// A Draft holds one text, so the list goes into it as JSON.
const asDraft = ({ cases, revision }) => ({ source: JSON.stringify(cases), revision });

/** Takes in what was added and what was removed on each side. */
function merge(...versions) {
  const [base, mine, theirs] = versions.map((version) => JSON.parse(version));
  const staying = theirs.filter((text) => mine.includes(text) || !base.includes(text));
  const added = mine.filter((text) => !base.includes(text) && !theirs.includes(text));
  return JSON.stringify([...staying, ...added]);
}

export function createCases(workspace) {
  const { examples, parameters } = workspace.problem;
  const exampleInputs = examples.map(({ args }) => showInput(parameters, args));
  const list = $("#own-cases");

  const fields = () => $$("textarea", list);
  const typed = () => fields().map((field) => field.value).filter((text) => text.trim());
  const isFull = () => examples.length + fields().length >= MAX_CASES;

  async function call(method, body, options) {
    try {
      const sent = body && { cases: JSON.parse(body.source), revision: body.revision };
      return asDraft(await workspace.api(method, "/cases", sent, options));
    } catch (error) {
      if (error.body?.current) error.body.current = asDraft(error.body.current);
      throw error;
    }
  }

  const stored = asDraft(workspace.data.cases);
  const draft = new Draft({ stored, key: workspace.key("own-cases"), call, merge, onChange: follow });
  const changed = () => draft.edit(JSON.stringify(typed()));

  /** Shows what came from another tab or browser, and leaves the caret where it was. */
  function follow() {
    say($("#cases-problem"), explain(draft, "list of cases"));
    const cases = JSON.parse(draft.source).map(asEdited).filter((text) => text.trim());
    if (JSON.stringify(cases) === JSON.stringify(typed())) return;
    const focused = fields().find((field) => field === document.activeElement);
    const { value, selectionStart, selectionEnd } = focused ?? {};
    show(focused && !value.trim() ? [...cases, value] : cases);
    const field = fields().findLast((each) => each.value === value);
    if (field?.hidden) $("[data-action=edit]", field.parentElement).click();
    field?.focus();
    field?.setSelectionRange(selectionStart, selectionEnd);
  }

  /** Earlier releases kept unsaved cases under another key, and without a revision. */
  function adoptUnrevised() {
    const key = workspace.key("cases");
    const kept = local.get(key);
    if (kept?.saved === false) draft.edit(merge("[]", JSON.stringify(kept.cases), draft.source));
    local.set(key, null);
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
      if (!field.value.trim()) return;
      toast("Removed the case.", "Undo", () => {
        append(field.value);
        changed();
      });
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
  adoptUnrevised();
  follow();
  number();
  keepSaved(workspace, draft);

  list.addEventListener("input", changed);
  workspace.on("keep-case", (args) => keep(args) && toast("Kept among your cases. Every Run now tries it."));
  $("#add-case").addEventListener("click", () => append("").focus());

  return {
    /** Every case to run. Blank rows go, so that the numbers on show are the judge's. */
    all() {
      if (typed().length < fields().length) show(typed());
      return [...examples.map(({ args }) => args), ...typed()];
    },

    keep,
  };
}
