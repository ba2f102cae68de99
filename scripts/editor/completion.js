// The list of suggestions. It opens with nothing chosen, and takes no key but Down until something is.
import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  moveCompletionSelection,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { suggest } from "./suggestions.js";

const keys = Prec.highest([
  keymap.of([
    { key: "Ctrl-Space", run: startCompletion },
    { mac: "Alt-i", run: startCompletion },
    { key: "ArrowDown", run: moveCompletionSelection(true) },
    { key: "ArrowUp", run: (view) => selectedCompletion(view.state) !== null && moveCompletionSelection(false)(view) },
    { key: "Enter", run: acceptCompletion },
    { key: "Tab", run: acceptCompletion },
  ]),
  // Escape goes on to do its usual work, which is to end Vim's insert mode or to let Tab leave.
  EditorView.domEventHandlers({ keydown: ({ key }, view) => void (key === "Escape" && closeCompletion(view)) }),
]);

/**
 * @param {() => Promise<import("./vocabulary.js").Vocabulary>} vocabulary
 * @param {() => boolean} isInserting False while keys are Vim's commands.
 */
export function completion(vocabulary, isInserting) {
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  async function source({ state, pos, explicit }) {
    if (!isInserting()) return null;
    const found = suggest(state.doc.toString(), pos, await vocabulary(), explicit);
    if (!found) return null;
    // After a finished word, Down is more likely meant for the cursor.
    const typed = state.sliceDoc(found.from, pos);
    const isFinished = found.options.some(({ label }) => label === typed);
    if (isFinished && !explicit) return null;
    const start = typed.slice(0, 1).toLowerCase();
    const options = found.options.filter(({ label }) => label.toLowerCase().startsWith(start));
    return { from: found.from, options };
  }
  return [autocompletion({ override: [source], selectOnOpen: false, defaultKeymap: false, icons: false }), keys];
}
