// The variables and their figures. The server lays each moment out when it is asked for.
import { $, clone, say } from "../lib/dom.js";
import { showFigures } from "../workspace/figures.js";

/** @import { Workspace } from "../workspace/replay.js" */
/** @typedef {{name: string, text: string, was: string | null, changed: boolean, drawn: boolean}} Variable */

/** @param {Workspace} workspace */
export function createValues(workspace) {
  /** @type {(() => object) | null} */
  let wanted = null;
  let working = false;

  /** @param {{variables: Variable[], figures: Parameters<typeof showFigures>[0]}} view */
  function paint({ variables, figures }) {
    const rows = variables
      .filter(({ drawn }) => !drawn)
      .map((variable) => {
        const row = clone("replay-variable", variable);
        row.classList.toggle("changed", variable.changed);
        return row;
      });
    $("#replay-variables").replaceChildren(...rows);
    $("#replay-figures").replaceChildren(...[showFigures(figures)].filter(Boolean));
  }

  /**
   * One request at a time, and then only the newest, so that dragging keeps up.
   * @param {() => object} body
   */
  return async function show(body) {
    wanted = body;
    if (working) return;
    working = true;
    $("#replay-moment").ariaBusy = true;
    while (wanted) {
      const next = wanted;
      wanted = null;
      try {
        paint(await workspace.api("POST", "/traces/picture", next()));
        say($("#replay-undrawn"), null);
      } catch (error) {
        paint({ variables: [], figures: [] });
        say($("#replay-undrawn"), `The variables could not be drawn. ${/** @type {Error} */ (error).message}`);
      }
    }
    working = false;
    $("#replay-moment").ariaBusy = false;
  };
}
