// Sets, changes and drops the goal.
import { api } from "./lib/api.js";
import { onPress, say } from "./lib/dom.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("goal-form"));

/**
 * @param {string} method
 * @param {string} next The page to show afterwards.
 * @param {object} [body]
 */
async function send(method, next, body) {
  try {
    await api(method, "/goal", body);
    location.assign(next);
  } catch (error) {
    say(document.getElementById("goal-error"), /** @type {Error} */ (error).message);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(form);
  send("PUT", location.pathname, {
    date: fields.get("date"),
    minutes_per_day: Number(fields.get("minutes")),
    plan: fields.get("plan"),
  });
});

onPress(document.getElementById("drop-goal"), () => send("DELETE", "/"));
