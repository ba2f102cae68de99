// Bringing your history: choose files, see what matched, and then import it.
import { api } from "./lib/api.js";
import { $, $$, clone, onPress } from "./lib/dom.js";
import { stream } from "./lib/stream.js";

/**
 * @typedef {{path: string, data: string}} SentFile
 * @typedef {{slug: string, title: string, installed: boolean, files: string[], adds: string[]}} Matched
 * @typedef {{summary: string, anything_new: boolean, matched: Matched[], failed: {slug: string}[], left_out: object[]}} Report
 */

const card = $("#history");
const limits = JSON.parse(card.dataset.limits);
const order = $("#history-dates");
/** @type {SentFile[]} */
let files = [];
// Counts the previews asked for, so that a slow one cannot replace a later one.
let asked = 0;

/** @param {Element} element */
const show = (element) => $("#history-outcome").replaceChildren(element);
/** @param {Error} error */
const refuse = ({ message }) => show(clone("import-refused", { message }));
const body = () => ({ files, dates: order.value || null });
/** @param {File} file */
const pathOf = (file) => file.webkitRelativePath || file.name;

/** What is sent of a file: nothing if it will not be read, and no more than shows it to be too large.
 * @param {File} file
 */
function needed(file) {
  const suffix = file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
  if (suffix === ".zip") return file;
  return file.slice(0, limits.read.includes(suffix) ? limits.file_bytes + 1 : 0);
}

/**
 * @param {File} file
 * @returns {Promise<SentFile>}
 */
function encode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ path: pathOf(file), data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`Cannot read ${pathOf(file)}.`));
    reader.readAsDataURL(needed(file));
  });
}

/** @param {File[]} chosen */
async function read(chosen) {
  /** @param {string} part */
  const isPassedOver = (part) => part.startsWith(".") || limits.passed_over.includes(part);
  const wanted = chosen.filter((file) => !pathOf(file).split("/").slice(1).some(isPassedOver));
  if (wanted.length > limits.files) throw new Error(limits.too_many_files);
  if (wanted.reduce((sum, file) => sum + needed(file).size, 0) > limits.bytes) throw new Error(limits.too_many_bytes);
  return Promise.all(wanted.map(encode));
}

/**
 * @param {Report} report
 * @param {boolean} done
 */
function draw(report, done) {
  const { summary, matched, failed, left_out } = report;
  const counts = { matched: matched.length, failed: failed.length, left: left_out.length };
  const view = clone("history-report", { summary, done, ready: !done && report.anything_new, ...counts });
  for (const failure of failed) {
    const item = clone("history-failure", failure);
    $("a", item).href = `/problems/${failure.slug}#attempts`;
    $("[data-failed]", view).append(item);
  }
  for (const { title, installed, files, adds } of matched) {
    const words = { files: files.join("\n"), adds: adds.join(", ") || "nothing new" };
    $("tbody", view).append(clone("history-match", { title, absent: !installed, ...words }));
  }
  for (const each of left_out) $("[data-left-out]", view).append(clone("history-left-out", each));
  onPress($("[data-import]", view), () => importAll().catch(refuse));
  show(view);
}

/** @param {Promise<SentFile[]>} reading */
async function preview(reading) {
  const mine = ++asked;
  show(clone("history-reading"));
  try {
    const chosen = await reading;
    if (mine !== asked) return;
    files = chosen;
    const report = await api("POST", "/history/preview", body());
    if (mine === asked) draw(report, false);
  } catch (error) {
    if (mine === asked) refuse(/** @type {Error} */ (error));
  }
}

async function importAll() {
  const working = clone("history-working");
  const stop = new AbortController();
  onPress($("button", working), () => stop.abort());
  show(working);
  $("button", working).focus();
  $("fieldset", card).disabled = true;
  /** @param {{done: number, total: number}} progress */
  const onProgress = ({ done, total }) => total && Object.assign($("progress", working), { max: total, value: done });
  try {
    const report = await stream("/history", body(), { onProgress, signal: stop.signal });
    if (report) draw(report, true);
    else await preview(Promise.resolve(files));
  } finally {
    $("fieldset", card).disabled = false;
    $("#history-outcome").focus();
  }
}

for (const input of $$("input[type=file]", card)) {
  input.addEventListener("change", async () => {
    if (!input.files.length) return;
    files = [];
    await preview(read([...input.files]));
    // So that choosing the same file again, after mending it, reads it again.
    input.value = "";
  });
}
order.addEventListener("change", () => files.length && preview(Promise.resolve(files)));
