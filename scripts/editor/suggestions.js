// What could be typed at a place in the code.
import { tokenise } from "./tokens.js";
import { ACCESS, SELF, typesIn } from "./value-types.js";

// After these comes a name that the learner is making up.
const NAMING = new Set(["def", "class", "struct", "as"]);

/**
 * Groups of names, the likeliest first.
 * @param {import("./tokens.js").Token[]} tokens
 * @param {number} access The place of the dot.
 * @param {import("./vocabulary.js").Vocabulary} vocabulary
 * @param {(test: (at: number) => boolean) => string[]} namesWhere
 */
function membersAt(tokens, access, vocabulary, namesWhere) {
  const { members, statics, usual, declares } = vocabulary;
  const owner = tokens[access - 1]?.text;
  const accessed = namesWhere((at) => ACCESS.has(tokens[at - 1]?.text));
  if (SELF.has(owner)) {
    return [namesWhere((at) => declares || tokens[at - 1]?.text === "def" || SELF.has(tokens[at - 2]?.text))];
  }
  const found = typesIn(tokens, vocabulary)(access - 1);
  const known = found ? members.get(found.name) : statics.get(owner);
  // The learner may have a class of their own by a known name, such as Node.
  const isOwn = namesWhere((at) => NAMING.has(tokens[at - 1]?.text)).includes(found?.name ?? "");
  if (isOwn) return [accessed, namesWhere(() => true)];
  return known ? [known] : [accessed, usual.flatMap((name) => members.get(name) ?? [])];
}

/**
 * Null where nothing should be offered, as in a string or a comment.
 * @param {string} source
 * @param {number} cursor
 * @param {import("./vocabulary.js").Vocabulary} vocabulary
 * @param {boolean} asked Whether the learner asked for the list, rather than just typed.
 */
export function suggest(source, cursor, vocabulary, asked = false) {
  const all = tokenise(source, vocabulary.tokens);
  const here = all.find(({ from, to }) => from < cursor && cursor <= to);
  if (here && !["word", "mark"].includes(here.kind)) return null;
  const from = here?.kind === "word" ? here.from : cursor;
  const tokens = all.filter(({ kind }) => kind !== "comment");
  const before = tokens.filter(({ to }) => to <= from).length - 1;
  const previous = tokens[before]?.text;
  const isMember = vocabulary.access.includes(previous);
  if (NAMING.has(previous) || (from === cursor && !asked && !(isMember && here))) return null;

  /** @param {(at: number) => boolean} test */
  const namesWhere = (test) =>
    tokens
      .filter((token, at) => token.kind === "word" && token.from !== from && test(at))
      .map(({ text }) => text)
      .filter((name) => !vocabulary.keywords.includes(name));
  const groups = isMember
    ? membersAt(tokens, before, vocabulary, namesWhere)
    : [namesWhere((at) => tokens[at - 1]?.text !== "."), vocabulary.keywords, vocabulary.names];

  /** @type {Map<string, { label: string, boost: number }>} */
  const options = new Map();
  for (const [rank, group] of groups.entries()) {
    for (const label of group) if (!options.has(label)) options.set(label, { label, boost: -20 * rank });
  }
  return { from, options: [...options.values()] };
}
