// Asks Ruff for Python's faults and layout. It runs in ruff-worker.js.
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-web";

/** @typedef {{ row: number, column: number }} Place Both are counted from 1. */
/** @typedef {{ message: string, start: Place, end: Place }} Fault */

// Undefined names, and the errors that Python finds only after parsing, such as a stray `break`.
const RULES = ["F701", "F702", "F706", "F821", "F823", "PLE0117"];

/**
 * @template T
 * @param {object} settings
 * @param {(ruff: Workspace) => T} use
 */
function withRuff(settings, use) {
  const ruff = new Workspace(settings, PositionEncoding.Utf16);
  try {
    return use(ruff);
  } finally {
    ruff.free();
  }
}

/**
 * A method that is not written yet is no fault, and must not hide the faults of the others.
 * @param {string} source
 */
function fillEmptyMethods(source) {
  const code = source.split("\n").map((text) => ({ text, indent: text.search(/\S/) }));
  const lines = code.filter(({ text, indent }) => indent >= 0 && text[indent] !== "#");
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    const header = line.text.split("#")[0].trimEnd();
    const isEmpty = !next || (next.indent <= line.indent && /^(?:def |class |@)/.test(next.text.trimStart()));
    if (isEmpty && header.startsWith("def ", line.indent) && header.endsWith(":")) line.text = `${header} pass`;
  }
  return code.map(({ text }) => text).join("\n");
}

/**
 * @param {{ source: string, names: string[] }} request `names` need no import.
 * @returns {Fault[]}
 */
export function check({ source, names }) {
  // The newest grammar, so that nothing that the judge's Python accepts is marked.
  const settings = { "target-version": "py314", builtins: names, lint: { select: RULES } };
  /** @type {import("@astral-sh/ruff-wasm-web").Diagnostic[]} */
  const found = withRuff(settings, (ruff) => ruff.check(fillEmptyMethods(source)));
  // The errors that follow a syntax error are mostly its echoes.
  const syntax = found.find(({ code }) => code === "invalid-syntax");
  return (syntax ? [syntax] : found).map(({ message, start_location, end_location }) => ({
    message: message.replaceAll("`", "'"),
    start: start_location,
    end: end_location,
  }));
}

/**
 * Null if the source has a syntax error.
 * @param {{ source: string, indent: number }} request
 */
export function format({ source, indent }) {
  // The oldest grammar, so that the result runs on every Python that the source did.
  const settings = { "target-version": "py311", "indent-width": indent, format: { "quote-style": "preserve" } };
  return withRuff(settings, (ruff) => {
    try {
      return ruff.format(source);
    } catch {
      return null;
    }
  });
}
