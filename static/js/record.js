// The record page. Downloads are fetched, so that a refusal is shown rather than saved as a file.
import { ApiError, api, request } from "./lib/api.js";
import { $, $$, clone, onPress } from "./lib/dom.js";
import { toast } from "./lib/toast.js";

const form = $("#import");
const button = $("button", form);
const show = (element) => $("#import-outcome").replaceChildren(element);

async function send(url, options) {
  const response = await request(url, options).catch(() => null);
  if (!response) throw new ApiError(0);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => null));
  return response;
}

async function download(url) {
  const response = await send(url);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get("Content-Disposition").split("filename=")[1];
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function upload(file) {
  if (file.size > Number(form.dataset.limit)) throw new Error(form.dataset.tooLarge);
  show(clone("import-working"));
  // Once the session has ended, the server hangs up on a large file without saying why.
  if ($("#account-menu")) await api("GET", "/account");
  const response = await send("/api/v1/record", { method: "POST", body: file });
  const { summary, remarks } = await response.json();
  const done = clone("import-done", { summary, remarks: remarks.length });
  for (const remark of remarks) $("ul", done).append(clone("import-remark", { remark }));
  show(done);
}

for (const link of $$("[data-download]")) {
  link.addEventListener("click", (event) => event.preventDefault());
  onPress(link, async () => {
    link.ariaDisabled = "true";
    await download(link.href).catch((error) => toast(error.message));
    link.ariaDisabled = null;
  });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  await upload($("input", form).files[0]).catch(({ message }) => show(clone("import-refused", { message })));
  button.ariaDisabled = null;
});
