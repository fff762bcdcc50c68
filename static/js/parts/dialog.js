/** A dialog that holds the focus. Old iPads have no <dialog>. */

import { classes, html, useLayoutEffect, useRef } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Icon } from "./shapes.js";

/** @import { Markup } from "../lib/types.js" */

const FOCUSABLE = "button:enabled, a[href], input:enabled, select:enabled, textarea, summary";

/** @param {{title: string, onClose: () => void, wide?: boolean, children: Markup}} props */
export function Dialog({ title, onClose, wide, children }) {
  const box = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    const before = /** @type {HTMLElement} */ (document.activeElement);
    const escape = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && onClose();
    (box.current.querySelector("[autofocus]") || box.current).focus();
    document.addEventListener("keydown", escape);
    return () => {
      document.removeEventListener("keydown", escape);
      if (before && !before.closest(".controls")) before.focus();
    };
  }, []);
  const wrapTab = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Tab") return;
    const stops = Array.from(box.current.querySelectorAll(FOCUSABLE)).filter(
      (stop) => stop.getClientRects().length,
    );
    const [edge, other] = event.shiftKey
      ? [stops[0], stops[stops.length - 1]]
      : [stops[stops.length - 1], stops[0]];
    if (event.target === edge || (event.shiftKey && event.target === box.current)) {
      event.preventDefault();
      other.focus();
    }
  };
  return html`<div
    class="backdrop"
    onMouseDown=${(/** @type {Event} */ event) => event.target === event.currentTarget && onClose()}
  >
    <div
      class=${classes("dialog panel", wide && "wide")}
      role="dialog"
      aria-modal="true"
      aria-label=${title}
      tabindex="-1"
      ref=${box}
      onKeyDown=${wrapTab}
    >
      <header>
        <h2>${title}</h2>
        <button class="quiet" aria-label=${t("Close")} onClick=${onClose}><${Icon} name="cross" /></button>
      </header>
      ${children}
    </div>
  </div>`;
}

/** @param {{title: string, yes: string, onYes: () => void, onClose: () => void, children: Markup}} props */
export function Confirm({ title, yes, onYes, onClose, children }) {
  const agree = () => {
    onClose();
    onYes();
  };
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <p>${children}</p>
    <p class="buttons">
      <button class="danger" onClick=${agree}>${yes}</button>
      <button onClick=${onClose}>${t("Cancel")}</button>
    </p>
  <//>`;
}

/** @param {{error: string}} props */
export function Problem({ error }) {
  return error ? html`<p class="problem" role="alert">${error}</p>` : null;
}
