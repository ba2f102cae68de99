// Where Enter puts the cursor in Python. It follows the code around it, whatever width that is indented by.
import { indentService, syntaxTree } from "@codemirror/language";

/** @typedef {import("@lezer/common").SyntaxNode} SyntaxNode */

const ENDS_BLOCK = new Set(["Return", "Raise", "Break", "Continue", "Pass"].map((word) => `${word}Statement`));

/** @param {SyntaxNode} statement */
function isUnfinished(statement) {
  for (let node = statement.lastChild; node; node = node.lastChild) if (node.type.isError) return true;
  return false;
}

export const pythonIndent = indentService.of((context, at) => {
  const { doc } = context.state;
  const line = doc.lineAt(at);
  if (context.simulatedBreak !== at || doc.sliceString(at, line.to).trim()) return undefined;
  /** @param {number} place */
  const indentAt = (place) => context.lineIndent(place, -1);
  if (/^\s*(?:#|$)/.test(line.text)) return context.countColumn(line.text, line.text.search(/\S|$/));

  const tree = syntaxTree(context.state);
  const last = tree.resolveInner(line.from + line.text.trimEnd().length, -1);
  const code = doc.sliceString(line.from, last.name === "Comment" ? last.from : line.to).trimEnd();
  const end = line.from + code.length;
  /** @type {SyntaxNode | null} */
  let node = tree.resolveInner(end, -1);
  if (node.name === ":" && node.parent?.name === "Body") {
    const first = node.parent.getChild("Statement");
    return first && indentAt(first.from) > indentAt(line.from) ? indentAt(first.from) : undefined;
  }
  while (node && !node.type.is("Statement")) node = node.parent;
  if (!node || node.to > at || code.endsWith("\\") || isUnfinished(node)) return undefined;
  const leaves = ENDS_BLOCK.has(node.name) && node.parent?.name === "Body" && node.parent.parent;
  // In `if done: return`, the block's own line is this one, so the cursor stays under it.
  return indentAt(leaves ? leaves.from : node.from);
});
