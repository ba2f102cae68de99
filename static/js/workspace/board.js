// Puts the picture of a failing input, or of any case of a Run, beside its verdict.
import { $, $$, clone, onPress } from "../lib/dom.js";
import { shortInput } from "../lib/format.js";
import { loadKind } from "../pictures/kinds.js";
import { createPlayer } from "../pictures/player.js";
import { reveal } from "./console.js";
import { showFigures } from "./figures.js";

export function setUp(workspace) {
  workspace.on("result", async ({ element, result }) => {
    if (result.cancelled) return;
    const rows = $$(".run-table tbody", element);
    if (rows.length) await drawRun(workspace, element, rows, result.cases);
    else if (result.failure?.args) await createEasel(workspace, element)(result.failure);
  });
}

/** Starts with the first failure, or else the learner's newest case, or else the first example. */
async function drawRun(workspace, element, rows, cases) {
  const draw = createEasel(workspace, element);
  const failed = cases.findIndex(({ verdict }) => verdict !== "accepted");
  const first = failed >= 0 ? failed : cases.length > workspace.problem.examples.length ? cases.length - 1 : 0;
  if (!(await draw(cases[first])) || rows.length === 1) return;

  const buttons = rows.map((row, index) => {
    const button = clone("picture-choice");
    const input = $("code", row);
    input.replaceWith(button);
    button.append(input);
    button.ariaPressed = index === first;
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = other === button;
      draw(cases[index]);
    });
    return button;
  });
  rows[first].scrollIntoView({ block: "nearest" });
}

/** Returns a function that draws an input beside `element`, and tells whether it put anything there. */
function createEasel(workspace, element) {
  const easel = clone("picture-easel");
  let latest = 0;

  async function contentFor({ args, got }) {
    try {
      const { kind, picture, figures, answers } = await workspace.api("POST", "/picture", { case: args, got });
      if (!kind) return showFigures(figures, showFigures(answers));
      const input = shortInput(workspace.problem.parameters, args);
      return createPlayer((await loadKind(kind)).render(picture), input);
    } catch (error) {
      const notice = clone("picture-error", { detail: error.message });
      onPress($("button", notice), () => draw({ args, got }));
      return notice;
    }
  }

  async function draw(shown) {
    const mine = ++latest;
    const content = await contentFor(shown);
    if (mine !== latest) return false;
    easel.replaceChildren(content ?? clone("picture-none"));
    if (content && easel.parentNode !== element) {
      // The pane grows by the picture. A learner who has scrolled away since is left there.
      const wasInView = element.offsetParent && $("#console").getBoundingClientRect().bottom <= innerHeight + 1 && element.getBoundingClientRect().bottom > 0;
      element.classList.add(content.matches(".figures") ? "figured" : "pictured");
      element.append(easel);
      if (wasInView) reveal();
    }
    return Boolean(content);
  }

  return draw;
}
