/** On the first page: the heats that this teacher's classes have yet to play. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { html } from "../lib/ui.js";
import { listed, t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { Trophy } from "../parts/rounds.js";
import { roomPage } from "../teacher/open-game.js";

/** @typedef {{id: number, name: string, waiting: {class: number, name: string}[]}} Listed */

const MOST_NOTICES = 2;
const MOST_NAMED = 3;

/** @param {number} id @param {object} room a class, or a stage */
export async function openRound(id, room) {
  const { code } = await api("POST", `/api/tournaments/${id}/rooms`, room);
  location.assign(roomPage(code));
}

/** @param {Listed["waiting"]} waiting */
export function whoWaits(waiting) {
  return waiting.length > MOST_NAMED
    ? t("A heat is waiting for {n} of your classes.", { n: waiting.length })
    : t("A heat is waiting for {classes}.", { classes: listed(waiting.map(({ name }) => name)) });
}

export function HeatsWaiting() {
  const { data } = useFetched("/api/tournaments");
  const request = useRequest();
  /** @type {Listed[]} */
  const due = data ? data.tournaments.filter((/** @type {Listed} */ { waiting }) => waiting.length) : [];
  return html`${due.slice(0, MOST_NOTICES).map(
      ({ id, name, waiting }) =>
        html`<section key=${id} class="panel heat-waiting" aria-label=${name}>
          <${Trophy} />
          <p>
            <a href="/teacher/tournaments/${id}"><bdi>${name}</bdi></a
            ><span>${whoWaits(waiting)}</span>
          </p>
          ${
            waiting.length === 1
              ? html`<button onClick=${() => request.run(() => openRound(id, { class: waiting[0].class }))}>
                  ${t("Play the heat")}
                </button>`
              : html`<a class="button" href="/teacher/tournaments/${id}">${t("Choose a class")}</a>`
          }
        </section>`,
    )}<${Problem} error=${request.error} />`;
}
