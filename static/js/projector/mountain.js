/** The mountain and all that stands on it. It is a picture: the Climb's scenes say in words what it shows. */

import { classes, html } from "../lib/ui.js";
import { artUrl } from "../parts/animals.js";
import { TeamSymbol, animalOf, ropeClass } from "../parts/team.js";
import { line, placed, roped, shapeFor, stepAt, trail } from "./trails.js";

/** @import { Mountain, Overview, Rope } from "../lib/types.js" */

export const SUMMIT = 4;
/** By the number of ropes: how many climbers each has room for. */
const PARTY = [0, 9, 5, 3, 3, 2, 2, 1, 1];
const CLIMBERS_APART = 4.4;

/** @param {Mountain} mountain */
export const beatsBest = ({ total, best }) => best !== null && total > best;

/** @param {string} name @param {string} [kind] */
export const scenery = (name, kind = name) =>
  html`<img class=${kind} src=${artUrl(`mountain/${name}`)} alt="" />`;

/** The sky and the mountain. Snow comes with height, a rainbow with a record, and dusk with the end. @param {{view: Overview}} props */
export function Landscape({ view }) {
  const { mountain } = view;
  const highest = Math.max(...mountain.ropes.map(({ camp }) => camp));
  const ended = view.phase === "finished";
  return html`<div class=${classes("landscape", `reached-${highest}`, ended && "dusk")} aria-hidden="true">
    <div class="daylight" />
    ${scenery("sun")} ${beatsBest(mountain) && scenery("rainbow")} ${scenery("cloud", "cloud far")}
    ${scenery("cloud", "cloud high")} ${scenery("birds")}
    ${scenery(shapeFor(mountain.ropes.length).name, "massif")} ${scenery("cloud", "cloud near")}
    ${!ended && highest >= 2 && highest < SUMMIT && html`<div class="snow" />`}
  </div>`;
}

/** A pupil's animal, dressed for the cold in its team's colours. @param {{animal: string | undefined, team: number | null}} props */
export function Climber({ animal, team }) {
  return html`<span class="climber">
    <svg viewBox="0 0 100 140">
      <path class="axe" d="M88 134V84M78 86q10-8 21 3" />
      <rect class="pack" x="12" y="72" width="26" height="38" rx="9" />
      <path class="legs" d="M41 112l-3 20h-6M59 112l3 20h7" />
      <path class="coat" d="M31 72h38l17 22-7 8-9-8 2 22H28l2-22-8 8-7-8z" />
      <circle class="coat" cx="50" cy="43" r="41" />
    </svg>
    <img src=${artUrl(`animals/${animal || "penguin"}`)} alt="" />
    <${TeamSymbol} team=${team} />
  </span>`;
}

/** @param {{team: number | null}} props */
export function Flag({ team }) {
  return html`<span class="flag"
    ><span><${TeamSymbol} team=${team} /></span
  ></span>`;
}

function Tent() {
  return html`<svg class="tent" viewBox="0 0 100 64">
    <path class="canvas" d="M50 4L96 60H4z" />
    <path class="door" d="M50 24l16 36H34z" />
  </svg>`;
}

/** Bursts over the summit. */
export function Fireworks() {
  return html`<div class="fireworks" aria-hidden="true">
    ${[1, 2, 3, 4, 5].map(
      () =>
        html`<svg viewBox="-50 -50 100 100">
          <circle r="45" />
          <circle r="30" />
          <circle r="9" />
        </svg>`,
    )}
  </div>`;
}

/**
 * The lead passes down the list with each solve, whoever made it: every animal has its turn in front, and
 * the picture tells nothing of any one pupil.
 * @param {Overview} view @param {Rope} rope @param {number} room
 */
function partyOf(view, { team, solves }, room) {
  const members = view.players.filter((player) => !team || player.team === team);
  const count = Math.min(room, members.length);
  return Array.from({ length: count }, (_, place) =>
    animalOf(view, members[(solves + place) % members.length].id),
  );
}

/** @param {{view: Overview, rope: Rope, lane: number}} props */
function Route({ view, rope, lane }) {
  const { ropes, summit } = view.mountain;
  const { team, height, camp, solves } = rope;
  const spots = trail(lane, ropes.length);
  const party = partyOf(view, rope, PARTY[ropes.length]);
  const standing = roped(spots, height / summit, party.length, CLIMBERS_APART);
  return html`<div
    class=${classes("route", ropeClass(view, team), camp === SUMMIT && "on-top")}
    data-camp=${camp}
  >
    <svg class="trail" viewBox="0 0 100 100" preserveAspectRatio="none">
      <polyline class="ahead" points=${line(spots)} />
      ${["edge", "trodden"].map((kind) => html`<polyline class=${kind} points=${line(spots.slice(0, stepAt(height / summit) + 1))} />`)}
    </svg>
    ${[1, 2, 3, SUMMIT].map(
      (number) =>
        html`<span
          class=${classes("camp", number <= camp && "reached", number === SUMMIT && "summit")}
          style=${placed(spots[stepAt(number / SUMMIT)])}
          >${number < SUMMIT ? html`<${Tent} />` : camp < SUMMIT && html`<img class="goal" src=${artUrl("star")} alt="" />`}${number <= camp && html`<${Flag} team=${team} />`}</span
        >`,
    )}
    ${party.map(
      (animal, place) =>
        html`<span
          class=${classes("walker", place === 0 && "leader")}
          style=${Object.assign({ zIndex: 2 + place, "--place": String(place) }, placed(standing[place]))}
        >
          <span class=${solves > 0 && `hop-${solves % 2}`}><${Climber} animal=${animal} team=${team} /></span>
          ${place === 0 && solves > 0 && html`<img key=${solves} class="spark" src=${artUrl("star")} alt="" />`}
        </span>`,
    )}
  </div>`;
}

/** The teams keep their lanes whatever their height, and bear no numbers: nobody is shown as last. @param {{view: Overview}} props */
export function Routes({ view }) {
  const { ropes } = view.mountain;
  return html`<div class=${classes("routes", ropes.length > 4 && "crowded")} aria-hidden="true">
    ${ropes.some(({ camp }) => camp === SUMMIT) && html`<${Fireworks} />`}
    ${ropes.map((rope, lane) => html`<${Route} key=${rope.team} view=${view} rope=${rope} lane=${lane} />`)}
  </div>`;
}
