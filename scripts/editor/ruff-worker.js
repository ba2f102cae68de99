// Runs Ruff off the page's thread. Only this script's own policy allows WebAssembly.
import start from "@astral-sh/ruff-wasm-web";
import { check, format } from "./python-checks.js";

const started = start({ module_or_path: new URL("ruff.wasm.gz", import.meta.url) });

addEventListener("message", async ({ data: { job, request }, ports: [reply] }) => {
  try {
    await started;
    reply.postMessage({ answer: job === "check" ? check(request) : format(request) });
  } catch (error) {
    reply.postMessage({ failure: String(error) });
  }
});
