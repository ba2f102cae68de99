// Submit: sends the code once, and follows it to its verdict, even across a reload or a restart.
import { api, pause } from "../lib/api.js";
import { $, onPress } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { session } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { exclusively, presentError, presentWaiting } from "./console.js";
import { presentSubmission } from "./verdicts.js";

const POLL_S = 0.25;
const RETRY_MS = 1000;
// A verdict can be back before the second half of a double press.
const DOUBLE_PRESS_MS = 400;
const SLOW_END = "The largest cases come last.";

// Unlike randomUUID, this also works on a page served over plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const counted = ({ passed, total, slow }) =>
  total ? { facts: `${passed} of ${count(total, "case")} passed`, note: SLOW_END, done: passed, total, slow } : {};

export function setUp(workspace) {
  const awaited = workspace.key("awaited");
  let last = null;

  /** `start` gives the submission as it stands. */
  async function follow(start, since) {
    const stored = Promise.resolve(start());
    // Pressed before the server has named the submission, it waits for the name.
    const withdraw = ({ id }) => api("DELETE", `/submissions/${id}`).catch((error) => toast(error.message));
    const cancel = () => stored.then(withdraw, () => {});
    const showProgress = presentWaiting("Judging…", { onCancel: cancel, since });
    let submission = await stored;
    session.set(awaited, submission.id);

    // Of several web processes, only the one that took the submission knows that it has started.
    let started = null;
    while (submission.status !== "done") {
      const { status, notes } = submission;
      if (status === "running") started = submission;
      if (notes.length) showProgress({ note: notes.join(" ") });
      else showProgress(started ? counted(started) : { facts: "Waiting for its turn" });
      // A busy server answers without waiting, so keep the pace here too.
      const pace = pause(POLL_S * 1000);
      try {
        submission = await api("GET", `/submissions/${submission.id}?wait=${POLL_S}`);
        if (submission.status !== "done") await pace;
      } catch (error) {
        if (!error.passing) throw error;
        if (error.status === 401) showProgress({ note: "Your submission is stored. Sign in to see its verdict." });
        else showProgress({ note: "The server is not answering. Your submission is stored, and goes on when it is back." });
        await pause(RETRY_MS);
      }
    }

    session.set(awaited, null);
    presentSubmission(workspace, submission);
    workspace.emit("judged", submission);
  }

  function submit() {
    const code = workspace.code();
    const isSame = last?.language === code.language && last.source === code.source;
    if (isSame && performance.now() - last.at < DOUBLE_PRESS_MS && last.answered) return;
    exclusively(async () => {
      // If no answer came, the server may have stored it all the same: the old key finds it.
      const key = isSame && !last.answered ? last.key : newKey();
      last = { ...code, key, at: performance.now(), answered: false };
      try {
        await follow(async () => {
          const options = { headers: { "Idempotency-Key": key } };
          const submission = await workspace.api("POST", "/submissions?wait=0.1", code, options);
          last.answered = true;
          return submission;
        });
      } catch (error) {
        presentError("Could not submit", error, error.passing && "Try again", submit);
      }
    });
  }

  async function resume() {
    const page = await workspace.api("GET", "/submissions?limit=5").catch(() => null);
    const open = page?.submissions.find(({ id, status }) => status !== "done" || id === session.get(awaited));
    if (!open || last) return;
    exclusively(() => follow(() => open, Date.parse(open.created)).catch((error) => presentError("Could not get the verdict", error)));
  }

  onPress($("#submit"), submit);
  workspace.shortcut("enter", { shift: true }, submit);
  workspace.on("show-submission", (submission) => exclusively(() => presentSubmission(workspace, submission)));
  resume();
}
