// Calls the JSON API. Every failure is an ApiError whose message can be shown as it is.
const OFFLINE = "The server is not answering. Check that Knight School is running, then try again.";

export class ApiError extends Error {
  /** `status` is 0 when no answer came. */
  constructor(status, body) {
    super(body?.detail ?? (status ? `The server answered with error ${status}. Try again.` : OFFLINE));
    this.status = status;
    this.body = body;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

// JavaScript would show a returned 2.0 as 2 and round a long integer, hiding what went wrong.
export function keepDigits(key, value, context) {
  const changed = typeof value === "number" && context && String(value) !== context.source;
  const isAnswer = key === "got" || key === "expected" || /^\d+$/.test(key);
  return changed && isAnswer ? JSON.rawJSON(context.source) : value;
}

export async function api(method, path, body, { headers, ...options } = {}) {
  let response, answer;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: { ...(body && { "Content-Type": "application/json" }), ...headers },
      body: body && JSON.stringify(body),
      ...options,
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    answer = isJson ? JSON.parse(await response.text(), keepDigits) : null;
  } catch {
    throw new ApiError(0);
  }
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer;
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
