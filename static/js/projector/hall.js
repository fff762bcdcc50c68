/** The hall in which a tournament's last rounds are played, and what their scenes share. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { classes, html, useInterval, useState } from "../lib/ui.js";
import { namesOf, plural, t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { Confirm, Problem } from "../parts/dialog.js";
import { classOf } from "../parts/rounds.js";
import { Icon } from "../parts/shapes.js";
import { useAddress } from "../teacher/address.js";
import { Fit } from "./fit.js";
import { Invitation } from "./lobby.js";

/** @import { Action } from "./actions.js" */
/** @import { Entrant, Hosting, Markup, Overview } from "../lib/types.js" */
/** @typedef {{name: string, class_name: string, animal: string | null}} Named */

const FRESH_FOR = 3000;

/** @param {{lit?: boolean}} props */
export function Hall({ lit }) {
  return html`<div class=${classes("hall", lit && "lit")} aria-hidden="true">
    <i class="curtain" /><i class="curtain" />
  </div>`;
}

/** @param {{pupil: Named}} props */
export function Nameplate({ pupil }) {
  return html`<${Animal} id=${pupil.animal} /><span class="nameplate"
      ><bdi>${pupil.name}</bdi>${classOf(pupil) && html`<small><bdi>${classOf(pupil)}</bdi></small>`}</span
    >`;
}

/** Boxes in rows, as near to square as their number allows. @param {number} count @param {number} [across] */
export function gridOf(count, across = 1) {
  const columns = Math.min(count, Math.ceil(Math.sqrt(count * across))) || 1;
  return { gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` };
}

/** @param {Entrant[]} entrants @returns {{number: number, seats: Entrant[]}[]} */
function tablesOf(entrants) {
  const numbers = Array.from(new Set(entrants.map(({ table }) => table))).sort((a, b) => a - b);
  return numbers.map((number) => ({ number, seats: entrants.filter(({ table }) => table === number) }));
}

/** @param {Overview} view */
export const missingFrom = (view) => view.entrants.filter(({ player }) => !player);

/** @param {Overview} view @param {string} label @returns {Action} */
export function starting(view, label) {
  const missing = missingFrom(view);
  const warning = t("Not here yet: {names}. Once it has started, nobody can be replaced.", {
    names: namesOf(missing),
  });
  return {
    label,
    command: { type: "start", game: view.game },
    warning: missing.length && !view.obstacle ? warning : undefined,
  };
}

/**
 * What the hall may be shown of a tournament, kept fresh. Only this knows who won once rulings and seeds count.
 * @param {number} id
 */
export function useDisplay(id) {
  const fetched = useFetched(`/api/tournaments/${id}/display`);
  useInterval(fetched.reload, FRESH_FOR);
  return fetched;
}

/** This room's age group on the display, once that knows that the room's round is over. @param {Overview} view */
export function useOutcome({ tournament }) {
  const { id, stage, group: name } = /** @type {NonNullable<Overview["tournament"]>} */ (tournament);
  const { data } = useDisplay(id);
  const group = data && data.groups.find((/** @type {{name: string}} */ each) => each.name === name);
  return group && group[stage] && group[stage].state === "finished" ? group : null;
}

/** @param {{view: Overview, absent: Entrant, onClose: () => void, run: ReturnType<typeof useRequest>["run"]}} props */
function Replacing({ view, absent, onClose, run }) {
  const { id, stage } = /** @type {NonNullable<Overview["tournament"]>} */ (view.tournament);
  const ruling = { kind: "replace", stage, pupil: absent.pupil };
  return html`<${Confirm}
    title=${t("Is {name} absent?", { name: absent.name })}
    yes=${t("Call the next in line")}
    onYes=${() => run(() => api("POST", `/api/tournaments/${id}/rulings`, ruling))}
    onClose=${onClose}
    >${t("The next in line takes the seat. You can undo this on the tournament’s page.")}<//
  >`;
}

/**
 * The lobby: everybody who is expected, at their table, and who has yet to come.
 * @param {Hosting & {onPupil: (player: number) => void, title?: Markup}} props
 */
export function Seats({ view, onPupil, title }) {
  const address = useAddress();
  const request = useRequest();
  const [asked, setAsked] = useState(0);
  const [tables, missing] = [tablesOf(view.entrants), missingFrom(view)];
  const absent = missing.find(({ pupil }) => pupil === asked);
  const seat = (/** @type {Entrant} */ entrant) =>
    html`<li key=${entrant.pupil} class=${entrant.player ? "here" : "missing"}>
      <button onClick=${() => (entrant.player ? onPupil(entrant.player) : setAsked(entrant.pupil))}>
        <${Nameplate} pupil=${entrant} />
        ${entrant.player ? html`<${Icon} name="tick" />` : html`<span class="unseen">${t("Not here")}</span>`}
      </button>
    </li>`;
  return html`<div class="lobby">
    <h1 class="unseen">${t("Waiting to start")}</h1>
    <${Invitation} code=${view.room.code} locked=${view.room.locked} address=${address} />
    <div class="arrivals">
      <${Fit}
        class=${classes("hall-tables", tables.length > 4 && "packed", tables.length > 6 && "terse")}
        style=${gridOf(tables.length, 0.5)}
        least=${tables.length > 4 ? 0.75 : 0.6}
        most=${tables.length > 1 ? 1.3 : 2}
      >
        ${tables.map(
          ({ number, seats }) =>
            html`<section key=${number} class="hall-table fit-cell">
              <h2>${title || t("Table {n}", { n: number })}</h2>
              <ul>
                ${seats.map(seat)}
              </ul>
            </section>`,
        )}
      <//>
      <p class="roll-call" role="status">
        ${
          missing.length
            ? html`<b
                  >${plural("Waiting for {n} pupil.", "Waiting for {n} pupils.", { n: missing.length })}</b
                >
                ${" "}${t("If one is absent, tap their name.")}`
            : html`<b>${t("Everybody is here!")}</b>`
        }
      </p>
      <${Problem} error=${request.error} />
    </div>
    ${absent && html`<${Replacing} view=${view} absent=${absent} run=${request.run} onClose=${() => setAsked(0)} />`}
  </div>`;
}
