// Lists, under a crash's message, the variables of the function that crashed.
import { $, clone } from "../lib/dom.js";

/** @param {import("./replay.js").Workspace} workspace */
export function setUp(workspace) {
  workspace.on("result", ({ element, result }) => {
    const variables = Object.entries(result.failure?.variables ?? {});
    const message = $("tbody:has([data-tone=bad]) .message", element) ?? $(".message", element);
    if (!variables.length || !message) return;
    const list = clone("crash-variables");
    $("ul", list).append(...variables.map(([name, text]) => clone("replay-variable", { name, text })));
    message.after(list);
  });
}
