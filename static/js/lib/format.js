export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

const SPELLINGS = { python: new Map([[null, "None"], [true, "True"], [false, "False"]]) };

/** As `language` writes the value, or as JSON. */
export function showValue(value, language) {
  if (Array.isArray(value)) return `[${value.map((item) => showValue(item, language)).join(", ")}]`;
  return SPELLINGS[language]?.get(value) ?? JSON.stringify(value);
}

/** As the statement writes an input, and as Run reads one: `x = 2, y = 1`. */
export const showInput = (parameters, args) =>
  parameters.map(({ name }, index) => `${name} = ${showValue(args[index])}`).join(", ");

const LONGEST_WHOLE = 160;
const SHORTENED = 60;

/** As `showValue`, but a long value gives only its beginning, and then its size. */
export function shortValue(value, language) {
  const whole = showValue(value, language);
  if (whole.length <= LONGEST_WHOLE) return whole;
  if (!Array.isArray(value)) return `${beginning(whole)}… (${count(value.length ?? whole.length, "character")})`;
  const isGrid = value.every((row) => Array.isArray(row) && row.length === value[0].length);
  const size = isGrid ? `${value.length} × ${value[0].length}` : count(value.length, "item");
  // Half a number would read as another number.
  const kept = beginning(whole).replace(/, [^,]*$/, ", ");
  const brackets = kept.replace(/"(\\.|[^"\\])*"?/g, "");
  const open = brackets.split("[").length - brackets.split("]").length;
  return `${kept}…${"], …".repeat(Math.max(0, open - 1))}] (${size})`;
}

const beginning = (text) => [...text.slice(0, 2 * SHORTENED)].slice(0, SHORTENED).join("");

export const shortInput = (parameters, args) =>
  parameters.map(({ name }, index) => `${name} = ${shortValue(args[index])}`).join(", ");

/** For text that may not be a valid input yet. */
export const shortText = (text) => `${beginning(text.replace(/\s+/g, " "))}… (${count(text.length, "character")})`;

export function showCpu(ms) {
  if (ms >= 1000) return `${(ms / 1000).toFixed(2)} s`;
  return ms < 0.1 ? "under 0.1 ms" : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export const showMemory = (kb) => `${(kb / 1024).toFixed(1)} MiB`;
