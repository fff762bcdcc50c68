/** Starting a page. */

import { LanguageSwitch } from "../parts/language.js";
import { element, html } from "./ui.js";

const announcer = document.createElement("div");

/**
 * Tell a screen reader of something that happens away from the focus.
 * @param {string} text
 */
export function announce(text) {
  announcer.textContent = text;
}

/** @param {import("./types.js").Markup} markup */
export function mount(markup) {
  announcer.className = "unseen";
  announcer.id = "announcer";
  announcer.setAttribute("aria-live", "polite");
  document.body.appendChild(announcer);
  // A clicked button lets go of the focus, or Space and Enter would press it again.
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button && event.detail > 0 && !button.closest(".dialog")) button.blur();
  });
  if (element("language")) preact.render(html`<${LanguageSwitch} />`, element("language"));
  if (element("app")) preact.render(markup, element("app"));
}
