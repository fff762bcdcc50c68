/** Starting a page. */

import { allowTranslators } from "../lib/translators.js";
import { element, html } from "../lib/ui.js";
import { LanguageSwitch } from "./language.js";

/** @param {import("../lib/types.js").Markup} markup */
export function mount(markup) {
  // A clicked button lets go of the focus, or Space and Enter would press it again.
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button && event.detail > 0 && !button.closest(".dialog")) button.blur();
  });
  if (element("language")) preact.render(html`<${LanguageSwitch} />`, element("language"));
  if (element("app")) preact.render(markup, element("app"));
  allowTranslators(document.body);
}
