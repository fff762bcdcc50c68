import { html } from "../lib/ui.js";

/**
 * Spread on any field of names, which a tablet must not "correct".
 * With a capital, Preact sets the attribute. The property would take "off" as true.
 */
export const AS_TYPED = { autocomplete: "off", autoCorrect: "off", spellcheck: false };

/** An <input> for a name. @param {Record<string, any>} props those of an <input> */
export function NameInput(props) {
  return html`<input type="text" maxlength="30" ...${AS_TYPED} ...${props} />`;
}
