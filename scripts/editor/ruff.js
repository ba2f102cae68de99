// The page's side of ruff-worker.js. The worker starts at the first question, and again after a failure.

/** @type {Worker | null} */
let worker = null;
/** @type {Set<(error: Error) => void>} */
const waiting = new Set();

/** @param {string} reason */
function giveUp(reason) {
  worker?.terminate();
  worker = null;
  for (const reject of waiting) reject(new Error(reason));
  waiting.clear();
}

/**
 * @template {"check" | "format"} Job
 * @param {Job} job
 * @param {Parameters<typeof import("./python-checks.js")[Job]>[0]} request
 * @returns {Promise<ReturnType<typeof import("./python-checks.js")[Job]>>}
 */
export function askRuff(job, request) {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(new URL("ruff-worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => giveUp("Ruff did not load");
    const { port1, port2 } = new MessageChannel();
    waiting.add(reject);
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.failure) return giveUp(data.failure);
      waiting.delete(reject);
      resolve(data.answer);
    };
    worker.postMessage({ job, request }, [port2]);
  });
}
