// Colours come from static/css/tokens.css, so the editor follows the page's theme.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags as t } from "@lezer/highlight";

export const syntax = HighlightStyle.define([
  { tag: [t.keyword, t.self, t.meta], color: "var(--code-keyword)" },
  { tag: [t.string, t.character], color: "var(--code-string)" },
  { tag: [t.number, t.bool, t.null], color: "var(--code-number)" },
  { tag: t.comment, color: "var(--code-comment)", fontStyle: "italic" },
  {
    tag: [t.function(t.variableName), t.function(t.propertyName), t.function(t.definition(t.variableName))],
    color: "var(--code-function)",
  },
  { tag: [t.typeName, t.className, t.definition(t.className)], color: "var(--code-type)" },
]);

const tint = (colour, percent) => `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

const chrome = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", fontSize: "calc(0.84rem * var(--code-scale, 1))" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.55" },
  ".cm-content": { padding: "var(--space-2) 0" },
  ".cm-cursor, .cm-dropCursor": { borderLeft: "2px solid var(--accent)" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 var(--space-3)", minWidth: "2.75rem" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { background: tint("--accent", 6) },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: "var(--selection)",
  },
  ".cm-selectionMatch, &.cm-focused .cm-matchingBracket": { background: tint("--accent", 18) },
  ".cm-searchMatch": { background: tint("--warn", 25) },
  ".cm-line.cm-failing-line, &.cm-focused .cm-line.cm-failing-line": {
    background: "var(--bad-soft)",
    boxShadow: "inset 3px 0 var(--bad)",
  },
  ".cm-panels": { background: "var(--surface-2)", color: "var(--text)", zIndex: "1" },
  ".cm-panels-bottom": { borderTop: "1px solid var(--border)" },
  ".cm-panels input, .cm-button": { color: "var(--text)" },
  ".cm-button, .cm-textfield": {
    background: "var(--surface)",
    border: "1px solid var(--border-strong)",
    borderRadius: "4px",
    fontSize: "var(--text-xs)",
  },
});

export const theme = [chrome, syntaxHighlighting(syntax)];
