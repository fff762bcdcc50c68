import { api, useRequest } from "../lib/api.js";
import { html, pageData, valueOf } from "../lib/ui.js";
import { language, t } from "../lib/words.js";
import { Problem } from "./dialog.js";

export function LanguageSwitch() {
  const request = useRequest();
  const choose = (/** @type {Event} */ event) =>
    request.run(() =>
      api("POST", "/api/language", { language: valueOf(event) }).then(() => location.reload()),
    );
  return html`<select class="language" aria-label=${t("Language")} value=${language} onChange=${choose}>
      ${pageData.languages.map((/** @type {string[]} */ [code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
    </select>
    <${Problem} error=${request.error} />`;
}
