/** Taking a seat: a name typed, tapped on the class list, or given by the server. */

import { api, randomId, useFetched, useRequest } from "../lib/api.js";
import { recall, store } from "../lib/stored.js";
import {
  changed,
  html,
  submitting,
  useInterval,
  useLayoutEffect,
  useRef,
  useState,
  valueOf,
} from "../lib/ui.js";
import { language, t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { AS_TYPED } from "../parts/name-field.js";

/** @typedef {{id: number, name: string, taken: boolean}} Listed */

const byName = (/** @type {Listed} */ a, /** @type {Listed} */ b) => a.name.localeCompare(b.name, language);

/** @param {{code: string, beside?: string, onJoined: (token: string) => void}} props */
export function JoinForm({ code, beside, onJoined }) {
  const door = useFetched(`/api/rooms/${code}`);
  const request = useRequest();
  const [name, setName] = useState("");
  const [typing, setTyping] = useState(false);
  const [taken, setTaken] = useState(/** @type {{name: string, pupil?: number} | null} */ (null));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @type {Listed[]} */
  const pupils = door.data ? door.data.pupils.slice().sort(byName) : [];
  const generated = door.data && door.data.naming === "generated";
  const showField = door.data && (typing || !(pupils.length || generated));
  useInterval(door.reload, pupils.length || door.error ? 3000 : null);
  useLayoutEffect(() => void (field.current && field.current.focus()), [showField]);

  const join = (/** @type {{name: string, pupil?: number, returning?: boolean}} */ who) =>
    request.run(async () => {
      // The token is chosen here and kept, so that asking again after a lost reply joins once.
      const token = recall("joining", "") || randomId();
      store("joining", token);
      setTaken(null);
      await api("POST", `/api/rooms/${code}/players`, changed(who, { token, beside })).catch((error) => {
        if (error.code === "name_taken") setTaken(who);
        throw error;
      });
      store("joining", null);
      onJoined(token);
    });

  const free = pupils.filter((pupil) => !pupil.taken);
  return html`<div class="join">
    ${
      showField &&
      html`<form onSubmit=${submitting(() => join({ name, returning: generated }))}>
        <label for="name">${t("What is your name?")}</label>
        <input
          id="name"
          name="name"
          type="text"
          ref=${field}
          value=${name}
          maxlength="30"
          required
          ...${AS_TYPED}
          enterkeyhint="go"
          onInput=${(/** @type {Event} */ event) => setName(valueOf(event))}
        />
        <button class="primary" disabled=${request.busy}>${t("Join")}</button>
      </form>`
    }
    ${
      !showField &&
      pupils.length > 0 &&
      html`<h2>${t("Tap your name")}</h2>
        <div class="name-list">
          ${free.map((pupil) => html`<button key=${pupil.id} onClick=${() => join({ name: pupil.name, pupil: pupil.id })}>${pupil.name}</button>`)}
        </div>`
    }
    ${
      showField &&
      !taken &&
      free.length < pupils.length &&
      html`<h2>${t("Has your name been taken? Tap it to ask the teacher.")}</h2>
        <div class="name-list">
          ${pupils.filter((pupil) => pupil.taken).map((pupil) => html`<button key=${pupil.id} onClick=${() => join({ name: pupil.name, pupil: pupil.id, returning: true })}>${pupil.name}</button>`)}
        </div>`
    }
    ${!showField && generated && html`<button class=${!pupils.length && "primary"} onClick=${() => join({ name: "" })}>${t("Give me a name")}</button>`}
    <${Problem} error=${request.error || door.error} />
    ${taken && html`<button onClick=${() => join(changed(taken, { returning: true }))}>${t("I am {name}: ask the teacher for my seat", { name: taken.name })}</button>`}
    ${
      door.data &&
      (pupils.length > 0 || generated) &&
      html`<button class="quiet" onClick=${() => setTyping(!typing)}>
        ${typing ? t("Back") : generated ? t("I had a name on another tablet") : t("My name is not here")}
      </button>`
    }
  </div>`;
}
