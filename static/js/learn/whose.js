/** Whose practice this is. Tablets are passed on, so a name is never simply remembered. */

import { html, useEffect, useInterval, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Dialog } from "../parts/dialog.js";

const UNTOUCHED = 3 * 60 * 1000; // long enough for the tablet to have changed hands
const TOUCHES = ["click", "keydown"];

/** Kept with this entry of the browser's history, which a reload finds and a new visit does not. */
const noted = () => history.state || { pupil: 0, at: 0 };
const note = (/** @type {number} */ pupil) => history.replaceState({ pupil, at: Date.now() }, "");
const isStale = () => Date.now() - noted().at > UNTOUCHED;

/** @returns {[number, (pupil: number) => void]} the pupil's id, or 0 */
export function useWhose() {
  const [pupil, setPupil] = useState(noted().pupil);
  const choose = (/** @type {number} */ id) => {
    note(id);
    setPupil(id);
  };
  return [pupil, choose];
}

/** Asks, once the tablet has lain untouched. @param {{pupil: import("../lib/types.js").Who, onLeave: () => void}} props */
export function StillYou({ pupil, onLeave }) {
  const [asking, setAsking] = useState(isStale());
  useInterval(() => setAsking(isStale()), 1000);
  useEffect(() => {
    // Safari limits how often a page may rewrite its history.
    const touch = () => !isStale() && Date.now() - noted().at > 1000 && note(noted().pupil);
    TOUCHES.forEach((kind) => document.addEventListener(kind, touch, true));
    return () => TOUCHES.forEach((kind) => document.removeEventListener(kind, touch, true));
  }, []);
  const stay = () => {
    note(pupil.id);
    setAsking(false);
  };
  if (!asking) return null;
  return html`<${Dialog} title=${t("Is this still {name}?", { name: pupil.name })} onClose=${onLeave}>
    <p class="buttons">
      <button class="primary" onClick=${stay}>${t("Yes, carry on")}</button>
      <button onClick=${onLeave}>${t("I am not {name}", { name: pupil.name })}</button>
    </p>
  <//>`;
}
