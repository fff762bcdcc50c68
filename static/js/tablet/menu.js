/** A seated tablet's dialogs: the menu, adding a pupil, and leaving. */

import { html, pageData } from "../lib/ui.js";
import { signed, t } from "../lib/words.js";
import { Dialog } from "../parts/dialog.js";
import { LanguageSwitch } from "../parts/language.js";
import { Count } from "../parts/shapes.js";
import { BackKeys } from "./climb.js";
import { OwnKey } from "./own.js";

/** @import { Me, Pupil, Send, View } from "../lib/types.js" */

const PUPILS_A_TABLET = 4;

/** Those who play here, and those who wait to. @param {Me | null} me @returns {{id: number, name: string}[]} */
const everybody = (me) => (me ? [...me.players, ...me.requests] : []);

/** @param {Me | null} me */
export const hasRoom = (me) => everybody(me).length < PUPILS_A_TABLET;

/** In this game, while it is on. A Climb has no cards to win. @param {{view: View | null, pupil: Pupil}} props */
export function Winnings({ view, pupil }) {
  if (!view || view.take_home || view.phase === "lobby") return null;
  if (view.tournament)
    return html`<${Count}
      icon=${view.format === "climb" ? "coin" : "cards"}
      label=${t("Score")}
      n=${signed(pupil.score)}
    />`;
  return html`${view.format !== "climb" && html`<${Count} icon="cards" label=${t("Score")} n=${signed(pupil.score)} />`}<${Count}
      icon="star"
      label=${t("Stars")}
      n=${pupil.stars}
    />`;
}

/** @param {{link: import("./answering.js").Playing["link"], open: (dialog: string) => void, onOwn: (pupil: Pupil) => void}} props */
export function Menu({ link: { view, me, send }, open, onOwn }) {
  const pupils = me ? me.players : [];
  // Climbers are not set side by side.
  const scored = pupils.length > 1 && view && view.format !== "climb";
  return html`<${Dialog} title=${t("Room {code}", { code: pageData.code })} onClose=${() => open("")}>
    <div class="stack">
      ${pupils.map((pupil) => html`<p class="at-tablet"><${OwnKey} pupil=${pupil} onOpen=${onOwn} />${scored && html`<${Winnings} view=${view} pupil=${pupil} />`}</p>`)}
      <${BackKeys} pupils=${pupils} send=${send} />
      ${hasRoom(me) && !(view && view.tournament) && html`<button onClick=${() => open("share")}>${t("Add a pupil to this tablet")}</button>`}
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
