// The record page: downloads, and importing a file.
import { send } from "./downloads.js";
import { api } from "./lib/api.js";
import { $, clone } from "./lib/dom.js";

const form = $("#import");
const button = $("button", form);
const show = (element) => $("#import-outcome").replaceChildren(element);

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

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  await upload($("input", form).files[0]).catch(({ message }) => show(clone("import-refused", { message })));
  button.ariaDisabled = null;
});
