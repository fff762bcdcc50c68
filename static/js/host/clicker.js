/**
 * Two keys that reach every button at the board: back points at the next one, and forward presses it.
 * With nothing pointed at, forward is left to the yellow button.
 *
 * The stops are the buttons within `[data-clicker]`, or within a dialog that has such a part.
 * A `[data-group]` is one stop, which forward goes into.
 */

import { setFullScreen } from "../lib/full-screen.js";
import { useEffect, useRef, useState } from "../lib/ui.js";

const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
/** Two presses of a key within this many milliseconds count as one. */
export const DOUBLE_PRESS = 450;

/**
 * For the yellow button and its keys, where a double press would throw away a hand, a reveal or a slide.
 * @param {() => void} act
 * @returns {[() => void, boolean]} the guarded act, and whether it is resting
 */
export function useSinglePress(act) {
  const [resting, setResting] = useState(false);
  const press = () => {
    if (resting) return;
    setResting(true);
    setTimeout(() => setResting(false), DOUBLE_PRESS);
    act();
  };
  return [press, resting];
}

const pointed = () => /** @type {HTMLElement | null} */ (document.querySelector("[data-pointed]"));
const frontDialog = () => Array.from(document.querySelectorAll(".dialog")).pop();

/** @param {HTMLElement | null | undefined} stop */
function pointAt(stop) {
  const before = pointed();
  if (before) delete before.dataset.pointed;
  if (!stop) return;
  stop.dataset.pointed = "";
  if (frontDialog()) stop.scrollIntoView({ block: "nearest" });
}

/** @param {ParentNode} within @param {string} selector @returns {HTMLElement[]} */
const all = (within, selector) => Array.from(within.querySelectorAll(selector));

/** A dialog's cross comes last. */
function stops() {
  const dialog = frontDialog();
  const found = all(dialog || document, "[data-clicker] button:enabled, [data-clicker] [data-group]");
  const outer = found.filter((stop) => stop.matches("[data-group]") || !stop.closest("[data-group]"));
  return dialog ? outer.concat(all(dialog, ":scope > header button")) : outer;
}

function pointOn() {
  const now = pointed();
  const group = now && now.matches("button") && /** @type {HTMLElement} */ (now.closest("[data-group]"));
  const among = group ? all(group, "button:enabled") : stops();
  pointAt(among[among.indexOf(/** @type {HTMLElement} */ (now)) + 1] || group || (frontDialog() && among[0]));
}

/** On the pad, a sign follows a card and a card a sign, until the sum is whole. @param {HTMLElement} pressed */
function likelyAfter(pressed) {
  const dialog = frontDialog();
  const wantsSign = pressed.matches(".place") || pressed.textContent === ")";
  const likely = [".send.primary", wantsSign ? ".sign" : ".place:enabled"];
  return dialog && (likely.map((selector) => all(dialog, selector)[0]).find(Boolean) || stops()[0]);
}

/**
 * @param {string} step the pointer goes when it changes
 * @param {(() => void) | null} onBack what back does at once, in place of pointing
 */
export function useClicker(step, onBack) {
  const latest = useRef(onBack);
  latest.current = onBack;
  useEffect(() => void (frontDialog() || pointAt(null)), [step]);
  useEffect(() => {
    let pressedAt = -Infinity;
    const press = (/** @type {HTMLElement} */ stop) => {
      if (stop.matches("[data-group]")) return pointAt(all(stop, "button:enabled")[0]);
      pressedAt = "quick" in stop.dataset ? -Infinity : performance.now();
      pointAt(null);
      stop.click();
      setTimeout(() => pointAt(likelyAfter(stop)));
    };
    const listen = (/** @type {KeyboardEvent} */ event) => {
      const [dialog, now, { key }] = [frontDialog(), pointed(), event];
      const inField = /** @type {Element} */ (event.target).matches("input, select, textarea");
      if (inField || event.altKey || event.ctrlKey || event.metaKey) return;
      if (dialog && !dialog.querySelector("[data-clicker]")) return;
      const forward = FORWARD.includes(key) || (key === " " && now);
      const resting = event.repeat || performance.now() - pressedAt < DOUBLE_PRESS;
      if (BACK.includes(key)) {
        if (dialog || now || !latest.current) pointOn();
        else if (!resting) latest.current();
      } else if (forward && (now || dialog || resting)) {
        if (!resting) (now ? press : pointOn)(/** @type {HTMLElement} */ (now));
      } else if (key === "F5") {
        // A clicker's "start the show".
        setFullScreen(true);
      } else return void (key === "Tab" || pointAt(null));
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const forget = () => pointAt(null);
    window.addEventListener("keydown", listen, true);
    window.addEventListener("mousedown", forget, true);
    return () => {
      window.removeEventListener("keydown", listen, true);
      window.removeEventListener("mousedown", forget, true);
    };
  }, []);
}
