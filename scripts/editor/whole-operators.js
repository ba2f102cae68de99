// Keeps an operator such as -> or -= on one row: browsers would wrap after its hyphen, as in prose.
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";

const operators = new MatchDecorator({
  regexp: /[-+*/%&|^<>=!?:]{2,3}|-\w/g,
  decoration: Decoration.mark({ class: "cm-unbroken" }),
});

export const wholeOperators = [
  ViewPlugin.define(
    (view) => ({
      marks: operators.createDeco(view),
      /** @param {import("@codemirror/view").ViewUpdate} update */
      update(update) {
        this.marks = operators.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  ),
  EditorView.theme({ ".cm-unbroken": { whiteSpace: "pre" } }),
];
