// Marks the line that a failure points at, until the code is next edited.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

export const markLine = StateEffect.define();

const mark = Decoration.line({ class: "cm-failing-line" });

export const failingLine = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const effect = change.effects.find((each) => each.is(markLine));
    if (!effect) return change.docChanged ? Decoration.none : marks;
    if (effect.value === null) return Decoration.none;
    return Decoration.set(mark.range(change.state.doc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
