/** The end of a game: the podium, and the take-home list beside it. */

import { classes, html } from "../lib/ui.js";
import { signed, t } from "../lib/words.js";
import { Icon } from "../parts/shapes.js";
import { TakeHome } from "../parts/take-home.js";
import { Badge, teamName } from "../parts/team.js";
import { Piles } from "./scene.js";

/** @import { Hosting, Team } from "../lib/types.js" */

const ON_A_STEP = 3;

/** @param {{entries: {name: string, team: number | null, score: number, place: number}[]}} props */
function Podium({ entries }) {
  return html`<div class="podium">
    ${[1, 2, 3].map((place) => {
      const standing = entries.filter((entry) => entry.place === place);
      return (
        standing.length > 0 &&
        html`<div class="step step-${place}">
          ${place === 1 && html`<${Icon} name="crown" />`}
          ${standing.slice(0, ON_A_STEP).map(({ name, team }) => html`<${Badge} team=${team} name=${name} />`)}
          ${standing.length > ON_A_STEP && html`<small>${t("…and {n} more", { n: standing.length - ON_A_STEP })}</small>`}
          <p class="block"><b>${place}</b><span>${t("Score")} ${signed(standing[0].score)}</span></p>
        </div>`
      );
    })}
  </div>`;
}

/** @param {Hosting} props */
export function Winners({ view }) {
  return html`<h1>${view.leaders.length ? t("The winners") : t("Well played!")}</h1>
    <${Podium} entries=${view.leaders} />`;
}

/** @param {Hosting} props */
export function WinningTeams({ view }) {
  const steps = view.teams
    .filter((team) => team.honoured)
    .map(({ id, score, place }) => ({
      name: teamName(view, id),
      team: id,
      score,
      place,
    }));
  const entries = view.teams.length ? steps : view.leaders;
  return html`<h1>${entries.length ? t("The winners") : t("Well played!")}</h1>
    <${Podium} entries=${entries} />`;
}

/** @param {Hosting & {Best: Function}} props */
export function Finale({ view, send, Best }) {
  const starry = view.teams.filter((team) => team.most_stars);
  const crown = (/** @type {Team} */ team) =>
    team.place === 1 && team.honoured && html`<${Icon} name="crown" />`;
  return html`<div class=${classes("finale", view.take_home.length > 0 && "with-list")}>
      <div class="best">
        <${Best} view=${view} send=${send} />
        ${starry.length > 0 && html`<p class="aside"><${Icon} name="star" /> ${t("Most stars a member:")} ${starry.map(({ id }) => html`<${Badge} view=${view} team=${id} />`)}</p>`}
      </div>
      <${TakeHome} view=${view} most=${7} />
      <div class="confetti" aria-hidden="true">
        ${Array.from({ length: 16 }, (_, n) => html`<i class="team-${(n % 8) + 1}" style=${{ left: `${n * 6.3}%`, animationDelay: `${((n * 7) % 16) * 0.12}s` }} />`)}
      </div>
    </div>
    ${!view.rounds && html`<${Piles} view=${view} note=${crown} />`}`;
}
