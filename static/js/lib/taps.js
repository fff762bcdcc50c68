/**
 * Keeps a stray tap from acting. Every page loads this, so no control has to ask for it.
 *
 * - After a tap, a small shield covers that spot for a moment, and for as long as it is hammered.
 * - A control that has just appeared, moved or changed its meaning settles before it takes a tap.
 *
 * Both put the control out of reach rather than drop its click, so a script that drives the page waits for it.
 * The keyboard is never held up, but a key that is held down presses a button once.
 *
 * `data-quick` marks a key that may be tapped again at once, and as soon as it appears.
 * `data-means` says what a control does, where its words change and that does not, or the other way round.
 */

const CONTROLS = "button, a[href], summary, label, [role=button], [type=checkbox], [type=radio]";
const FIELDS = "select, textarea, input:not([type=checkbox]):not([type=radio])";
const SETTLE_MS = 350;
const HAMMER_MS = 500;
const FINGER_PX = 32;
const MOVED_PX = 12;
const CARRIED = "class24:tap";

const shield = document.createElement("div");
shield.className = "tap-shield";
let shieldTimer = 0;

const pointer = { x: -1, y: -1, touch: matchMedia("(pointer: coarse)").matches };
const lastTap = { x: -1, y: -1, at: -Infinity };
/** When the press that has yet to become a click began. */
let pressedAt = Infinity;
/** @type {Map<HTMLElement, {meaning: string, x: number, y: number, since: number}>} */
let known = new Map();

/** @param {number} milliseconds */
function raiseShield(milliseconds) {
  const [left, top, size] = [lastTap.x - FINGER_PX, lastTap.y - FINGER_PX, 2 * FINGER_PX];
  shield.style.cssText = `left: ${left}px; top: ${top}px; width: ${size}px; height: ${size}px`;
  if (!shield.parentNode) document.documentElement.appendChild(shield);
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => shield.remove(), milliseconds);
}

/** @param {HTMLElement} control */
function settle(control) {
  const mark = String(performance.now());
  control.dataset.settling = mark;
  setTimeout(() => control.dataset.settling === mark && delete control.dataset.settling, SETTLE_MS);
}

/** @param {Element} control @param {{x: number, y: number}} point */
function isUnder(control, { x, y }) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

/** A count in a label may change, and scrolling or an animation is no move. @param {HTMLElement} control */
function describe(control) {
  const words = (control.getAttribute("aria-label") || control.textContent || "").replace(/\d+/g, "");
  let [x, y] = [control.offsetWidth / 2, control.offsetHeight / 2];
  for (let part = /** @type {any} */ (control); part; part = part.offsetParent) {
    x += part.offsetLeft;
    y += part.offsetTop;
  }
  return { meaning: control.dataset.means || words, x, y, since: performance.now() };
}

function survey() {
  const front = Array.from(document.querySelectorAll(".dialog")).pop() || document;
  const hammering = performance.now() - lastTap.at < HAMMER_MS;
  const before = known;
  known = new Map();
  for (const control of /** @type {NodeListOf<HTMLElement>} */ (front.querySelectorAll(CONTROLS))) {
    const [was, is] = [before.get(control), describe(control)];
    const quick = "quick" in control.dataset;
    const same =
      was && was.meaning === is.meaning && (quick || Math.hypot(was.x - is.x, was.y - is.y) < MOVED_PX);
    known.set(control, same ? was : is);
    if (same) continue;
    if (hammering && isUnder(control, lastTap)) raiseShield(SETTLE_MS);
    // A mouse shows where it is about to click. A finger may be anywhere.
    if (!quick && (pointer.touch || isUnder(control, pointer))) settle(control);
  }
}

/** A keyboard that closes resizes the page, and must not cancel the tap that closed it. */
function measureAgain() {
  known.forEach(({ since }, control) => known.set(control, Object.assign(describe(control), { since })));
}

/** @param {Event} event @param {{clientX: number, clientY: number}} where */
function press(event, { clientX, clientY }) {
  pressedAt = performance.now();
  Object.assign(lastTap, { x: clientX, y: clientY, at: pressedAt });
  const settling = Array.from(document.querySelectorAll("[data-settling]"));
  if (event.target === shield || settling.some((control) => isUnder(control, lastTap)))
    raiseShield(HAMMER_MS);
}

/** @param {MouseEvent} event */
function click(event) {
  const target = /** @type {Element} */ (event.target);
  const control = /** @type {HTMLElement | null} */ (target.closest(CONTROLS));
  const began = pressedAt;
  pressedAt = Infinity;
  if (!event.detail || !control || target.closest(FIELDS)) return;
  const seen = known.get(control);
  const changedUnderFinger = seen && seen.since > began;
  if (changedUnderFinger) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  Object.assign(lastTap, { x: event.clientX, y: event.clientY, at: performance.now() });
  if (changedUnderFinger || !("quick" in control.dataset)) raiseShield(SETTLE_MS);
}

/** @param {KeyboardEvent} event */
function pressOnce(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.repeat && event.key === "Enter" && target.matches(CONTROLS)) event.preventDefault();
}

/** @param {PointerEvent} event */
function follow(event) {
  Object.assign(pointer, { x: event.clientX, y: event.clientY, touch: event.pointerType !== "mouse" });
}

/** The second tap on a link may land on the page that it opens. */
function carryOverPages() {
  try {
    const { x, y, at } = JSON.parse(sessionStorage.getItem(CARRIED) || "{}");
    const ago = Date.now() - at;
    if (ago >= 0 && ago < SETTLE_MS) {
      Object.assign(lastTap, { x, y, at: performance.now() - ago });
      raiseShield(SETTLE_MS);
    }
    window.addEventListener("pagehide", () => {
      const { x, y, at } = lastTap;
      sessionStorage.setItem(CARRIED, JSON.stringify({ x, y, at: Date.now() - performance.now() + at }));
    });
  } catch (_refused) {
    // With no storage, each page guards only its own taps.
  }
}

const first = { capture: true, passive: true };
window.addEventListener("pointermove", follow, first);
window.addEventListener("pointerdown", follow, first);
// Safari 12 has no pointer events.
if (window.PointerEvent) window.addEventListener("pointerdown", (event) => press(event, event), first);
else document.addEventListener("touchstart", (event) => press(event, event.changedTouches[0]), first);
window.addEventListener("click", click, true);
window.addEventListener("keydown", pressOnce, true);
window.addEventListener("resize", measureAgain);
// The focus stays where the first tap put it.
shield.addEventListener("mousedown", (event) => event.preventDefault());
new MutationObserver(survey).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["data-means", "aria-label"],
});
carryOverPages();
survey();
