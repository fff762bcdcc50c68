/** A teacher's own name and password. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { html, submitting, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { OwnName, Password } from "../staff/fields.js";

/** @param {{me: any, onSaved: (name: string) => Promise<void>}} props */
function Form({ me, onSaved }) {
  const request = useRequest();
  const [name, setName] = useState(me.name);
  const [typed, setTyped] = useState(me.has_password ? null : "");
  const [old, setOld] = useState("");
  const [saved, setSaved] = useState(false);
  const save = async () => {
    await api("PATCH", "/api/me", { name, password: typed, old_password: old });
    await onSaved(name);
    setTyped(null);
    setOld("");
    setSaved(true);
  };
  const change = () => {
    setTyped("");
    setSaved(false);
  };
  return html`<form
    class="panel stack account"
    onInput=${() => setSaved(false)}
    onSubmit=${submitting(() => request.run(save))}
  >
    <p>${t("You sign in at {address}.", { address: `${location.host}/teacher` })}</p>
    <${OwnName} value=${name} onType=${setName} />
    ${typed !== null && me.needs_old_password && html`<${Password} label=${t("Present password")} value=${old} onType=${setOld} />`}
    ${typed !== null && html`<${Password} label=${t("Choose a password")} value=${typed} onType=${setTyped} shortest=${me.shortest_password} />`}
    ${typed !== null && me.has_password && html`<p>${t("A new password signs you out on every other computer and phone.")}</p>`}
    <${Problem} error=${request.error} />
    <p class="buttons">
      <button class="primary">${t("Save")}</button>
      ${typed === null && html`<button type="button" onClick=${change}>${t("Change the password")}</button>`}
      <b role="status">${saved && t("Saved")}</b>
    </p>
  </form>`;
}

function Account() {
  const { data, error, reload } = useFetched("/api/me");
  const saved = (/** @type {string} */ name) => {
    document.querySelectorAll(".own-name").forEach((inBar) => (inBar.textContent = name));
    document.querySelectorAll(".desk-menu .note").forEach((noPassword) => noPassword.remove());
    return reload();
  };
  return html`<h1>${t("Your name and password")}</h1>
    <${Problem} error=${error} />
    ${data && html`<${Form} me=${data} onSaved=${saved} />`}`;
}

mount(html`<${Account} />`);
