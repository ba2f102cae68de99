// The Compare tab: an accepted submission's time against input size, beside the editorial's approaches.
import { $, clone, onPress } from "../lib/dom.js";
import { stream } from "../lib/stream.js";
import { isShown, onShown, showTab } from "../lib/tabs.js";
import { timeElement } from "../lib/time.js";
import { drawPlot, showPoint } from "./plot.js";

const make = (name, textContent, more) => Object.assign(document.createElement(name), { textContent, ...more });
const pointAt = (curve, size) => curve.points.find((point) => point.size === size);

/** The nearest approach that is far quicker than the learner's code: the next step to take. */
function gain(yours, approaches) {
  const last = yours.points.at(-1);
  const ratio = (curve) => {
    const point = pointAt(curve, last?.size);
    return point && !point.cut_off && curve.language === yours.language ? last.cpu_ms / point.cpu_ms : 0;
  };
  const [next] = approaches.filter((curve) => ratio(curve) >= 10).sort((a, b) => ratio(a) - ratio(b));
  if (!next) return "";
  const times = Number(ratio(next).toPrecision(2)).toLocaleString("en");
  return `At size ${last.size.toLocaleString("en")}, “${next.title}” is ${last.cut_off ? "over" : "about"} ${times} times as fast.`;
}

function notes({ title, stopped, load_ms }) {
  const load = load_ms > 0 && `Each time includes ${showPoint({ cpu_ms: load_ms })} spent loading the code.`;
  return [stopped, load].filter(Boolean).map((note) => make("li", `${title}: ${note}`));
}

function fillTable(table, curves) {
  for (const { title, complexity } of curves) {
    table.tHead.rows[0].append(make("th", complexity ? `${title}: ${complexity}` : title, { scope: "col" }));
  }
  const sizes = new Set(curves.flatMap(({ points }) => points.map(({ size }) => size)));
  for (const size of [...sizes].sort((a, b) => a - b)) {
    const cells = curves.map((curve) => pointAt(curve, size)).map((point) => make("td", point ? showPoint(point) : "not timed"));
    table.tBodies[0].insertRow().append(make("th", size.toLocaleString("en"), { scope: "row" }), ...cells);
  }
}

export function setUp(workspace) {
  const [root, panel] = [$("#compare"), $("#panel-compare")];
  // The page of a problem with nothing to plot has no such tab.
  if (!root) return;
  /** The submission being timed or on show, with the handle that cancels its job. */
  let current = null;
  let redraw = null;
  let offers = 0;
  const locked = () => workspace.problem.study.visible.locked.compare;

  function show(element, announcement) {
    const hadFocus = root.contains(document.activeElement);
    redraw = null;
    root.replaceChildren(element);
    if (hadFocus) panel.focus();
    if (announcement) $("#announcer").textContent = announcement;
  }

  async function lastAccepted() {
    for (let query = ""; ; ) {
      const page = await workspace.api("GET", `/submissions${query}`);
      const found = page.submissions.find(({ verdict }) => verdict === "accepted");
      if (found || !page.next) return found;
      query = `?before=${encodeURIComponent(page.next)}`;
    }
  }

  function showEmpty(why, submission) {
    const element = clone("compare-empty", { why, ready: submission });
    onPress($("button", element), () => start(submission));
    show(element);
  }

  function showError(error, retry) {
    const element = clone("compare-error", { detail: error.message });
    $("button", element).addEventListener("click", retry);
    show(element, error.message);
  }

  async function offer() {
    const mine = ++offers;
    if (locked()) return showEmpty(locked());
    try {
      const submission = await lastAccepted();
      if (mine === offers) showEmpty(!submission && "Get a submission accepted first.", submission);
    } catch (error) {
      if (mine === offers) showError(error, offer);
    }
  }

  function reset() {
    current?.job.abort();
    current = null;
    offers++;
    showEmpty();
    if (isShown("compare")) offer();
  }

  function showAnswer(submission, { yours, approaches, growth, size_label }) {
    const label = (name) => workspace.problem.languages.find((each) => each.name === name)?.label ?? name;
    const curves = [yours, ...approaches].map((curve) =>
      curve.language === yours.language ? curve : { ...curve, title: `${curve.title} (${label(curve.language)})` },
    );
    const detail = gain(yours, approaches);
    const element = clone("compare-answer", { finding: growth.summary, detail, size: size_label });
    $(".plot-notes", element).append(...curves.flatMap(notes));
    $("time", element).replaceWith(timeElement(submission.created));
    fillTable($("table", element), curves);
    onPress($("button", element), () => start(submission));
    const svg = $(".plot svg", element);
    svg.ariaLabel = "CPU time against input size, on log axes. The table below has the same numbers.";
    show(element, `${growth.summary} ${detail}`);

    redraw = () => {
      const { clientWidth, offsetTop } = svg.parentElement;
      // Stacked panes grow to fit their content, so there the height cannot come from the pane.
      const room = matchMedia("(width < 52rem)").matches ? 280 : panel.clientHeight - offsetTop - 4;
      if (clientWidth) drawPlot(svg, curves, size_label, clientWidth, Math.min(Math.max(room, 150), 400));
    };
    redraw();
  }

  async function start(submission) {
    current?.job.abort();
    offers++;
    const mine = (current = { id: submission.id, job: new AbortController() });
    const element = clone("compare-waiting");
    $("button", element).addEventListener("click", (event) => event.detail < 2 && reset());
    show(element, "Timing your code.");
    const onProgress = ({ queued, done, total }) => {
      $("[data-slot=facts]", element).textContent = queued ? "Waiting for the judge" : total ? `${done} of ${total}` : "";
      if (total) Object.assign($("progress", element), { max: total, value: done });
    };
    try {
      const answer = await stream(`/submissions/${submission.id}/comparison`, undefined, { onProgress, signal: mine.job.signal });
      if (answer && mine === current) showAnswer(submission, answer);
    } catch (error) {
      if (mine === current) showError(error, () => start(submission));
    }
  }

  showEmpty();
  new ResizeObserver(() => requestAnimationFrame(() => redraw?.())).observe(panel);
  onShown("compare", () => current || offer());
  workspace.on("judged", ({ verdict }) => verdict === "accepted" && reset());

  let lock = locked();
  workspace.on("problem", () => {
    if (lock === locked()) return;
    lock = locked();
    if (lock || !current) reset();
  });

  workspace.on("result", ({ element, result }) => {
    if (!result.id || result.verdict !== "accepted" || lock) return;
    const button = clone("compare-offer");
    button.addEventListener("click", () => {
      if (current?.id !== result.id) start(result);
      showTab("compare");
    });
    $(".result-heading .actions", element).append(button);
  });
}
