// Shows the API's diff lines. It needs css/diff.css and no template, so any page can use it.
const SIGNS = { same: " ", removed: "−", added: "+" };
const CONTEXT = 3;
const SHORTEST_FOLD = 4;

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function row({ kind, text, before, after }) {
  const gutter = make("span", "diff-gutter", ...[before, after, SIGNS[kind]].map((part) => make("span", "", part ?? "")));
  gutter.ariaHidden = true;
  const element = make("div", `diff-line ${kind}`, gutter, make("code", "", text || "\n"));
  if (kind !== "same") gutter.after(make("span", "visually-hidden", `Line ${before ?? after} ${kind}: `));
  return element;
}

function rows(lines) {
  const fragment = new DocumentFragment();
  for (const line of lines) fragment.append(row(line));
  return fragment;
}

function fold(lines) {
  const button = make("button", "diff-fold", `Show ${lines.length} unchanged lines`);
  button.type = "button";
  button.addEventListener("click", () => {
    button.parentElement.focus({ preventScroll: true });
    button.replaceWith(rows(lines));
  });
  return button;
}

function summary(lines) {
  const [added, removed] = ["added", "removed"].map((kind) => lines.filter((line) => line.kind === kind).length);
  if (!added && !removed) return "No differences: the code is the same.";
  return `${added} ${added === 1 ? "line" : "lines"} added, ${removed} removed`;
}

/** Unchanged lines far from any change are folded away. */
export function renderDiff(lines) {
  const near = (at) => lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(({ kind }) => kind !== "same");
  const runs = [];
  lines.forEach((line, at) => {
    const shown = near(at);
    if (runs.at(-1)?.shown !== shown) runs.push({ shown, lines: [] });
    runs.at(-1).lines.push(line);
  });

  const body = make("div", "diff-lines");
  body.tabIndex = -1;
  for (const run of runs) body.append(run.shown || run.lines.length < SHORTEST_FOLD ? rows(run.lines) : fold(run.lines));
  return make("div", "diff", make("p", "diff-summary", summary(lines)), body);
}
