// Completion, marks and formatting. This is a bundle of its own, which lazy-help.js loads.
import { getIndentUnit, indentRange } from "@codemirror/language";
import { linter, nextDiagnostic } from "@codemirror/lint";
import { EditorView, keymap } from "@codemirror/view";
import { completion } from "./completion.js";
import { askRuff } from "./ruff.js";
import { cpp, java, python } from "./vocabulary.js";

/** @typedef {() => Promise<import("./vocabulary.js").PythonNames>} AskNames */

const PAUSE_MS = 750;
const NO_NAMES = { keywords: [], names: [], members: {} };
/** @type {Record<string, import("./vocabulary.js").Vocabulary | undefined>} */
const VOCABULARIES = { java, cpp };

const look = EditorView.theme({
  ".cm-tooltip": {
    background: "var(--surface)",
    color: "var(--text)",
    border: "1px solid var(--border-strong)",
    borderRadius: "4px",
    boxShadow: "var(--shadow)",
    overflow: "hidden",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-mono)", minWidth: "12em", maxHeight: "12.2em" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.15em var(--space-2)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
  ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "700" },
  ".cm-lintRange-error": {
    backgroundImage: "none",
    textDecoration: "underline wavy var(--bad)",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "0.2em",
  },
  ".cm-lintPoint:after": { borderBottomColor: "var(--bad)" },
  ".cm-diagnostic-error": { borderLeftColor: "var(--bad)", fontFamily: "var(--font)" },
});

/**
 * A fault at the end of a line, or in its indentation, is moved to where it can be seen.
 * @param {import("@codemirror/state").Text} doc
 * @param {import("./python-checks.js").Fault} fault
 * @returns {import("@codemirror/lint").Diagnostic}
 */
function mark(doc, { message, start, end }) {
  let line = doc.line(Math.min(start.row, doc.lines));
  let from = line.from + start.column - 1;
  let to = end.row === start.row ? line.from + end.column - 1 : line.to;
  while (!line.text.trim() && line.number > 1) line = doc.line(line.number - 1);
  from = Math.max(line.from, Math.min(from, line.to - 1));
  to = Math.min(line.to, Math.max(to, from + 1));
  return { from, to, message, severity: "error" };
}

/** @param {AskNames} askNames */
function pythonMarks(askNames) {
  /** @param {EditorView} view */
  async function faults({ state: { doc } }) {
    try {
      const found = await askRuff("check", { source: doc.toString(), names: (await askNames()).names });
      return found.map((fault) => mark(doc, fault));
    } catch {
      // The server is away. Marks come back with it, and until then none is better than a wrong one.
      return [];
    }
  }
  return [linter(faults, { delay: PAUSE_MS }), keymap.of([{ key: "F8", run: nextDiagnostic }])];
}

/**
 * @param {string} language
 * @param {AskNames} askNames
 * @param {() => boolean} isInserting
 */
export function extensions(language, askNames, isInserting) {
  if (language === "python") {
    const vocabulary = async () => python(await askNames().catch(() => NO_NAMES));
    return [look, completion(vocabulary, isInserting), pythonMarks(askNames)];
  }
  const vocabulary = VOCABULARIES[language];
  return vocabulary ? [look, completion(async () => vocabulary, isInserting)] : [];
}

/**
 * The place in `after` that has as many printed characters before it as `cursor` has in `before`.
 * @param {string} before
 * @param {number} cursor
 * @param {string} after
 */
function samePlace(before, cursor, after) {
  let left = before.slice(0, cursor).replace(/\s/g, "").length;
  let at = 0;
  for (; left > 0 && at < after.length; at++) if (/\S/.test(after[at])) left--;
  return at;
}

/**
 * The change that formats Python or indents another language, or null if the code has a syntax error.
 * @param {import("@codemirror/state").EditorState} state
 * @param {string} language
 * @returns {Promise<import("@codemirror/state").TransactionSpec | null>}
 */
export async function formatting(state, language) {
  if (language !== "python") return { changes: indentRange(state, 0, state.doc.length) };
  const source = state.doc.toString();
  const insert = await askRuff("format", { source, indent: getIndentUnit(state) });
  if (insert === null) return null;
  if (insert === source) return {};
  const anchor = samePlace(source, state.selection.main.head, insert);
  return { changes: { from: 0, to: source.length, insert }, selection: { anchor } };
}
