/** Asking whether a tablet has changed hands. */

import { html, useEffect } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { Dialog } from "../parts/dialog.js";

const TOUCHES = ["click", "keydown"];

/** @param {() => unknown} touched is the first drawing's, so it must read no props */
export function useTouches(touched) {
  useEffect(() => {
    TOUCHES.forEach((kind) => document.addEventListener(kind, touched, true));
    return () => TOUCHES.forEach((kind) => document.removeEventListener(kind, touched, true));
  }, []);
}

/** @param {{name: string, animal?: string, onYes: () => void, onNo: () => void, onClose: () => void, children?: import("../lib/types.js").Markup}} props */
export function StillYou({ name, animal, onYes, onNo, onClose, children }) {
  return html`<${Dialog} title=${t("Is this still {name}?", { name })} onClose=${onClose}>
    <div class="is-this-you stack">
      <${Animal} id=${animal} />${children}
      <button class="primary" onClick=${onYes}>${t("Yes, carry on")}</button>
      <button onClick=${onNo}>${t("I am not {name}", { name })}</button>
    </div>
  <//>`;
}
