import { html, submitting, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { NameInput } from "../parts/name-field.js";

/**
 * Typing a pupil's name, or having one generated.
 * @param {{name: string, action: string, onName: (name: string | undefined) => void}} props
 *   `onName` is given nothing for a generated name
 */
export function Naming({ name, action, onName }) {
  const [typed, setTyped] = useState(name);
  return html`<form class="inline" onSubmit=${submitting(() => onName(typed))}>
    <${NameInput}
      aria-label=${t("Name")}
      placeholder=${t("Name")}
      value=${typed}
      onInput=${(/** @type {Event} */ event) => setTyped(valueOf(event))}
    />
    <button>${action}</button>
    <button type="button" onClick=${() => onName(undefined)}>${t("Generate a name")}</button>
  </form>`;
}
