// Puts the picture of a failing input, or of any case of a Run, beside its verdict.
import { $, $$, clone, onPress } from "../lib/dom.js";
import { shortInput } from "../lib/format.js";
import * as board from "../pictures/board.js";
import * as chain from "../pictures/chain.js";
import * as grid from "../pictures/grid.js";
import { createPlayer } from "../pictures/player.js";
import * as route from "../pictures/route.js";
import * as track from "../pictures/track.js";

// One renderer for each `kind` that the API gives. player.js says what a renderer returns.
const RENDERERS = { board, chain, grid, route, track };

export function setUp(workspace) {
  workspace.on("result", async ({ element, result }) => {
    if (result.cancelled) return;
    const rows = $$(".run-table tbody", element);
    if (rows.length) await drawRun(workspace, element, rows, result.cases);
    else if (result.failure?.args) await createEasel(workspace, element)(result.failure.args);
  });
}

/** Starts with the first failure, or else the learner's newest case, or else the first example. */
async function drawRun(workspace, element, rows, cases) {
  const draw = createEasel(workspace, element);
  const failed = cases.findIndex(({ verdict }) => verdict !== "accepted");
  const first = failed >= 0 ? failed : cases.length > workspace.problem.examples.length ? cases.length - 1 : 0;
  if (!(await draw(cases[first].args)) || rows.length === 1) return;

  const buttons = rows.map((row, index) => {
    const button = clone("picture-choice");
    const input = $("code", row);
    input.replaceWith(button);
    button.append(input);
    button.ariaPressed = index === first;
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = other === button;
      draw(cases[index].args);
    });
    return button;
  });
  rows[first].scrollIntoView({ block: "nearest" });
}

/** Returns a function that draws an input beside `element`, and tells whether it put anything there. */
function createEasel(workspace, element) {
  const easel = clone("picture-easel");
  let latest = 0;

  async function contentFor(args) {
    try {
      const { kind, picture } = await workspace.api("POST", "/picture", { case: args });
      const input = shortInput(workspace.problem.parameters, args);
      return kind && createPlayer(RENDERERS[kind].render(picture), input);
    } catch (error) {
      const notice = clone("picture-error", { detail: error.message });
      onPress($("button", notice), () => draw(args));
      return notice;
    }
  }

  async function draw(args) {
    const mine = ++latest;
    const content = await contentFor(args);
    if (mine !== latest) return false;
    easel.replaceChildren(content ?? clone("picture-none"));
    if (content && easel.parentNode !== element) {
      element.classList.add("pictured");
      element.append(easel);
    }
    return Boolean(content);
  }

  return draw;
}
