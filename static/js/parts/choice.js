/** Choosing from a list, with radio buttons or with ticks. */
import { html, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";

/** @typedef {[value: any, words: string]} Option */

/** @type {Option[]} */
export const NO_YES = [
  [false, t("No")],
  [true, t("Yes")],
];

/** @param {...number} all @returns {Option[]} */
export const numbers = (...all) => all.map((n) => [n, String(n)]);

/** @param {{label: string, options: Option[], value: any, onChoose: (value: any) => void}} props */
export function Choice({ label, options, value, onChoose }) {
  const known = options.some(([option]) => JSON.stringify(option) === JSON.stringify(value));
  const all = known ? options : [...options, [value, String(value)]];
  return html`<label class="field">
    <span>${label}</span>
    <select
      value=${JSON.stringify(value)}
      onChange=${(/** @type {Event} */ event) => onChoose(JSON.parse(valueOf(event)))}
    >
      ${all.map(([option, words]) => html`<option value=${JSON.stringify(option)}>${words}</option>`)}
    </select>
  </label>`;
}

/** A radio button, drawn as the tile or chip that it holds. @param {{name: string, value?: unknown, checked: boolean, onChoose: () => void, children: import("../lib/types.js").Markup}} props */
export function Radio({ name, value, checked, onChoose, children }) {
  return html`<label
    ><input class="unseen" type="radio" ...${{ name, value, checked }} onChange=${onChoose} /><span
      >${children}</span
    ></label
  >`;
}

/** @param {{checked: boolean, disabled?: boolean, onChange: () => void, children: import("../lib/types.js").Markup}} props */
export function Tick({ checked, disabled, onChange, children }) {
  return html`<label class="tick"
    ><input type="checkbox" ...${{ checked, disabled, onChange }} /><span>${children}</span></label
  >`;
}
