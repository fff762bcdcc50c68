/**
 * Keeps the keyboard's place. When what has the focus goes or is disabled, the focus rests on the nearest part
 * that is left, or on its heading. It never rests on a button, so Space and Enter stay the game's.
 */

/** What last had the focus, and all that it was within. @type {HTMLElement[]} */
let trail = [];
/** A form's button that has only been disabled while it works. @type {HTMLElement | null} */
let busy = null;
let pointing = false;

/** Whether the last press was of a mouse or a finger. */
export const isPointing = () => pointing;

/** Gives the focus to something that is no control, and says whether it took it. @param {HTMLElement} part */
export function restOn(part) {
  if (!part.hasAttribute("tabindex")) part.tabIndex = -1;
  part.focus({ preventScroll: true });
  return document.activeElement === part;
}

/** @param {FocusEvent} event */
function follow(event) {
  [trail, busy] = [[], null];
  for (
    let part = /** @type {any} */ (event.target);
    part && part !== document.body;
    part = part.parentElement
  )
    trail.push(part);
}

function recover() {
  if (busy && busy.matches(":enabled")) busy.focus({ preventScroll: true });
  const [last, ...around] = trail;
  if (!last || (last.isConnected && !last.matches(":disabled"))) return;
  if (document.activeElement !== last && document.activeElement !== document.body) return;
  around.some((part) => part.isConnected && restOn(part.querySelector("h1") || part));
  if (last.isConnected && last.closest("form, .desk")) busy = last;
}

/** A clicked button lets go of the focus, or Space and Enter would press it again. @param {MouseEvent} event */
function letGo(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button || !event.detail || button.closest(".dialog")) return;
  button.blur();
  if (document.activeElement === document.body) trail = [];
  busy = null;
}

export function keepFocus() {
  document.addEventListener("focusin", follow);
  document.addEventListener("click", letGo);
  window.addEventListener("mousedown", () => (pointing = true), true);
  window.addEventListener("keydown", () => (pointing = false), true);
  new MutationObserver(recover).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
