/** The teacher's small forms. */
import { useRequest } from "../lib/api.js";
import { html, submitting, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Dialog, Problem } from "./dialog.js";
import { NameInput } from "./name-field.js";

/**
 * @typedef {object} FormProps
 * @property {() => Promise<unknown>} onSave
 * @property {string} [action] the button's words
 * @property {boolean} [ready]
 * @property {import("../lib/types.js").Markup} [more] other buttons
 * @property {import("../lib/types.js").Markup} [children]
 */

/** It saves once however often it is pressed, and keeps what was typed if that fails. @param {FormProps} props */
export function Form({ onSave, action = t("Save"), ready = true, more, children }) {
  const request = useRequest();
  return html`<form class="stack" onSubmit=${submitting(() => request.run(onSave))}>
    ${children}
    <${Problem} error=${request.error} />
    <p class=${more && "buttons"}>
      <button class="primary" disabled=${!ready || request.busy}>${action}</button>${more}
    </p>
  </form>`;
}

/** @param {FormProps & {title: string, wide?: boolean, onClose: () => void}} props */
export function FormDialog(props) {
  return html`<${Dialog} ...${props}><${Form} ...${props} /><//>`;
}

/** @param {{label: string, value: string, onType: (text: string) => void, longest?: number, required?: boolean, autofocus?: boolean, placeholder?: string, inputmode?: string}} props */
export function TextField({ label, value, onType, longest, required, autofocus, placeholder, inputmode }) {
  return html`<label class="field">
    <span>${label}</span>
    <${NameInput}
      ...${{ value, required, autofocus, placeholder, inputmode }}
      maxlength=${longest}
      onInput=${(/** @type {Event} */ event) => onType(valueOf(event))}
    />
  </label>`;
}
