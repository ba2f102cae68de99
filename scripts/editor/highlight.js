// Colours code that is only for reading, as the editor would.
import { highlightCode } from "@lezer/highlight";
import { MODES } from "./modes.js";
import { syntax } from "./theme.js";

/** Returns nodes that hold `source` as text. Their styles come with the page's editor. */
export function highlight(source, language) {
  const nodes = document.createDocumentFragment();
  function put(text, className) {
    nodes.append(className ? Object.assign(document.createElement("span"), { className, textContent: text }) : text);
  }
  const tree = MODES[language]?.().language.parser.parse(source);
  if (tree) highlightCode(source, tree, syntax, put, () => put("\n"));
  else put(source);
  return nodes;
}
