export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

const SPELLINGS = { python: new Map([[null, "None"], [true, "True"], [false, "False"]]) };

/** As `language` writes the value, or as JSON. */
export function showValue(value, language) {
  if (Array.isArray(value)) return `[${value.map((item) => showValue(item, language)).join(", ")}]`;
  return SPELLINGS[language]?.get(value) ?? JSON.stringify(value);
}

/** As the statement writes an input, and as Run reads one: `x = 2, y = 1`. */
export const showInput = (parameters, args) =>
  parameters.map(({ name }, index) => `${name} = ${showValue(args[index])}`).join(", ");

export function showCpu(ms) {
  if (ms >= 1000) return `${(ms / 1000).toFixed(2)} s`;
  return ms < 0.1 ? "under 0.1 ms" : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export const showMemory = (kb) => `${(kb / 1024).toFixed(1)} MiB`;
