/** The number to make, in large, where it changes from hand to hand. */

import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";

/** @param {{target: number}} props */
export function Goal({ target }) {
  const [lead, tail] = t("Make {target}", { target }).split(String(target));
  return html`<h1 class="goal">${lead}<b>${target}</b>${tail}</h1>`;
}
