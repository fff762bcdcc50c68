/** The parts of the forms about teachers. */

import { html, toggled, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Tick } from "../parts/choice.js";
import { LanguageSwitch } from "../parts/language.js";
import { NameInput } from "../parts/name-field.js";

/** @import { Markup } from "../lib/types.js" */

/** A page with one small form, for somebody who is not signed in. @param {{title: string, children: Markup}} props */
export function SignedOut({ title, children }) {
  return html`<main class="signed-out">
    <header>
      <span class="logo">Class<b>24</b></span
      ><${LanguageSwitch} />
    </header>
    <section class="panel stack">
      <h1>${title}</h1>
      ${children}
    </section>
  </main>`;
}

/** @param {{value: string, onType: (name: string) => void, autofocus?: boolean}} props */
export function OwnName({ value, onType, autofocus }) {
  return html`<label class="field">
    <span>${t("Your name")}</span>
    <${NameInput}
      name="username"
      autocomplete="username"
      maxlength="60"
      required
      autofocus=${autofocus}
      value=${value}
      onInput=${(/** @type {Event} */ event) => onType(valueOf(event))}
    />
  </label>`;
}

/**
 * With `shortest` it is a new one, which can be shown instead of being typed twice.
 * @param {{label: string, value: string, onType: (password: string) => void, shortest?: number}} props
 */
export function Password({ label, value, onType, shortest }) {
  const [shown, setShown] = useState(false);
  return html`<label class="field">
      <span>${label}</span>
      <input
        type=${shown ? "text" : "password"}
        autocomplete=${shortest ? "new-password" : "current-password"}
        autocapitalize="none"
        maxlength="200"
        required
        value=${value}
        onInput=${(/** @type {Event} */ event) => onType(valueOf(event))}
      />
    </label>
    ${
      shortest &&
      html`<p class="note">
          ${t("At least {n} characters. Three words are easy to remember.", { n: shortest })}
        </p>
        <${Tick} checked=${shown} onChange=${() => setShown(!shown)}>${t("Show the password")}<//>`
    }`;
}

/** @param {{label: string, options: [number, string][], ticked: number[], onChange: (ticked: number[]) => void}} props */
export function Ticks({ label, options, ticked, onChange }) {
  return html`<fieldset class="ticks">
    <legend>${label}</legend>
    <div>
      ${options.map(([id, name]) => html`<${Tick} key=${id} checked=${ticked.includes(id)} onChange=${() => onChange(toggled(ticked, id))}><bdi>${name}</bdi><//>`)}
    </div>
  </fieldset>`;
}
