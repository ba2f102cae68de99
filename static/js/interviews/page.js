// The interview pages: starts an interview, follows one in progress, and completes a debrief.
import { api, pause } from "../lib/api.js";
import { announceCheck } from "../lib/checks.js";
import { $, $$, say } from "../lib/dom.js";
import { stream } from "../lib/stream.js";
import { followInterview } from "./countdown.js";

const JUDGING_MS = 1000;

/** @param {HTMLFormElement} form */
function offerStart(form) {
  let starting = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (starting) return;
    starting = true;
    const { problems, minutes, difficulty, plan } = Object.fromEntries(new FormData(form));
    const wish = {
      problems: Number(problems),
      minutes: Number(minutes),
      difficulty: difficulty || null,
      plan: plan || null,
    };
    try {
      const interview = await api("POST", "/interviews", wish);
      announceCheck();
      location.assign(`/problems/${interview.problems[0]}`);
    } catch (error) {
      say($("#start-refused"), /** @type {Error} */ (error).message);
    }
    starting = false;
  });
}

/** @param {string} id */
async function awaitVerdicts(id) {
  for (;;) {
    await pause(JUDGING_MS);
    const interview = await api("GET", `/interviews/${id}`, undefined).catch(() => null);
    if (interview && !interview.debrief.judging) return location.reload();
  }
}

/** One at a time, as timings disturb each other. The server keeps each finding. */
async function measure() {
  for (const cell of $$("[data-measure]")) {
    try {
      const { growth, approaches } = await stream(cell.dataset.measure, {});
      /** @param {string} name */
      const costOf = (name) => approaches.find((/** @type {{name: string}} */ each) => each.name === name)?.complexity;
      const costs = [...new Set(growth.like.map(costOf))].filter(Boolean).join(" or ");
      cell.textContent = costs ? `${costs}. ${growth.summary}` : growth.summary;
    } catch (error) {
      cell.textContent = `It could not be measured. ${/** @type {Error} */ (error).message} Reload to try again.`;
    }
  }
}

if ($("#start-interview")) offerStart($("#start-interview"));
if ($("#interview")) {
  followInterview({
    onOver() {
      announceCheck();
      location.assign(`/interviews/${$("#interview").dataset.id}`);
    },
  });
}
if ($("#still-judging")) awaitVerdicts($("#still-judging").dataset.id);
else measure();
