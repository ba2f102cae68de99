// What the help bundle takes from the editor's, since a page must hold one copy of CodeMirror's core.
// build.js fails if a name is missing here.
export { getIndentUnit, indentRange, indentUnit, syntaxTree } from "@codemirror/language";
export {
  Annotation,
  CharCategory,
  codePointAt,
  codePointSize,
  combineConfig,
  EditorSelection,
  Facet,
  fromCodePoint,
  MapMode,
  Prec,
  RangeSet,
  RangeSetBuilder,
  RangeValue,
  StateEffect,
  StateField,
  Text,
  Transaction,
} from "@codemirror/state";
export {
  activateHover,
  Decoration,
  Direction,
  EditorView,
  GutterMarker,
  getPanel,
  getTooltip,
  gutter,
  hoverTooltip,
  keymap,
  logException,
  showPanel,
  showTooltip,
  ViewPlugin,
  WidgetType,
} from "@codemirror/view";
