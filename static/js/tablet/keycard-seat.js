/** Taking a seat with a pupil's card. */

import { api, randomId, useFetched, useRequest } from "../lib/api.js";
import { changed, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { Problem } from "../parts/dialog.js";
import { KeycardKeys } from "./keycard-keys.js";

/**
 * A card takes its pupil's seat over, so it can safely ask again after a lost reply.
 * @param {string} room
 * @param {{held: string[], share: boolean | null, code?: string}} asked with no `code`, for whoever is signed in
 * @returns {Promise<{token?: string | null, partners?: string[]}>} a null token if they are on this tablet already
 */
export function takeSeat(room, asked) {
  return api("POST", "/api/own/seats", changed(asked, { room, token: randomId() }));
}

/** @param {{room: string, beside?: string, onJoined: (token: string) => void}} props */
export function KeycardSeat({ room, beside, onJoined }) {
  const me = useFetched("/api/own").data;
  const request = useRequest();
  const sit = async (typed = {}) => {
    const { token } = await takeSeat(room, changed({ held: beside ? [beside] : [], share: true }, typed));
    if (!token) throw new Error(t("You are already on this tablet."));
    onJoined(token);
  };
  return html`${me && !beside && html`<button class="primary" onClick=${() => request.run(sit)}><${Animal} id=${me.own.animal} /> ${t("I am {name}", { name: me.name })}</button>`}
    <${Problem} error=${request.error} />
    <${KeycardKeys} onCode=${sit} />`;
}
