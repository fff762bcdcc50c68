/** The number to make, in large, where it changes from hand to hand. */

import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";

/** @param {{target: number}} props */
export function Goal({ target }) {
  return html`<h1 class="goal"><${Make} target=${target} /></h1>`;
}

/** @param {{target: number}} props */
export function Make({ target }) {
  const [lead, tail] = t("Make {target}", { target }).split(String(target));
  return html`${lead}<b class="target">${target}</b>${tail}`;
}

/** Any target but the usual one stays in sight, whatever else is said. @param {number} target @param {string} words */
export const withTarget = (target, words) =>
  target === 24 ? words : `${t("Make {target}", { target })} · ${words}`;
