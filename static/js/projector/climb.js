/** The Climb: teams on a mountain, and the class against its own best. It names no pupil and ranks nobody last. */

import { classes, html } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Ring } from "../parts/ring.js";
import { Icon } from "../parts/shapes.js";
import { NameTag, TeamSymbol, animalOf, ropeClass, teamName } from "../parts/team.js";
import { ending } from "./actions.js";
import { LastMinute, useNews } from "./climb-news.js";
import { Fit } from "./fit.js";
import { Climber, Fireworks, Flag, Routes, SUMMIT, beatsBest, scenery } from "./mountain.js";
import { sound } from "./sounds.js";

export { Landscape as Place } from "./mountain.js";

/** @import { Hosting, Mountain, Overview } from "../lib/types.js" */

/** As many climbers as can stand round the fire. */
const AT_THE_FIRE = 48;

/** @param {{mountain: Mountain, final?: boolean}} props */
function Total({ mountain, final }) {
  const { total, best } = mountain;
  const record = beatsBest(mountain);
  const first = final ? t("Our first record!") : t("Let’s set a record!");
  let against = best === null ? first : t("Our best: {n}", { n: best });
  if (record && best !== null) against = t("New best! It was {n}.", { n: best });
  return html`<div class=${classes("class-total", record && "record")}>
    <h2>${t("Solved together")}</h2>
    <p class="solved"><${Icon} name="star" /><b key=${total}>${total}</b></p>
    ${best !== null && html`<p class="meter"><i style=${{ width: `${Math.min(100, (100 * total) / (best || 1))}%` }} /></p>`}
    <p class="against">${against}</p>
  </div>`;
}

/** Each team's name stands at the foot of its own trail. @param {{view: Overview}} props */
function Signs({ view }) {
  const { together, ropes, summit } = view.mountain;
  if (together)
    return html`<p class="altitude">
      ${ropes[0].camp === SUMMIT ? t("At the summit, and still climbing: {n} m", { n: ropes[0].height }) : t("{n} m to the summit", { n: summit - ropes[0].height })}
    </p>`;
  return html`<${Fit}
    tag="ul"
    class=${classes("signs", ropes.length > 4 && "crowded")}
    label=${t("Teams")}
    least=${0.6}
    most=${1.6}
  >
    ${ropes.map(
      ({ team, camp }) =>
        html`<li key=${team} class="fit-cell ${ropeClass(view, team)}">
          <${TeamSymbol} team=${team} /><bdi>${teamName(view, team)}</bdi>
          ${camp > 0 && html`<span class="unseen">${camp === SUMMIT ? t("The summit!") : t("Camp {n}!", { n: camp })}</span>`}
        </li>`,
    )}
  <//>`;
}

/** @param {Hosting} props */
export function Scene({ view }) {
  const news = useNews(view);
  return html`<div class=${classes("climb", view.paused && "resting")}>
    <h1 class=${view.paused ? "rest" : "unseen"}>${view.paused ? t("Paused") : t("The Climb")}</h1>
    <${Routes} view=${view} />
    <${Total} mountain=${view.mountain} />
    <${Ring} clock=${view.shared_clock || null} onHurry=${() => sound("tick")} />
    <${LastMinute} clock=${view.shared_clock} />
    ${
      news &&
      html`<${Fit} key=${news.words + news.team} class="climb-news" least=${0.8} most=${2.2}>
        <p>${news.team && html`<${NameTag} view=${view} team=${news.team} />`}<b>${news.words}</b></p>
      <//>`
    }
    <${Signs} view=${view} />
  </div>`;
}

export const Paused = Scene;

/** @param {Mountain} mountain */
function highest({ ropes }) {
  return ropes.filter(({ height }) => ropes.every((other) => other.height <= height));
}

/** Only the highest teams are named: a longer list would leave somebody out. @param {{view: Overview}} props */
function Feat({ view }) {
  const { together, ropes } = view.mountain;
  const leading = highest(view.mountain);
  const { height } = leading[0];
  const climbing = ropes.filter(({ members }) => members > 0);
  const allUp = climbing.length > 0 && climbing.every(({ camp }) => camp === SUMMIT);
  let title = height > 0 ? t("What a climb!") : t("The mountain will wait for us!");
  if (allUp) title = together ? t("We reached the summit!") : t("Every team is at the summit!");
  return html`<${Fit} class="feat" least=${0.6} most=${1.5}>
    <h1>${title}</h1>
    ${
      height > 0 &&
      html`<p>
          ${together ? t("We climbed {n} m", { n: height }) : t("Highest on the mountain: {n} m", { n: height })}
        </p>
        <p>${leading.map(({ team }) => team && html`<${NameTag} view=${view} team=${team} />`)}</p>`
    }
  <//>`;
}

/** Everybody ends side by side at the fire, however high they came. @param {Hosting} props */
export function Ending({ view }) {
  const { mountain } = view;
  const party = view.players
    .slice(0, AT_THE_FIRE)
    .map(
      ({ id, team }, place) =>
        html`<span key=${id} class=${ropeClass(view, team)} style=${{ "--place": String(place % 7) }}
          ><${Climber} animal=${animalOf(view, id)} team=${team}
        /></span>`,
    );
  const half = Math.ceil(party.length / 2);
  return html`<div class="climb-end">
    ${mountain.total > 0 && html`<${Fireworks} />`}
    <p class="planted" aria-hidden="true">
      ${highest(mountain).map(({ team, camp }) => camp === SUMMIT && html`<span class="summit ${ropeClass(view, team)}"><${Flag} team=${team} /></span>`)}
    </p>
    <div class="tidings">
      <${Feat} view=${view} />${mountain.total > 0 && html`<${Total} mountain=${mountain} final />`}
    </div>
    <div
      class=${classes("campfire", party.length > 10 && "many", party.length > 32 && "throng")}
      aria-hidden="true"
    >
      <p>${party.slice(0, half)}</p>
      ${scenery("fire")}
      <p>${party.slice(half)}</p>
    </div>
  </div>`;
}

/** @param {Overview} view */
export function lobbyNote(view) {
  const [summit, best] = [view.mountain.summit, view.class_best];
  const goal = t("Every solve lifts you. The summit is at {n} m.", { n: summit });
  return best === null
    ? goal
    : `${goal} ${plural("Our best is {n} solve.", "Our best is {n} solves.", { n: best })}`;
}

/** @param {Overview} view */
export const action = (view) => (view.phase === "lobby" ? null : ending(view));

/** @param {Hosting} props */
export function Tools({ view, send }) {
  return view.phase === "playing"
    ? html`<button onClick=${() => send({ type: "add_time", seconds: 60 })}>${t("+1 min")}</button>`
    : null;
}
