// One text that must not be lost. Each change goes to the browser's storage at once, which other
// tabs follow, and to the server soon after, where revisions keep it from overwriting unseen work.
import { local } from "../lib/storage.js";

const QUIET_MS = 500;
const RETRY_MS = 2000;
const PATIENCE_MS = 10_000;
// Browsers refuse to keep a request of 64 KiB alive past its page.
const KEEPALIVE_BYTES = 60_000;

export class Draft {
  /** The server's version, while it and this one both hold changes. */
  conflict = null;
  /** Why the last save failed. */
  error = null;
  /** Whether the browser's storage took the last change. */
  backedUp = true;

  // `sent` is text whose fate is unknown. It is sent again before anything newer, so that a save
  // whose answer was lost is recognised as ours and not taken for a conflict. `base` is the text
  // of `revision`, kept only for `merge`.
  #state;
  #timer = null;
  #saving = null;
  #options;

  /**
   * `stored` is the server's {source, revision}, and `call(method, body, options)` reaches it.
   * `onChange` hears of every change of text or state. With `merge(base, mine, theirs)`, changes
   * on both sides are joined and never make a conflict.
   */
  constructor({ stored, ...options }) {
    this.#options = options;
    const kept = local.get(options.key);
    // A save that lands while the next page is loading makes that page older than the storage.
    const pageIsBehind = kept?.revision > stored.revision;
    if (kept?.saved === false) {
      this.#state = kept;
      if (!pageIsBehind) this.#reconcile(stored);
      this.#saveIn(0);
    } else if (pageIsBehind) {
      this.#state = kept;
      this.#confirm();
    } else {
      this.#state = this.#clean(stored);
    }
    local.watch(options.key, (state) => this.#follow(state));
  }

  get source() {
    return this.#state.source;
  }

  get saved() {
    return this.#state.saved;
  }

  edit(source) {
    if (source === this.source) return;
    this.#set({ source, saved: false });
    this.#saveIn(QUIET_MS);
  }

  /** Resolves once the text as it is now has been tried, even if an older one is on its way. */
  async save() {
    if (this.#saving) await this.#saving;
    if (this.saved || this.conflict) return;
    this.#saving ??= this.#send();
    await this.#saving;
  }

  async #send() {
    this.#set({ sent: this.#state.sent ?? this.source });
    const body = { source: this.#state.sent, revision: this.#state.revision };
    try {
      const keepalive = new Blob([JSON.stringify(body)]).size < KEEPALIVE_BYTES;
      const stored = await this.#options.call("PUT", body, { keepalive, signal: AbortSignal.timeout(PATIENCE_MS) });
      this.error = null;
      // Another tab may have moved on meanwhile.
      if (this.#state.revision === body.revision) this.#acknowledge(body.source, stored.revision);
    } catch (error) {
      const current = error.body?.current;
      this.error = current ? null : error;
      if (current && this.#state.revision === body.revision) this.#reconcile(current);
      else if (!current && !error.passing) this.#set({ sent: null });
    }
    this.#saving = null;
    if (this.error?.passing) this.#saveIn(RETRY_MS);
    else if (!this.error || this.source !== body.source) this.#saveIn(QUIET_MS);
    this.#options.onChange();
  }

  /** Catches up with what another browser saved, or saves what a closed tab left behind. */
  async sync() {
    if (!this.saved) return this.save();
    const before = this.#state;
    const stored = await this.#options.call("GET").catch(() => null);
    if (!stored || this.#state !== before || stored.revision === before.revision) return;
    if (stored.source === null) this.#state = { ...before, revision: stored.revision };
    else this.#state = this.#clean(stored);
    this.#options.onChange();
  }

  keepMine() {
    const { revision } = this.conflict;
    this.conflict = null;
    this.#set({ revision, sent: null });
    this.save();
  }

  takeTheirs() {
    const theirs = this.#clean(this.conflict);
    this.conflict = null;
    this.#set(theirs);
  }

  /** The storage is also ahead of a server that has since been given other data. */
  async #confirm() {
    const before = this.#state;
    const stored = await this.#options.call("GET").catch(() => null);
    if (stored && this.#state === before) this.#set(this.#clean(stored));
  }

  #clean({ source, revision }) {
    return { source: source ?? this.#options.blank, ...this.#basedOn(source, revision), saved: true };
  }

  #basedOn(source, revision) {
    return { revision, sent: null, ...(this.#options.merge && { base: source }) };
  }

  #acknowledge(source, revision) {
    this.#set({ ...this.#basedOn(source, revision), saved: source === this.source });
  }

  /** Squares unsaved text with what the server holds. */
  #reconcile(stored) {
    const { source, sent, revision, base } = this.#state;
    const { merge } = this.#options;
    if (stored.revision === revision) return;
    if (![null, source, sent].includes(stored.source)) {
      if (!merge) return void (this.conflict = stored);
      this.#state = { ...this.#state, source: merge(base, source, stored.source) };
    }
    this.#acknowledge(stored.source, stored.revision);
  }

  /** The tab that was typed in saves first. This one steps in if that tab was closed too soon. */
  #follow(state) {
    if (!state) return;
    this.#saveIn(RETRY_MS);
    if (state.revision !== this.#state.revision) this.conflict = null;
    this.error = null;
    this.#state = state;
    this.#options.onChange();
  }

  #set(changes) {
    this.#state = { ...this.#state, ...changes };
    this.backedUp = local.set(this.#options.key, this.#state);
    // The constructor's caller is not ready to hear yet.
    queueMicrotask(this.#options.onChange);
  }

  #saveIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), ms);
  }
}

/** The editor and text boxes keep only \n, so other line ends would look like an edit. */
export const asEdited = (source) => source.replace(/\r\n?/g, "\n");

/** How safe a Draft's text is, in a few words. */
export function describe({ saved, conflict, error, backedUp }) {
  if (saved) return "Saved";
  if (conflict || (error && !backedUp)) return "Not saved";
  return error ? "Kept in this browser" : "Saving…";
}

/** Why a Draft is not saved, if something went wrong. `noun` is what its text is called. */
export function explain({ saved, error, backedUp }, noun) {
  if (saved || !error) return null;
  const kept = backedUp ? `Your ${noun} is kept in this browser` : `Keep this tab open: your ${noun} is only here`;
  if (error.status === 0) return `The server is not answering. ${kept}, and will be saved when it is back.`;
  return `${error.message} ${kept}.`;
}
