// Guesses the type of an expression from declarations, annotations and assignments.
import { pairBrackets } from "./tokens.js";

/** @typedef {{ name: string, args: Type[] }} Type */

export const ACCESS = new Set([".", "->", "::"]);
export const SELF = new Set(["self", "this"]);
const LINKS = new Set(["left", "right", "next"]);
const TAKERS = new Set(
  `at back front get getFirst getLast getOrDefault computeIfAbsent peek peekFirst peekLast poll pollFirst pollLast pop
  popleft removeFirst removeLast setdefault top`.split(/\s+/),
);
// Bounds on how far one name leads to another, and on how deep a type is nested.
const MOST_LOOKUPS = 40;
const DEEPEST = 8;

/**
 * @param {string} name
 * @param {(Type | null)[]} args
 * @returns {Type}
 */
const type = (name, ...args) => ({ name, args: args.filter((each) => each !== null) });

/**
 * Returns a function that gives the type of the expression that ends at a token, or null.
 * @param {import("./tokens.js").Token[]} tokens Without comments.
 * @param {import("./vocabulary.js").Vocabulary} vocabulary
 */
export function typesIn(tokens, { members, keywords, declares, list, string }) {
  const partners = pairBrackets(tokens);
  /** @param {number} at */
  const text = (at) => tokens[at]?.text;
  /** @param {number} at */
  const isName = (at) => tokens[at]?.kind === "word" && (!keywords.includes(text(at)) || SELF.has(text(at)));
  let lookups = 0;

  /**
   * A type as it is written, and the place of the token after it.
   * @param {number} at
   * @returns {[Type | null, number]}
   */
  function written(at, depth = 0) {
    if (tokens[at]?.kind !== "word" || depth > DEEPEST) return [null, at];
    while ([".", "::"].includes(text(at + 1)) && tokens[at + 2]?.kind === "word") at += 2;
    let found = type(text(at++));
    if (text(at) === (declares ? "<" : "[")) {
      do {
        const [argument, after] = written(at + 1, depth + 1);
        if (argument) found.args.push(argument);
        at = after;
        // The rest of "long long", or the size of an array.
        while (["word", "number"].includes(tokens[at]?.kind)) at++;
      } while (text(at) === ",");
      if (text(at++) !== (declares ? ">" : "]")) return [null, at];
    }
    for (; text(at) === "[" && text(at + 1) === "]"; at += 2) found = type("[]", found);
    while (["*", "&"].includes(text(at))) at++;
    return [found.name === "Optional" && !declares ? (found.args[0] ?? null) : found, at];
  }

  /** @type {Map<number, Type>} The type that stands before each name. */
  const declared = new Map();
  for (let at = 0; declares && at < tokens.length; at++) {
    if (!isName(at) && !["int", "long", "char", "double", "boolean", "bool"].includes(text(at))) continue;
    const [found, after] = written(at);
    if (found && isName(after) && !declared.has(after)) declared.set(after, found);
  }

  /**
   * What an index or a method such as `pop` takes out, or with `looping`, what a loop goes through.
   * @param {Type | null} of
   */
  function element(of, looping = false) {
    if (of?.name === string) return declares ? null : of;
    const keyed = /map|dict/i.test(of?.name ?? "");
    if (keyed && looping && declares) return type("pair");
    return of?.args.at(keyed && !looping ? -1 : 0) ?? null;
  }

  /**
   * The type that the name at this place is given there, if it is given one.
   * @param {number} at
   * @returns {Type | null}
   */
  function bound(at) {
    if (declared.has(at)) return declared.get(at) ?? null;
    if (ACCESS.has(text(at - 1)) && !SELF.has(text(at - 2))) return null;
    if (text(at + 1) === "=") return expression(at + 2);
    if (text(at + 1) === (declares ? ":" : "in")) {
      return declares || text(at - 1) === "for" ? element(expression(at + 2), true) : null;
    }
    const annotated = !declares && text(at + 1) === ":" ? written(at + 2)[0] : null;
    return annotated && members.has(annotated.name) ? annotated : null;
  }

  /**
   * By the nearest place before this one that tells, or else by any after it.
   * @param {number} use
   */
  function variable(use) {
    if (++lookups > MOST_LOOKUPS) return null;
    const places = tokens.flatMap((token, at) => (token.text === text(use) && at !== use ? [at] : []));
    const nearest = [...places.filter((at) => at < use).reverse(), ...places.filter((at) => at > use)];
    for (const at of [...nearest.filter((at) => declared.has(at)), ...nearest]) {
      const found = bound(at);
      if (found) return found;
    }
    return null;
  }

  /**
   * The value that an expression starts with, and the place of the token after it.
   * @param {number} at
   * @returns {[Type | null, number]}
   */
  function start(at) {
    const close = partners.get(at) ?? at;
    if (tokens[at]?.kind === "string") return [type(string), at + 1];
    if (text(at) === "new") return written(at + 1);
    if (text(at) === "[" && !declares) return [type(list, expression(at + 1)), close + 1];
    if (text(at) === "{" && !declares) {
      const keyed = close === at + 1 || tokens.slice(at, close).some((token) => token.text === ":");
      return [type(keyed ? "dict" : "set"), close + 1];
    }
    if (!isName(at)) return [null, close + 1];
    if (SELF.has(text(at)) && ACCESS.has(text(at + 1))) return [variable(at + 2), at + 3];
    const last = text(at + 1) === "." && members.has(text(at + 2)) && text(at + 3) === "(" ? at + 2 : at;
    if (declares || text(last + 1) !== "(") return [variable(at), at + 1];
    if (text(last) === "sorted") return [type(list), last + 1];
    if (!members.has(text(last))) return [null, last + 1];
    const holds = members.has(text(last + 2)) ? type(text(last + 2)) : element(expression(last + 2));
    return [type(text(last), holds), last + 1];
  }

  /**
   * @param {number} from
   * @returns {Type | null}
   */
  function expression(from, end = tokens.length) {
    if (++lookups > MOST_LOOKUPS * 2) return null;
    let [found, at] = start(from);
    while (found && at < end) {
      if (ACCESS.has(text(at))) {
        const member = text(at + 1);
        if (member === "neighbors") found = type(list, found);
        else if (TAKERS.has(member)) found = element(found);
        else if (!LINKS.has(member) || text(at + 2) === "(") found = null;
        at += 2;
      } else if (["(", "["].includes(text(at))) {
        const close = partners.get(at) ?? end;
        const isSlice = tokens.slice(at, close).some((token) => token.text === ":");
        if (text(at) === "[" && !isSlice) found = element(found);
        at = close + 1;
      } else break;
    }
    return found;
  }

  return (/** @type {number} */ last) => {
    let first = last;
    for (;;) {
      const closes = [")", "]"].includes(text(first));
      if (closes) first = partners.get(first) ?? first;
      if (closes && (isName(first - 1) || [")", "]"].includes(text(first - 1)))) first--;
      else if (ACCESS.has(text(first - 1))) first -= 2;
      else return expression(first, last + 1);
    }
  };
}
