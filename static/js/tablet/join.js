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
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { AS_TYPED } from "../parts/name-field.js";
import { NamePicker } from "../parts/name-picker.js";
import { KeycardSeat } from "./keycard-seat.js";

/** @import { Listed } from "../parts/name-picker.js" */

/**
 * It is kept, so that asking again after a lost reply joins once. Another child must not be given that seat.
 * @param {{name: string, pupil?: number}} who
 */
function tokenFor({ name, pupil }) {
  const [asker, last] = [
    pupil || name,
    recall("joining", { asker: /** @type {unknown} */ (null), token: "" }),
  ];
  const token = last.asker === asker ? last.token : randomId();
  store("joining", { asker, token });
  return token;
}

/**
 * @param {{code: string, beside?: string, insteadOf?: string, onJoined: (token: string) => void}} props
 *   `beside` is this tablet's token, and `insteadOf` the token of a seat that it has lost
 */
export function JoinForm({ code, beside, insteadOf, onJoined }) {
  const room = useFetched(`/api/rooms/${code}`);
  const request = useRequest();
  const [name, setName] = useState("");
  const [typing, setTyping] = useState(false);
  const [taken, setTaken] = useState(/** @type {{name: string, pupil?: number} | null} */ (null));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @type {Listed[]} */
  const pupils = room.data ? room.data.pupils : [];
  const byKeycard = room.data && room.data.cards_required;
  const generated = room.data && room.data.naming === "generated" && !byKeycard;
  const byList = room.data && room.data.tournament && !byKeycard;
  const showField = room.data && !byList && (typing || !(pupils.length || generated || byKeycard));
  useInterval(room.reload, pupils.length || byKeycard || byList || room.error ? 3000 : null);
  useLayoutEffect(() => void (field.current && field.current.focus()), [showField]);

  const join = (/** @type {{name: string, pupil?: number, returning?: boolean}} */ who) =>
    request.run(async () => {
      const token = tokenFor(who);
      setTaken(null);
      await api(
        "POST",
        `/api/rooms/${code}/players`,
        changed(who, { token, beside, instead_of: insteadOf }),
      ).catch((error) => {
        if (error.code === "name_taken") setTaken(who);
        room.reload();
        throw error;
      });
      store("joining", null);
      onJoined(token);
    });

  const choose = (/** @type {Listed} */ { id, name, taken }) => join({ name, pupil: id, returning: taken });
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
    ${!showField && pupils.length > 0 && html`<${NamePicker} pupils=${pupils} onChosen=${choose} />`}
    ${!showField && byKeycard && html`<${KeycardSeat} room=${code} beside=${beside} onJoined=${onJoined} />`}
    ${!showField && generated && html`<button class=${!pupils.length && "primary"} onClick=${() => join({ name: "" })}>${t("Give me a name")}</button>`}
    <${Problem} error=${request.error || room.error} />
    ${byList && html`<p>${t("Is your name not here? Tell a teacher.")}</p>`}
    ${taken && !taken.pupil && html`<button onClick=${() => join(changed(taken, { returning: true }))}>${t("I am {name}: ask the teacher for my seat", { name: taken.name })}</button>`}
    ${
      room.data &&
      !byList &&
      (pupils.length > 0 || generated || byKeycard) &&
      html`<button class="quiet" onClick=${() => setTyping(!typing)}>
        ${typing ? t("Back") : byKeycard ? t("No sign-in card") : generated ? t("I had a name on another tablet") : t("My name is not here")}
      </button>`
    }
  </div>`;
}
