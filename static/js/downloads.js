// Links with `data-download` are fetched, so that a refusal is shown rather than saved as a file.
import { ApiError, request } from "./lib/api.js";
import { onPress } from "./lib/dom.js";
import { toast } from "./lib/toast.js";

/**
 * `request`, which throws an ApiError unless it succeeds.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function send(url, options) {
  const response = await request(url, options).catch(() => null);
  if (!response) throw new ApiError(0);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => null));
  return response;
}

/** @param {string} url */
async function download(url) {
  const response = await send(url);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get("Content-Disposition")?.split("filename=")[1] ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

for (const link of document.querySelectorAll("a")) {
  if (!("download" in link.dataset)) continue;
  link.addEventListener("click", (event) => event.preventDefault());
  onPress(link, async () => {
    link.ariaDisabled = "true";
    await download(link.href).catch((error) => toast(error.message));
    link.ariaDisabled = null;
  });
}
