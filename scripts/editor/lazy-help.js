// Loads help.js when the learner first types or formats, so that opening a problem costs nothing more.
import { isolateHistory } from "@codemirror/commands";
import { Compartment, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const RETRY_MS = 10_000;

/**
 * @param {EditorView} view
 * @param {() => boolean} isInserting False while keys are Vim's commands.
 */
export function lazyHelp(view, isInserting) {
  const slot = new Compartment();
  /** @type {import("./help.js").AskNames | null} Null while help is off. */
  let askNames = null;
  /** @type {typeof import("./help.js") | undefined} */
  let help;
  /** @type {Promise<typeof import("./help.js")> | null} */
  let loading = null;
  let failedAt = 0;
  let language = "";

  const current = () => (askNames && help ? help.extensions(language, askNames, isInserting) : []);
  const refresh = () => view.dispatch({ effects: slot.reconfigure(current()) });

  function load() {
    // Browsers remember that an import failed, so another try needs another address.
    const address = `./editor-help.js${failedAt ? `?after=${failedAt}` : ""}`;
    loading ??= import(address).then(
      (loaded) => {
        help = loaded;
        refresh();
        return loaded;
      },
      (error) => {
        loading = null;
        failedAt = Date.now();
        throw error;
      },
    );
    return loading;
  }

  const loadOnTyping = EditorView.updateListener.of(({ docChanged, transactions }) => {
    const typed = docChanged && transactions.some((each) => each.annotation(Transaction.userEvent));
    if (typed && askNames && Date.now() - failedAt > RETRY_MS) load().catch(() => {});
  });

  return {
    /** @param {string} name */
    extension(name) {
      language = name;
      return [slot.of(current()), loadOnTyping];
    },

    /** @param {import("./help.js").AskNames | null} ask */
    set(ask) {
      if (ask === askNames) return;
      askNames = ask;
      refresh();
    },

    /** @returns {Promise<"formatted" | "unchanged" | "invalid" | "overtaken">} */
    async format() {
      const { state } = view;
      const change = await (await load()).formatting(state, language);
      if (view.state.doc !== state.doc) return "overtaken";
      if (!change) return "invalid";
      view.dispatch(change, { annotations: isolateHistory.of("full"), scrollIntoView: true });
      return view.state.doc.eq(state.doc) ? "unchanged" : "formatted";
    },
  };
}
