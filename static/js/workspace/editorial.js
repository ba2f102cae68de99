// The editorial: locked, unlocked or read. Reading it can change a rating, so it takes a click.
import { $, onPress } from "../lib/dom.js";
import { isShown, onShown } from "../lib/tabs.js";
import { toast } from "../lib/toast.js";
import { addListingTabs, showListings } from "./listings.js";
import { showProse } from "./prose.js";

export function setUp(workspace) {
  const text = $("#editorial");
  const state = () => workspace.problem.study.editorial;
  let failed = false;

  function show() {
    const { mastery, self_reported, visible } = workspace.problem.study;
    if (state() === "locked") text.replaceChildren();
    $("#editorial-lock").hidden = state() !== "locked";
    $("#editorial-locked").hidden = state() !== "locked" || Boolean(visible.session);
    $("#editorial-offer").hidden = text.hasChildNodes() || !(state() === "unlocked" || failed);
    $("#editorial-cost").hidden = mastery > 0 || self_reported || state() === "read";
  }

  async function load(method) {
    try {
      showProse(workspace, text, (await workspace.api(method, "/editorial")).html);
      addListingTabs(workspace, text);
      workspace.emit("editorial", text);
      failed = false;
    } catch (error) {
      failed = error.passing;
      toast(error.message);
    }
    show();
  }

  function reopen() {
    if (state() === "read" && isShown("editorial") && !text.hasChildNodes()) load("GET");
  }

  onPress($("#open-editorial"), async () => {
    await load("POST");
    $("#panel-editorial").focus();
    await workspace.refresh();
  });
  onShown("editorial", reopen);
  workspace.on("language", () => showListings(text, workspace.language));
  workspace.on("problem", () => {
    show();
    reopen();
  });
}
