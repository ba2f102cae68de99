// Reads { names, sources } and prints the faults that the editor would mark in each source.
import { readFileSync } from "node:fs";
import { initSync } from "../../scripts/editor/node_modules/@astral-sh/ruff-wasm-web/ruff_wasm.js";
import { check } from "../../scripts/editor/python-checks.js";

const ruff = new URL("../../scripts/editor/node_modules/@astral-sh/ruff-wasm-web/ruff_wasm_bg.wasm", import.meta.url);
initSync({ module: readFileSync(ruff) });

/** @type {{ names: string[], sources: string[] }} */
const { names, sources } = JSON.parse(readFileSync(0, "utf8"));
const faults = sources.map((source) => check({ source, names }).map(({ start, message }) => [start.row, message]));
console.log(JSON.stringify(faults));
