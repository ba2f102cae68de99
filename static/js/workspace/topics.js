// Topics give the method away, so they wait until the problem is solved or they are asked for.

/** @param {{ on: (name: string, listener: () => void) => void, problem: { study: { solved: boolean }, lesson: string | null } }} workspace */
export function setUp(workspace) {
  const ask = document.getElementById("show-topics");
  const topics = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-topic]"));
  const lesson = /** @type {HTMLAnchorElement} */ (document.getElementById("lesson-link"));

  function reveal() {
    ask?.remove();
    for (const topic of topics) topic.hidden = false;
  }

  ask?.addEventListener("click", () => {
    reveal();
    [...topics].find((topic) => topic.matches("a"))?.focus();
  });
  workspace.on("problem", () => {
    if (workspace.problem.study.solved) reveal();
    lesson.hidden = !workspace.problem.lesson;
    lesson.href = `/patterns/${encodeURIComponent(workspace.problem.lesson ?? "")}`;
  });
}
