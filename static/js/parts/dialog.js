/** A dialog that holds the focus. Old iPads have no <dialog>. */

import { isPointing } from "../lib/focus.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Icon } from "./shapes.js";

/** @import { Markup } from "../lib/types.js" */

const FOCUSABLE = "button, a[href], input, select, textarea, summary, [tabindex='0']";
const TYPED_IN = "textarea, input:not([type=checkbox]):not([type=radio])";
/** The way that each of a clicker's keys leads. @type {Record<string, number>} */
const CLICKER = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** @param {Element} box @param {number} way */
function canScroll({ scrollTop, scrollHeight, clientHeight }, way) {
  return way < 0 ? scrollTop > 0 : scrollTop + clientHeight < scrollHeight - 1;
}

/**
 * Once something has been typed in it, only its own buttons close it.
 * A clicker's forward key presses the button marked `data-onward`; otherwise a clicker closes it.
 * @param {{title: string, onClose: () => void, wide?: boolean, children: Markup}} props
 */
export function Dialog({ title, onClose, wide, children }) {
  const box = useRef(/** @type {any} */ (null));
  const work = useRef({ changed: false, typed: false }).current;
  const pressedOutside = useRef(false);
  const [heldOpen, setHeldOpen] = useState(false);
  const dismiss = (/** @type {boolean} */ wouldLoseWork) => (wouldLoseWork ? setHeldOpen(true) : onClose());
  const noteWork = (/** @type {Event} */ event) => {
    work.changed = true;
    if (/** @type {Element} */ (event.target).matches(TYPED_IN)) work.typed = true;
  };

  const onKey = useRef((/** @type {KeyboardEvent} */ _event) => {});
  onKey.current = (event) => {
    const inFront = Array.from(document.querySelectorAll(".dialog")).pop() === box.current;
    const inField = /** @type {Element} */ (event.target).matches("input, select, textarea");
    const way = inField ? 0 : CLICKER[event.key];
    const onward = way > 0 && box.current.querySelector("[data-onward]:enabled");
    if (!inFront || event.isComposing || event.repeat) return;
    if (event.key === "Escape") dismiss(work.typed);
    else if (onward) onward.click();
    else if (way && !canScroll(box.current, way)) dismiss(work.changed);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  useLayoutEffect(() => {
    const before = /** @type {HTMLElement} */ (document.activeElement);
    // After a click on the room's controls, Space is still the yellow button's.
    const returns = before && !(isPointing() && before.closest(".controls"));
    const listen = (/** @type {KeyboardEvent} */ event) => onKey.current(event);
    (box.current.querySelector("[autofocus]") || box.current).focus();
    document.addEventListener("keydown", listen, true);
    return () => {
      document.removeEventListener("keydown", listen, true);
      if (returns) before.focus();
    };
  }, []);
  /** Tab comes to one of these on leaving the dialog, and is sent round to its other end. */
  const edge = (/** @type {boolean} */ toLast) => {
    const goRound = () => {
      const stops = Array.from(box.current.querySelectorAll(FOCUSABLE));
      (toLast ? stops.reverse() : stops).some((stop) => (stop.focus(), stop === document.activeElement));
    };
    return html`<span class="unseen" tabindex="0" onFocus=${goRound} />`;
  };
  return html`<div
    class="backdrop"
    onMouseDown=${(/** @type {Event} */ event) => (pressedOutside.current = event.target === event.currentTarget)}
    onClick=${(/** @type {Event} */ event) => pressedOutside.current && event.target === event.currentTarget && dismiss(work.changed)}
  >
    ${edge(true)}
    <div
      class=${classes("dialog panel", wide && "wide")}
      role="dialog"
      aria-modal="true"
      aria-label=${title}
      tabindex="-1"
      ref=${box}
      onInput=${noteWork}
    >
      <header role="none">
        <h2>${title}</h2>
        ${heldOpen && html`<small role="status">${t("To close this, use the cross.")}</small>`}
        <button class="quiet" aria-label=${t("Close")} onClick=${onClose}><${Icon} name="cross" /></button>
      </header>
      ${children}
    </div>
    ${edge(false)}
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
