/** On the first page: the heats that this teacher's classes have yet to play. */

import { api, leaveFor, useFetched, useRequest } from "../lib/api.js";
import { isCover } from "../lib/staff.js";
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
  await leaveFor(roomPage(code));
}

/** @param {Listed["waiting"]} waiting */
export function whoWaits(waiting) {
  return waiting.length > MOST_NAMED
    ? t("A heat is waiting for {n} of your classes.", { n: waiting.length })
    : t("A heat is waiting for {classes}.", { classes: listed(waiting.map(({ name }) => name)) });
}

/** A cover teacher can run a heat, but not see the tournament's page. @param {Listed} props */
function Notice({ id, name, waiting }) {
  const request = useRequest();
  const page = `/teacher/tournaments/${id}`;
  const play = (/** @type {Listed["waiting"][0]} */ each) =>
    html`<button key=${each.class} onClick=${() => request.run(() => openRound(id, { class: each.class }))}>
      ${waiting.length > 1 ? html`<bdi>${each.name}</bdi>` : t("Play the heat")}
    </button>`;
  return html`<section class="panel heat-waiting" aria-label=${name}>
    <${Trophy} />
    <p>
      <b>${isCover ? html`<bdi>${name}</bdi>` : html`<a href=${page}><bdi>${name}</bdi></a>`}</b
      >${whoWaits(waiting)}
    </p>
    ${isCover || waiting.length === 1 ? waiting.map(play) : html`<a class="button" href=${page}>${t("Choose a class")}</a>`}
    <${Problem} error=${request.error} />
  </section>`;
}

export function HeatsWaiting() {
  const { data } = useFetched("/api/tournaments");
  /** @type {Listed[]} */
  const all = data ? data.tournaments : [];
  const due = all.filter(({ waiting }) => waiting.length).slice(0, MOST_NOTICES);
  return due.map((each) => html`<${Notice} key=${each.id} ...${each} />`);
}
