/** Starting a page. */

import { keepFocus } from "../lib/focus.js";
import { allowTranslators } from "../lib/translators.js";
import { element, html } from "../lib/ui.js";
import { LanguageSwitch } from "./language.js";

/** @param {HTMLDetailsElement | null} menu */
function foldWhenLeft(menu) {
  if (!menu) return;
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!menu.contains(target) && !target.closest(".tap-shield")) menu.open = false;
  });
  document.addEventListener("focusin", (event) => {
    if (!menu.contains(/** @type {Element} */ (event.target))) menu.open = false;
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    /** @type {HTMLElement} */ (menu.firstElementChild).focus();
  });
}

/** @param {import("../lib/types.js").Markup} markup */
export function mount(markup) {
  keepFocus();
  foldWhenLeft(document.querySelector(".desk-menu"));
  if (element("language")) preact.render(html`<${LanguageSwitch} />`, element("language"));
  if (element("app")) preact.render(markup, element("app"));
  allowTranslators(document.body);
}
