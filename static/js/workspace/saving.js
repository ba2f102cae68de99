// The moments at which every Draft is saved, or catches up with the server.

/**
 * @param {ReturnType<typeof import("./core.js").createWorkspace>} workspace
 * @param {import("./draft.js").Draft} draft
 */
export function keepSaved(workspace, draft) {
  const save = () => draft.save();
  workspace.on("return", () => draft.sync());
  workspace.on("save", (/** @type {Promise<void>[]} */ waits) => waits.push(save()));
  workspace.shortcut("s", { everywhere: true }, save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => {
    if (!draft.saved && !draft.backedUp) event.preventDefault();
  });
}
