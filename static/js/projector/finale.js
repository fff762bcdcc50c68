/** The end of a game: the podium, and the take-home list beside it. */

import { html } from "../lib/ui.js";
import { signed, t } from "../lib/words.js";
import { Icon } from "../parts/shapes.js";
import { TakeHome } from "../parts/take-home.js";
import { NameTag, teamName } from "../parts/team.js";
import { Fit } from "./fit.js";
import { Piles } from "./scene.js";

/** @import { Hosting, Overview, Team } from "../lib/types.js" */

export function Confetti() {
  return html`<div class="confetti" aria-hidden="true">
    ${Array.from({ length: 32 }, (_, n) => html`<i class="team-${[1, 10, 3, 12, 8, 9][n % 6]}" style=${{ left: `${n * 3.1}%`, "--late": `${((n * 7) % 16) * 0.18}s` }} />`)}
  </div>`;
}

/** @param {{places: {place: number}[]}} props of those who have won something */
export function Verdict({ places }) {
  const tied = places.filter(({ place }) => place === 1).length > 1;
  return html`<h1>${places.length ? t("The winners") : t("Well played!")}</h1>
    ${tied && html`<p class="tie">${t("It is a tie for first place!")}</p>`}`;
}

/**
 * Everybody on a step is named, so a crowded step is wider.
 * @param {{view: Overview, entries: {id?: number, name: string, team: number | null, score: number, place: number}[]}} props
 */
function Podium({ view, entries }) {
  return html`<${Verdict} places=${entries} />
    <${Fit} class="podium" least=${0.5} most=${1.6}
      ><div class="podium-steps">
        ${[1, 2, 3].map((place) => {
          const standing = entries.filter((entry) => entry.place === place);
          return (
            standing.length > 0 &&
            html`<div class="step step-${place}" style=${{ flexGrow: Math.ceil(standing.length / 4) }}>
              ${place === 1 && html`<${Icon} name="crown" />`}
              <p class="standing">
                ${standing.map(({ id, name, team }) => html`<${NameTag} view=${view} team=${team} name=${name} player=${id} />`)}
              </p>
              <p class="block"><b>${place}</b><span>${t("Score")} ${signed(standing[0].score)}</span></p>
            </div>`
          );
        })}
      </div><//
    >`;
}

/** @param {{view: Overview}} props */
export function Winners({ view }) {
  return html`<${Podium} view=${view} entries=${view.leaders} />`;
}

/** @param {{view: Overview}} props */
export function WinningTeams({ view }) {
  const steps = view.teams
    .filter((team) => team.honoured)
    .map(({ id, score, place }) => ({ name: teamName(view, id), team: id, score, place }));
  return html`<${Podium} view=${view} entries=${view.teams.length ? steps : view.leaders} />`;
}

/** What a team has won, to stand by its name. @param {Team} team */
export function honours(team) {
  return html`<span class="honours">
    ${team.place === 1 && team.honoured && html`<${Icon} name="crown" /><span class="unseen">${t("First place:")}</span>`}
    ${team.most_stars && html`<${Icon} name="star" /><span class="unseen">${t("Most stars per pupil")}</span>`}
  </span>`;
}

/** @param {Hosting & {Best: Function}} props */
export function Finale({ view, send, Best }) {
  return html`<div class="finale">
      <div class="best">
        <${Best} view=${view} send=${send} />
        ${view.teams.some((team) => team.most_stars) && html`<p class="legend" aria-hidden="true"><${Icon} name="star" /> ${t("Most stars per pupil")}</p>`}
      </div>
      ${view.take_home.length > 0 && html`<${Fit} class="for-home" least=${0.6} most=${1}><${TakeHome} view=${view} most=${7} /><//>`}
      <${Confetti} />
    </div>
    ${!view.columns && html`<${Piles} view=${view} note=${honours} />`}`;
}
