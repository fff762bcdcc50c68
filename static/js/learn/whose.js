/** Whose practice this is. Tablets are passed on, so a name is never simply remembered. */

import { html, useInterval, useState } from "../lib/ui.js";
import { StillYou, useTouches } from "./still-you.js";

const UNTOUCHED = 3 * 60 * 1000; // long enough for the tablet to have changed hands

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

/** Asks, once the tablet has lain untouched. @param {{pupil: import("../parts/name-picker.js").Listed, onLeave: () => void}} props */
export function AsksWhose({ pupil, onLeave }) {
  const [asking, setAsking] = useState(isStale());
  useInterval(() => setAsking(isStale()), 1000);
  // Safari limits how often a page may rewrite its history.
  useTouches(() => !isStale() && Date.now() - noted().at > 1000 && note(noted().pupil));
  const stay = () => {
    note(pupil.id);
    setAsking(false);
  };
  return asking && html`<${StillYou} ...${pupil} onYes=${stay} onNo=${onLeave} onClose=${onLeave} />`;
}
