// Follows a long job: lines of progress, and then its answer.
import { ApiError, keepDigits, request } from "./api.js";

async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const parts = (rest + read.value).split("\n");
    rest = parts.pop();
    for (const part of parts) yield JSON.parse(part, keepDigits);
  }
}

/**
 * POSTs `body` to an API path, and calls `onProgress({queued, done, total})` until the answer comes.
 * Aborting `signal` cancels the job, and the answer is then null. Every failure is an ApiError.
 */
export async function stream(path, body, { onProgress, signal } = {}) {
  try {
    const response = await request(`/api/v1${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Accept: "application/x-ndjson" },
      body: JSON.stringify(body),
      signal,
    });
    if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => null));
    for await (const { progress, answer, error } of lines(response)) {
      if (error) throw new ApiError(error.status, error);
      if (answer) return answer;
      onProgress?.(progress);
    }
  } catch (error) {
    if (signal?.aborted) return null;
    if (error instanceof ApiError) throw error;
  }
  throw new ApiError(0);
}
