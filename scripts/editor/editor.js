// The little of CodeMirror that the pages need, behind an interface of plain strings.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { bracketMatching, getIndentUnit, indentOnInput, indentUnit } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, countColumn, EditorState } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { getCM, vim } from "@replit/codemirror-vim";
import { failingLine, markLine } from "./failing-line.js";
import { hangingIndent } from "./hanging-indent.js";
import { lazyHelp } from "./lazy-help.js";
import { MODES } from "./modes.js";
import { pythonIndent } from "./python-indent.js";
import { theme } from "./theme.js";
import { wholeOperators } from "./whole-operators.js";

export { highlight } from "./highlight.js";
export * from "./shared.js";

// How long after Escape a Tab still leaves the editor.
const ESCAPE_MS = 2000;
const MARGIN_PX = 40;

function indent(view) {
  const { selection, doc } = view.state;
  if (selection.ranges.some((range) => !range.empty)) return indentMore(view);
  const { head } = selection.main;
  const column = countColumn(doc.sliceString(doc.lineAt(head).from, head), view.state.tabSize);
  const width = getIndentUnit(view.state);
  const spaces = " ".repeat(width - (column % width));
  view.dispatch(view.state.replaceSelection(spaces), { scrollIntoView: true, userEvent: "input" });
  return true;
}

// CodeMirror's own way scrolls the page too, and on a phone that takes the result out of view.
function scrollTo(view, line) {
  const { top, bottom } = view.lineBlockAt(line.from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  view.scrollDOM.scrollTop = Math.min(Math.max(scrollTop, bottom + MARGIN_PX - clientHeight), top - MARGIN_PX);
}

// Left to itself, Chromium types over highlighted text by adding inline styles, which the
// Content-Security-Policy blocks and reports.
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, isComposing, data }, view) {
    const { from, to } = view.state.selection.main;
    if (inputType !== "insertText" || isComposing || !data || from === to) return false;
    const insert = () =>
      view.state.update(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input.type" });
    const handled = view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, insert));
    if (!handled) view.dispatch(insert());
    return true;
  },
});

export function createEditor({ parent, nonce, attributes, onChange }) {
  const keys = new Compartment();
  let vimKeys = [];
  const watchers = [];
  const tellWatchers = () => watchers.forEach((watcher) => watcher());
  const view = new EditorView({ parent, extensions: EditorView.cspNonce.of(nonce) });
  const layout = new Compartment();
  let chosenLayout = [];
  const help = lazyHelp(view, () => getCM(view)?.state.vim?.insertMode ?? true);

  // Vim swallows Escape, and with it CodeMirror's own way out for the keyboard. An Escape that
  // only ends insert or visual mode is not a wish to leave.
  view.dom.addEventListener(
    "keydown",
    (event) => {
      const mode = getCM(view)?.state.vim;
      if (event.key === "Escape" && mode && !mode.insertMode && !mode.visualMode) view.setTabFocusMode(ESCAPE_MS);
    },
    { capture: true },
  );

  const extensions = (language) => [
    keys.of(vimKeys),
    EditorView.cspNonce.of(nonce),
    EditorView.contentAttributes.of(attributes),
    EditorState.allowMultipleSelections.of(true),
    layout.of(chosenLayout),
    help.extension(language),
    language === "python" ? pythonIndent : [],
    wholeOperators,
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    highlightSelectionMatches(),
    drawSelection(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    typeOverSelection,
    failingLine,
    theme,
    MODES[language]?.() ?? [],
    keymap.of([
      ...closeBracketsKeymap,
      // Mod-Enter belongs to the page, where it runs the code.
      ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
      ...searchKeymap,
      ...historyKeymap,
      { key: "Tab", run: indent, shift: indentLess },
    ]),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
    EditorView.updateListener.of((update) => update.docChanged && tellWatchers()),
  ];

  return {
    text: () => view.state.doc.toString(),
    focus: () => view.focus(),

    /** Calls `watcher` whenever the text is another: after an edit, and after `open`. */
    watch: (watcher) => void watchers.push(watcher),

    /** Starts afresh: no undo history, and no call to onChange. */
    open(text, language) {
      view.setState(EditorState.create({ doc: text, extensions: extensions(language) }));
      tellWatchers();
    },

    /** Replaces the text as one step that can be undone. */
    replace(text) {
      const insert = view.state.toText(text);
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        selection: { anchor: Math.min(view.state.selection.main.head, insert.length) },
        annotations: isolateHistory.of("full"),
      });
    },

    /** `size` is the font's, as a percentage of the usual, and `indent` is a number of spaces. */
    configure({ size, indent, wrap }) {
      chosenLayout = [
        EditorView.editorAttributes.of({ style: `--code-scale: ${size / 100}` }),
        indentUnit.of(" ".repeat(indent)),
        wrap ? [EditorView.lineWrapping, hangingIndent] : [],
      ];
      view.dispatch({ effects: layout.reconfigure(chosenLayout) });
      view.requestMeasure();
    },

    /** Turns help on, given a function that fetches Python's names. Null turns it off. */
    setHelp: help.set,
    format: help.format,

    setVim(on) {
      vimKeys = on ? vim({ status: true }) : [];
      view.dispatch({ effects: keys.reconfigure(vimKeys) });
    },

    /** Marks a line, counted from 1, and scrolls the editor to it. Null clears the mark. */
    markLine(number) {
      const line = number ? view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines))) : null;
      view.dispatch({ effects: markLine.of(line && line.number) });
      if (line) scrollTo(view, line);
    },

    goToLine(number) {
      const line = view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
      view.dispatch({ selection: { anchor: line.to }, scrollIntoView: true });
      view.focus();
    },
  };
}
