/** What the two ways of answering share: the cards to tap, the keys, and typing a card's value. */

import { restOn } from "../lib/focus.js";
import { classes, html, useKeys, useRef } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { CardBack, CardFace, cardName, useOwnBack } from "../parts/card.js";
import { Icon } from "../parts/shapes.js";

/** @import { Card, Markup } from "../lib/types.js" */

/** @type {Record<string, string>} */
export const SHOWN = { "+": "+", "-": "−", "*": "×", "/": "÷" };
/** @type {Record<string, string>} */
const TYPED = { "+": "+", "-": "-", "*": "*", x: "*", X: "*", "/": "/", ":": "/" };

/** @param {string} key on the keyboard @param {string} signs in play */
export function typedSign(key, signs) {
  return TYPED[key] && signs.includes(TYPED[key]) ? TYPED[key] : null;
}

/**
 * Typing brings the focus to the pad, so that Enter sends the answer and does not press Hint or Skip again.
 * @param {(key: string) => boolean} handle says whether it used the key
 * @param {{current: any}} pad
 */
export function useTyping(handle, pad) {
  useKeys((key) => handle(key) && (restOn(pad.current), true), pad);
}

/**
 * Finds the card that a key names, given the names of each one that is free.
 * A 1 may be an ace or the start of 10 to 13, so digits in a row are tried together first.
 * @returns {(key: string, names: string[][]) => {place: number, longer: boolean}} the place is −1 for none
 */
export function useTypedCard() {
  const digits = useRef("");
  return (key, names) => {
    digits.current = /^\d$/.test(key) ? digits.current + key : "";
    const find = (/** @type {string} */ name) => names.findIndex((own) => own.includes(name));
    const longer = digits.current.length > 1 && find(digits.current) >= 0;
    return { place: find(longer ? digits.current : key.toUpperCase()), longer };
  };
}

/**
 * @param {{slots: ({card: Card} | {text: string} | null)[], used: number[], chosen?: number[], hinted?: number[], onTap?: (index: number) => void}} props
 */
export function CardKeys({ slots, used, chosen = [], hinted = [], onTap }) {
  const ownBack = useOwnBack();
  return html`<div class=${classes("card-keys dealt", ownBack && "own-back")}>
    ${slots.map((slot, index) =>
      slot
        ? html`<button
            class=${classes("place", used.includes(index) && "used", chosen.includes(index) && "chosen", hinted.includes(index) && "hinted")}
            title=${hinted.includes(index) ? t("Hint") : ""}
            data-quick=${chosen.includes(index) ? undefined : ""}
            data-means=${chosen.includes(index) ? "put back" : "take"}
            disabled=${!onTap || used.includes(index)}
            aria-label=${"card" in slot ? cardName(slot.card) : slot.text}
            onClick=${() => onTap && onTap(index)}
          >
            ${
              "card" in slot
                ? html`<${CardFace} card=${slot.card} /><${CardBack} />`
                : html`<svg class="card result" viewBox="0 0 200 280" aria-hidden="true">
                    <rect class="paper" x="2" y="2" width="196" height="276" rx="16" />
                    <text x="100" y="140" dy="0.35em" font-size=${Math.min(110, 290 / slot.text.length)}>
                      ${slot.text}
                    </text>
                  </svg>`
            }
          </button>`
        : html`<span class="place used">${ownBack && html`<${CardBack} />`}</span>`,
    )}
  </div>`;
}

/** @param {{signs: string, chosen?: string, hinted?: string, onTap: (sign: string) => void}} props */
export function SignKeys({ signs, chosen, hinted, onTap }) {
  const names = /** @type {Record<string, string>} */ ({
    "+": t("plus"),
    "-": t("minus"),
    "*": t("times"),
    "/": t("divided by"),
  });
  return html`<div class="key-row">
    ${Object.keys(SHOWN)
      .filter((sign) => signs.includes(sign))
      .map(
        (sign) =>
          html`<button
            class=${classes("sign", sign === chosen && "chosen", SHOWN[sign] === hinted && "hinted")}
            data-quick
            aria-label=${names[sign]}
            onClick=${() => onTap(sign)}
          >
            ${SHOWN[sign]}
          </button>`,
      )}
  </div>`;
}

/** @param {{onUndo: () => void, onClear: () => void}} props */
export function UndoKeys({ onUndo, onClear }) {
  return html`<button data-quick aria-label=${t("Undo")} onClick=${onUndo}><${Icon} name="undo" /></button>
    <button aria-label=${t("Start again")} onClick=${onClear}><${Icon} name="bin" /></button>`;
}

/** @param {{hint: string, children: Markup}} props */
export function Display({ hint, children }) {
  return html`<output class=${classes("display", !children && "empty")}>${children || hint}</output>`;
}
