import { html, valueOf } from "../lib/ui.js";

/** @param {{label: string, options: [any, string][], value: any, onChoose: (value: any) => void}} props */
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
