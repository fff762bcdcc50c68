/** A heat: the class runs round a stadium together. No card, solution or pupil's score is on show. */

import { classes, html } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { Ring } from "../parts/ring.js";
import { Trophy, roundName } from "../parts/rounds.js";
import { Icon } from "../parts/shapes.js";
import { animalOf } from "../parts/team.js";
import { ending } from "./actions.js";
import { Confetti } from "./finale.js";
import { sound } from "./sounds.js";

/** @import { Action } from "./actions.js" */
/** @import { Hosting, Markup, Overview } from "../lib/types.js" */

const SOLVES_A_LAP = 60;
const LANES = [38.5, 43.5];

export function Place() {
  return html`<div class="stadium" aria-hidden="true"><i class="stands" /></div>`;
}

/** Every solve moves them all on alike, evenly spaced, so that nobody is ahead. @param {{view: Overview, children: Markup}} props */
function Track({ view, children }) {
  const { players, mountain } = view;
  const runner = (/** @type {{id: number}} */ { id }, /** @type {number} */ place) => {
    const angle = 2 * Math.PI * (place / players.length + mountain.total / SOLVES_A_LAP);
    const lane = LANES[place % LANES.length];
    const style = {
      left: `${50 + (lane + 2) * Math.sin(angle)}%`,
      top: `${49 + lane * Math.cos(angle)}%`,
      "--place": String(place % 5),
    };
    return html`<span key=${id} style=${style}><${Animal} id=${animalOf(view, id)} /></span>`;
  };
  return html`<div class=${classes("running-track", view.paused && "resting")}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <ellipse class="cinders" cx="50" cy="50" rx="49.5" ry="49" />
      <ellipse cx="50" cy="50" rx="43" ry="41" />
      <ellipse class="infield" cx="50" cy="50" rx="36.5" ry="33" />
    </svg>
    <p class=${classes("runners", players.length > 40 && "throng")} aria-hidden="true">
      ${players.map(runner)}
    </p>
    <div class="infield-board">${children}</div>
  </div>`;
}

/** @param {{total: number}} props */
function Solved({ total }) {
  return html`<p class="heat-total">
    ${t("Solved together")}<span><${Icon} name="star" /><b key=${total}>${total}</b></span>
  </p>`;
}

/** @param {Hosting} props */
export function Scene({ view }) {
  return html`<${Track} view=${view}>
    <h1>${view.paused ? t("Paused") : view.tournament && roundName(view.tournament)}</h1>
    <div class="side">
      <${Ring} clock=${view.shared_clock || null} onHurry=${() => sound("tick")} />
      <${Solved} total=${view.mountain.total} />
    </div>
  <//>`;
}

export const Paused = Scene;

/** @param {Hosting} props */
export function Ending({ view }) {
  const { total } = view.mountain;
  return html`<${Track} view=${view}>
      <h1>${t("Well played!")}</h1>
      <div class="side"><${Trophy} />${total > 0 && html`<${Solved} total=${total} />`}</div>
      <p>${t("Keep the hands secret until every class has played.")}</p>
    <//>
    ${total > 0 && html`<${Confetti} />`}`;
}

/** @param {Overview} view */
function rulesOf({ settings }) {
  const n = Math.max(1, Math.round(settings.shared_seconds / 60));
  return plural(
    "You have {n} minute. Harder hands win more points. No hints!",
    "You have {n} minutes. Harder hands win more points. No hints!",
    { n },
  );
}

export const lobbyNote = rulesOf;

/** @param {Overview} view @returns {Action} */
export function action(view) {
  if (view.phase === "lobby")
    return { label: t("Start the heat"), command: { type: "start", game: view.game } };
  return Object.assign(ending(view), {
    warning: t("These pupils cannot sit this heat again. Their points so far are kept."),
  });
}
