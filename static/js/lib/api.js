// Calls the JSON API. Every failure is an ApiError whose message can be shown as it is.
const OFFLINE = "The server is not answering. Check that Knight School is running, then try again.";

export class ApiError extends Error {
  /** `status` is 0 when no answer came. */
  constructor(status, body, retryAfter) {
    super(body?.detail ?? (status ? `The server answered with error ${status}. Try again.` : OFFLINE));
    this.status = status;
    this.body = body;
    this.retryAfter = Number(retryAfter);
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return [0, 401, 429].includes(this.status) || this.status >= 500;
  }
}

// JavaScript would show a returned 2.0 as 2 and round a long integer, hiding what went wrong.
export function keepDigits(key, value, context) {
  const changed = typeof value === "number" && context && String(value) !== context.source;
  const isAnswer = key === "got" || key === "expected" || /^\d+$/.test(key);
  return changed && isAnswer ? JSON.rawJSON(context.source) : value;
}

/** The learner that this page was made for. The sign-in pages have none. */
export const { learner } = document.documentElement.dataset;

/**
 * `fetch`, on behalf of this page's learner. Tabs share one cookie, so the request names the learner,
 * and the server refuses it if someone else has signed in since. An `admission` event tells which.
 */
export async function request(url, { headers, ...options } = {}) {
  const response = await fetch(url, { headers: { ...(learner && { "Knightschool-Learner": learner }), ...headers }, ...options });
  const refused = response.status === 401;
  if (refused || response.ok) dispatchEvent(new CustomEvent("admission", { detail: !refused }));
  return response;
}

export async function api(method, path, body, { headers, ...options } = {}) {
  let response, answer;
  try {
    response = await request(`/api/v1${path}`, {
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
  if (!response.ok) throw new ApiError(response.status, answer, response.headers.get("Retry-After"));
  return answer;
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
