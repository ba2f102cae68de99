// Saves a choice, then shows the page that follows from it. A control names its preference in
// `data-preference`: a checkbox gives true or false, and a button gives its value.
import { api } from "./lib/api.js";
import { toast } from "./lib/toast.js";

for (const control of document.querySelectorAll("input, button")) {
  const field = /** @type {HTMLInputElement} */ (control);
  const { preference } = field.dataset;
  if (!preference) continue;
  field.addEventListener("click", async () => {
    const isBox = field.type === "checkbox";
    try {
      await api("PATCH", "/preferences", { [preference]: isBox ? field.checked : field.value });
      location.reload();
    } catch (error) {
      if (isBox) field.checked = field.defaultChecked;
      toast(/** @type {Error} */ (error).message);
    }
  });
}
