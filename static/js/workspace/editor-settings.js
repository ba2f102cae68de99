// The editor's settings, its switch for help, and formatting. The settings are kept in the browser.
//
// A page forces help off with the attribute `data-no-help` on any element around the editor, such as <body>.
// It may be set and removed at any time.
import { api } from "../lib/api.js";
import { local } from "../lib/storage.js";
import { toast } from "../lib/toast.js";

const KEY = "editor";
/** @type {Record<string, string>} */
const OUTCOMES = {
  unchanged: "The code is already formatted.",
  invalid: "The code has a syntax error, so it was not formatted.",
  overtaken: "The code changed in the meantime, so it was not formatted.",
  failed: "The formatter could not be run. Check that Knight School is running, then try again.",
  off: "Help is off, and formatting is part of it.",
};

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {ReturnType<typeof import("./core.js").createWorkspace>} workspace */
export function setUp({ editor }) {
  const [size, indent, wrap, help] = ["size", "indent", "wrap", "help"].map((name) => control(`editor-${name}`));
  const holder = control("editor");

  /** @type {Promise<unknown> | null} */
  let names = null;
  function askNames() {
    names ??= api("GET", "/languages/python/names", undefined).catch((error) => {
      names = null;
      throw error;
    });
    return names;
  }

  let wantsHelp = true;
  function apply() {
    help.disabled = holder.closest("[data-no-help]") !== null;
    help.checked = wantsHelp && !help.disabled;
    control("editor-help-forced").hidden = !help.disabled;
    control("format").disabled = !help.checked;
    editor.configure({ size: Number(size.value), indent: Number(indent.value), wrap: wrap.checked });
    editor.setHelp(help.checked ? askNames : null);
  }

  /** @param {{ size?: unknown, indent?: unknown, wrap?: unknown, help?: unknown } | null} kept */
  function restore(kept) {
    for (const [select, value] of /** @type {const} */ ([
      [size, kept?.size],
      [indent, kept?.indent],
    ])) {
      select.value = String(value);
      select.value ||= select.querySelector("[selected]")?.getAttribute("value") ?? "";
    }
    wrap.checked = kept?.wrap !== false;
    wantsHelp = kept?.help !== false;
    apply();
  }
  restore(local.get(KEY));
  local.watch(KEY, restore);
  new MutationObserver(apply).observe(document, { subtree: true, attributeFilter: ["data-no-help"] });

  control("editor-settings").addEventListener("change", ({ target }) => {
    if (target === help) wantsHelp = help.checked;
    local.set(KEY, { size: size.value, indent: indent.value, wrap: wrap.checked, help: wantsHelp });
    apply();
  });

  async function format() {
    const outcome = help.checked ? await editor.format().catch(() => "failed") : "off";
    if (outcome in OUTCOMES) toast(OUTCOMES[outcome], undefined, undefined);
  }
  control("format").addEventListener("click", () => {
    control("editor-settings").hidePopover();
    editor.focus();
    format();
  });
  holder.addEventListener("keydown", (event) => {
    // On a Mac, Option turns the letter into another character.
    const isF = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "f" : event.code === "KeyF";
    if (!isF || !event.altKey || !event.shiftKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) format();
  });
}
