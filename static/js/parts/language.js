import { api } from "../lib/api.js";
import { html, pageData, valueOf } from "../lib/ui.js";
import { language, t } from "../lib/words.js";

export function LanguageSwitch() {
  const choose = (/** @type {Event} */ event) =>
    api("POST", "/api/language", { language: valueOf(event) }).then(() => location.reload());
  return html`<select class="language" aria-label=${t("Language")} value=${language} onChange=${choose}>
    ${pageData.languages.map((/** @type {string[]} */ [code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
  </select>`;
}
