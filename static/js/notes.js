// Formats each note as it nears the screen. Until then, or if that fails, its excerpt stands.
import { api } from "./lib/api.js";
import { $, $$, say } from "./lib/dom.js";

async function format(note) {
  const typed = $(".as-typed", note);
  const { slug } = note.dataset;
  try {
    // A removed problem has no calls, and its excerpt is the whole note.
    const source = slug ? (await api("GET", `/problems/${slug}/notes`)).source : typed.textContent;
    const { html, notice } = await api("POST", "/notes/preview", { source });
    // The server escapes the note's own HTML, and keeps only links that run nothing.
    typed.replaceWith(Object.assign(document.createElement("div"), { className: "prose", innerHTML: html }));
    say($(".notice", note), notice);
  } catch (error) {
    say($(".notice", note), error.message);
  }
}

// One at a time, since the server formats only two at once and a workspace may want the other.
let queue = Promise.resolve();
const nearing = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearing.unobserve(target);
      queue = queue.then(() => format(target));
    }
  },
  { rootMargin: "300px" },
);
for (const note of $$(".note")) nearing.observe(note);
