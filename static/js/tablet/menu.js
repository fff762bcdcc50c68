/** A seated tablet's dialogs: the menu, adding a pupil, and leaving. */

import { html, pageData } from "../lib/ui.js";
import { signed, t } from "../lib/words.js";
import { Dialog } from "../parts/dialog.js";
import { LanguageSwitch } from "../parts/language.js";
import { Count } from "../parts/shapes.js";

/** @import { Me, Pupil, Send } from "../lib/types.js" */

const PUPILS_A_TABLET = 4;

/** Those who play here, and those who wait to. @param {Me | null} me @returns {{id: number, name: string}[]} */
const everybody = (me) => (me ? [...me.players, ...me.requests] : []);

/** @param {Me | null} me */
export const hasRoom = (me) => everybody(me).length < PUPILS_A_TABLET;

/** @param {{pupil: Pupil}} props */
export function Winnings({ pupil }) {
  return html`<${Count} icon="cards" label=${t("Score")} n=${signed(pupil.score)} /><${Count}
      icon="star"
      label=${t("Stars")}
      n=${pupil.stars}
    />`;
}

/** @param {{me: Me | null, open: (dialog: string) => void}} props */
export function Menu({ me, open }) {
  const pupils = me ? me.players : [];
  return html`<${Dialog} title=${t("Room {code}", { code: pageData.code })} onClose=${() => open("")}>
    <div class="stack">
      ${pupils.length > 1 && pupils.map((pupil) => html`<p><bdi>${pupil.name}</bdi> <${Winnings} pupil=${pupil} /></p>`)}
      ${hasRoom(me) && html`<button onClick=${() => open("share")}>${t("Add a pupil to this tablet")}</button>`}
      <button onClick=${() => open("change")}>${t("Change pupils")}</button>
      <${LanguageSwitch} />
    </div>
  <//>`;
}

/** @param {{me: Me | null, send: Send, onAllLeave: () => void, onClose: () => void}} props */
export function ChangePupils({ me, send, onAllLeave, onClose }) {
  const here = everybody(me);
  const closing = (/** @type {() => void} */ act) => () => {
    onClose();
    act();
  };
  return html`<${Dialog} title=${t("Change pupils")} onClose=${onClose}>
    <div class="stack">
      <p>${t("Everyone on this tablet leaves, so that others can use it. Scores are kept.")}</p>
      <button class="danger" onClick=${closing(onAllLeave)}>${t("Change pupils")}</button>
      ${here.length > 1 && here.map(({ id, name }) => html`<button key=${id} onClick=${closing(() => send({ type: "leave", as: id }))}>${t("Only {name} leaves", { name })}</button>`)}
      <button onClick=${onClose}>${t("Cancel")}</button>
    </div>
  <//>`;
}
