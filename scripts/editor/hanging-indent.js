// Starts the rest of a wrapped line just right of its indentation, so that blocks keep their shape.
import { countColumn, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";

// Half a level, which cannot be taken for a nested statement.
const HANG = 2;

function hang(text, tabSize) {
  const indent = countColumn(text, tabSize, text.search(/\S|$/));
  // Tab stops are measured from the hanging edge, so with tabs it has to fall on one.
  const columns = text.includes("\t") ? (Math.floor(indent / tabSize) + 1) * tabSize : indent + HANG;
  return Decoration.line({ attributes: { style: `--hang: min(${columns}ch, 40vw)` } });
}

function decorate({ state, viewport }) {
  const lines = new RangeSetBuilder();
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    lines.add(from, from, hang(text, state.tabSize));
    at = to + 1;
  }
  return lines.finish();
}

export const hangingIndent = [
  ViewPlugin.define(
    (view) => ({
      lines: decorate(view),
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) this.lines = decorate(view);
      },
    }),
    { decorations: ({ lines }) => lines },
  ),
  EditorView.theme({
    ".cm-line": { paddingLeft: "calc(6px + var(--hang, 0px))", textIndent: "calc(-1 * var(--hang, 0px))" },
  }),
];
