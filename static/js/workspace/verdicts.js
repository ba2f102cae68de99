// Turns the judge's results into elements.
import { $, clone, onPress } from "../lib/dom.js";
import { capital, count, shortInput, shortValue, showCpu, showMemory, showValue } from "../lib/format.js";
import { present } from "./console.js";
import { offerLine } from "./failing-line.js";
import { fillInput, offerWhole } from "./values.js";

export function label({ verdict, cancelled }) {
  if (cancelled) return "Cancelled";
  return verdict ? capital(verdict.replaceAll("_", " ")) : "Judging…";
}

export function tone({ verdict }) {
  if (verdict === "accepted") return "good";
  return !verdict || verdict === "judge_error" ? "neutral" : "bad";
}

export function facts({ verdict, passed, total, cpu_ms, peak_kb }) {
  if (verdict === "judge_error") return "Not counted as an attempt";
  if (!verdict || verdict === "compile_error") return "";
  // Judging stops at the first failure, so a count of passes would read as a score.
  if (verdict !== "accepted") return `Stopped at case ${(passed + 1).toLocaleString("en")} of ${total.toLocaleString("en")}`;
  return `${passed.toLocaleString("en")} of ${count(total, "case")} passed · ${showCpu(cpu_ms)} CPU · ${showMemory(peak_kb)}`;
}

/** An answer that is a list is written as the statement writes it, with `null` in a tree. */
const spelling = (expected, language) => (Array.isArray(expected) ? null : language);

/** What cannot be written as a value, such as a list that loops, comes in the message's own words. */
const isDescribed = (got, message) => typeof got === "string" && message?.includes(` ${got}, but the answer must be `);

/** One case as text. Code that crashed or was stopped returned nothing, which is not null. */
function caseValues(workspace, { args, expected, got, stdout, message }, verdict, language) {
  const returned = isDescribed(got, message) ? got : shortValue(got, spelling(expected, language));
  return {
    input: args && shortInput(workspace.problem.parameters, args),
    expected: shortValue(expected, spelling(expected, language)),
    got: got === null && !["accepted", "wrong_answer"].includes(verdict) ? "—" : returned,
    stdout,
  };
}

/** The message that says no more than the Expected and Got beside it. */
const plainMismatch = ({ expected, got }) => `Expected ${showValue(expected)}, but your code returned ${showValue(got)}.`;

/** The message without that opening, if it goes on to say where the answers differ. */
function beyondMismatch(failure) {
  const opening = `${plainMismatch(failure)} `;
  return failure.message?.startsWith(opening) ? failure.message.slice(opening.length) : failure.message;
}

function fillCase({ problem: { parameters } }, element, { args, expected, got, shrunk_from }, language) {
  const slot = (name) => $(`[data-slot=${name}]`, element);
  fillInput(slot("input"), parameters, args);
  offerWhole(slot("expected"), expected, spelling(expected, language), "expected answer");
  offerWhole(slot("got"), got, spelling(expected, language), "answer returned");
  if (shrunk_from && slot("shrunk")) fillInput(slot("shrunk"), parameters, shrunk_from, "original input");
}

function build(workspace, result, code, values) {
  const line = result.failure?.line;
  const element = clone("result-verdict", { ...values, line: line && `Go to line ${line}` });
  $(".verdict", element).dataset.tone = tone(result);
  $(".message", element)?.classList.toggle("listing", values.message.includes("\n"));
  if (line) offerLine(workspace, $("[data-action=line]", element), line, code);
  if (values.input) fillCase(workspace, element, result.failure, code.language);
  workspace.editor.markLine(workspace.isInEditor(code) ? line : null);
  return element;
}

export const summary = (values) => [values.title, values.facts, values.message, values.diagnosis].filter(Boolean).join(". ");

function show(workspace, element, result, values) {
  present(element, summary(values));
  workspace.emit("result", { element, result });
}

/** A verdict with its failure and notes, and the texts in it. `heading` has its title and facts. */
export function buildVerdict(workspace, result, code, heading) {
  const failure = result.cancelled ? null : result.failure;
  const values = {
    ...heading,
    ...(failure && { message: beyondMismatch(failure), diagnosis: failure.diagnosis, shrunk: Boolean(failure.shrunk_from) }),
    ...(failure && caseValues(workspace, failure, result.verdict, code.language)),
  };
  const element = build(workspace, result, code, values);
  if (failure) $(".message", element)?.classList.toggle("visually-hidden", failure.message === plainMismatch(failure));
  onPress($("[data-action=load]", element), () => workspace.emit("run-case", failure.args));
  element.append(...result.notes.map((note) => clone("result-note", { note })));
  return { element, values };
}

export function presentSubmission(workspace, submission) {
  const heading = { title: label(submission), facts: facts(submission) };
  const { element, values } = buildVerdict(workspace, submission, submission, heading);
  show(workspace, element, submission, values);
}

export function presentCancelled(workspace, code) {
  const result = { cancelled: true };
  present(build(workspace, result, code, { title: label(result) }), label(result));
}

export function presentRun(workspace, run, code) {
  const passed = run.cases.filter(({ verdict }) => verdict === "accepted").length;
  const isRight = run.verdict === "accepted";
  // Code that never reached a case has one thing wrong with it, not one per case.
  const hasCases = run.cases.length > 0 && (isRight || Boolean(run.failure?.args)) && run.verdict !== "compile_error";
  const values = {
    title: isRight ? "Run passed" : label(run),
    facts: hasCases ? `${passed} of ${count(run.cases.length, "case")} passed${isRight ? " · Submit to try the full suite" : ""}` : "",
    ...(!hasCases && { message: run.failure?.message, stdout: run.failure?.stdout }),
    diagnosis: run.failure?.diagnosis,
  };
  const element = build(workspace, run, code, values);
  if (hasCases) {
    const table = clone("run-table");
    table.append(...run.cases.map((result, index) => runRow(workspace, result, run.cases[index - 1], code.language)));
    table.classList.toggle("stacked", Boolean($("[data-label] > code:not(.unbroken)", table)));
    element.append(table);
  }
  show(workspace, element, run, values);
  $("tbody:has([data-tone=bad])", element)?.scrollIntoView({ block: "nearest" });
}

function runRow(workspace, result, previous, language) {
  const values = caseValues(workspace, result, result.verdict, language);
  // The pane is small, so leave out what the columns or the row above already say.
  const said = [previous?.message, plainMismatch(result)];
  const row = clone("run-case", {
    ...values,
    verdict: result.verdict === "accepted" ? "Passed" : label(result),
    message: said.includes(result.message) ? null : beyondMismatch(result),
  });
  fillCase(workspace, row, result, language);
  $(".verdict", row).dataset.tone = tone(result);
  $(".message", row)?.classList.toggle("listing", result.message.includes("\n"));
  return row;
}
