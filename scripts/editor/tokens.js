// Cuts code into words and marks. Unlike a parser, it does not mind that the code is half written.

/** @typedef {{ text: string, from: number, to: number, kind: "word" | "mark" | "number" | "string" | "comment" }} Token */

// An unfinished string or comment also matches, so that no part of the text is scanned twice.
export const PYTHON_TOKENS =
  /#[^\n]*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\d[\w.]*|[\p{L}\p{N}_]+|->|[=!<>]=|[\S\n]/gu;
export const C_TOKENS =
  /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\d[\w.']*|[\p{L}\p{N}_]+|->|::|[=!]=|\S/gu;

/**
 * @param {string} text
 * @returns {Token["kind"]}
 */
function kindOf(text) {
  if (/^\d/.test(text)) return "number";
  if (/^[\p{L}_]/u.test(text)) return "word";
  if (/^["']/.test(text)) return "string";
  return /^(?:#|\/[/*])/.test(text) ? "comment" : "mark";
}

/**
 * @param {string} source
 * @param {RegExp} pattern
 * @returns {Token[]}
 */
export const tokenise = (source, pattern) =>
  [...source.matchAll(pattern)].map(({ 0: text, index }) => ({
    text,
    from: index,
    to: index + text.length,
    kind: kindOf(text),
  }));

/**
 * For each bracket, the place of its partner.
 * @param {Token[]} tokens
 */
export function pairBrackets(tokens) {
  /** @type {Map<number, number>} */
  const partners = new Map();
  /** @type {number[]} */
  const open = [];
  for (const [at, { text }] of tokens.entries()) {
    if ("([{".includes(text)) open.push(at);
    const start = ")]}".includes(text) ? open.pop() : undefined;
    if (start !== undefined) partners.set(start, at).set(at, start);
  }
  return partners;
}
