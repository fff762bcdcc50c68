/** The final, staged for a hall: introductions, a live score, a play-off and the champion. */

import { announce } from "../lib/announce.js";
import { classes, html, prefersStill, useEffect, useKeys } from "../lib/ui.js";
import { byName, t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { Trophy, classOf } from "../parts/rounds.js";
import { Icon } from "../parts/shapes.js";
import { Fit } from "./fit.js";
import { Confetti } from "./finale.js";
import { Hall, Nameplate, Seats, gridOf, missingFrom, starting, useOutcome } from "./hall.js";
import { InPlay, Revealed } from "./scene.js";
import { sound } from "./sounds.js";

/** @import { Action } from "./actions.js" */
/** @import { Entrant, Hosting, Overview } from "../lib/types.js" */

/** As long as the champion's entrance is delayed in hall.css. */
const SUSPENSE = 2600;

export const Place = () => html`<${Hall} lit />`;

/** Those who have come, with the best seed last. @param {Overview} view */
const cast = (view) => view.entrants.filter(({ player }) => player).reverse();

/** @param {{view: Overview, finalists: Entrant[]}} props */
function Desks({ view, finalists }) {
  const scoreOf = (/** @type {Entrant} */ { player }) =>
    (view.players.find(({ id }) => id === player) || { score: 0 }).score;
  const best = Math.max(...finalists.map(scoreOf));
  const tied = view.deal && view.deal.play_off;
  const winner = view.reveal && view.reveal.winner;
  const desk = (/** @type {Entrant} */ each) => {
    const [score, player] = [scoreOf(each), Number(each.player)];
    const out = tied && !tied.includes(player);
    return html`<li
      key=${each.pupil}
      class=${classes("fit-cell", out && "missing", winner && winner.id === player && "lit")}
    >
      <${Nameplate} pupil=${each} />
      <p class="desk-score">
        ${score === best && best > 0 && html`<${Icon} name="crown" />`}<span class="unseen"
          >${t("Score")}
        </span>
        <b key=${score}>${score}</b>
      </p>
    </li>`;
  };
  return html`<${Fit}
    tag="ul"
    id="leaders"
    class=${classes("desks", finalists.length > 4 && "packed")}
    label=${t("Score")}
    least=${finalists.length > 4 ? 0.85 : 0.55}
    most=${1.4}
  >
    ${finalists.map(desk)}
  <//>`;
}

/** @param {{pupil: Entrant, before: Entrant[]}} props */
function Introduction({ pupil, before }) {
  useEffect(() => {
    sound("entrance", 1 + before.length / 16);
    announce(`${pupil.name}, ${pupil.class_name}`);
  }, []);
  return html`<div class="introduction">
    <${Fit} class="spotlit" least=${0.7} most=${2}>
      <p class="billing">${t("Please welcome…")}</p>
      <${Animal} id=${pupil.animal} />
      <h1><bdi>${pupil.name}</bdi></h1>
      <p class="of-class"><bdi>${classOf(pupil)}</bdi></p>
    <//>
    <p class="wings" aria-hidden="true">${before.map(({ animal }) => html`<${Animal} id=${animal} />`)}</p>
  </div>`;
}

/** @param {{finalists: Entrant[]}} props */
function LineUp({ finalists }) {
  useEffect(() => sound("camp"), []);
  const count = finalists.length;
  return html`<div class="going-through">
    <h1><${Trophy} />${t("Our finalists")}</h1>
    <${Fit} tag="ul" class="line-up" style=${gridOf(count, count > 4 ? 2 : 4)} least=${0.6} most=${1.8}>
      ${finalists.map((pupil, place) => html`<li key=${pupil.pupil} class="fit-cell" style=${{ "--place": String(place) }}><${Nameplate} pupil=${pupil} /></li>`)}
    <//>
    <p>${t("The first right answer takes the cards. Audience: not a word!")}</p>
  </div>`;
}

/** @param {Hosting & {cue: number}} props `cue` counts the presses of the introductions */
export function Lobby(props) {
  const { view, cue } = props;
  const finalists = cast(view);
  const pupil = finalists[cue - 1];
  if (!cue) return html`<${Seats} ...${props} title=${t("Our finalists")} />`;
  return pupil
    ? html`<${Introduction} key=${pupil.pupil} pupil=${pupil} before=${finalists.slice(0, cue - 1)} />`
    : html`<${LineUp} finalists=${finalists} />`;
}

/** @param {Hosting} props */
export function Scene({ view }) {
  const playOff = Boolean(view.deal && view.deal.play_off);
  useEffect(() => void (playOff && sound("play_off")), [playOff]);
  const goal = t("Make {target}", { target: view.rules.target });
  const title = playOff ? html`<em class="play-off">${t("Play-off")}</em>${goal}` : goal;
  return html`<div class="final">
    ${view.reveal ? html`<${Revealed} view=${view} others=${2} />` : view.deal && html`<${InPlay} view=${view} title=${title} />`}
    <${Desks} view=${view} finalists=${cast(view)} />
  </div>`;
}

/** @param {{champion: import("./hall.js").Named & {id: number}, others: {id: number}[], title: string}} props */
function Crowning({ champion, others, title }) {
  useEffect(() => {
    const still = prefersStill();
    const roll = setTimeout(() => !still && sound("drum_roll"), SUSPENSE / 2);
    const crown = () => {
      sound("champion");
      announce(`${t("Champion")}: ${champion.name}`);
    };
    const timer = setTimeout(crown, still ? SUSPENSE / 2 : SUSPENSE);
    return () => [roll, timer].forEach(clearTimeout);
  }, []);
  return html`<div class="crowning">
    <p class="suspense" aria-hidden="true">${t("And the champion is…")}</p>
    <${Fit} class="spotlit" least=${0.6} most=${1.8}>
      <p class="billing">${t("Champion")} · <bdi>${title}</bdi></p>
      <p class="with-the-cup"><${Animal} id=${champion.animal} /><${Trophy} /></p>
      <h1><bdi>${champion.name}</bdi></h1>
      <p class="of-class"><bdi>${classOf(champion)}</bdi></p>
    <//>
    <${Fit}
      tag="ul"
      class=${classes("desks", others.length > 4 && "packed")}
      label=${t("Our finalists")}
      least=${others.length > 4 ? 0.85 : 0.55}
      most=${1.2}
    >
      ${others.map((pupil) => html`<li key=${pupil.id} class="fit-cell"><${Nameplate} pupil=${pupil} /></li>`)}
    <//>
    <${Confetti} />
  </div>`;
}

/** The other finalists stand side by side, with no score. @param {Hosting} props */
export function Ending({ view }) {
  const group = useOutcome(view);
  if (!group || !view.tournament) return null;
  const { champion } = group;
  if (!champion)
    return html`<div class="going-through">
      <h1><${Trophy} />${t("Well played!")}</h1>
    </div>`;
  /** @type {(Entrant & {id: number})[]} */
  const finalists = group.final.tables[0].pupils;
  const others = byName(finalists).filter(
    ({ id }) => id !== champion.id && cast(view).some(({ pupil }) => pupil === id),
  );
  const title = group.name || view.tournament.name;
  return html`<${Crowning} key=${champion.id} ...${{ champion, others, title }} />`;
}

/** @param {Overview} view @param {number | null} cue null on a phone, which cannot work the introductions @returns {Action | null} */
export function action(view, cue) {
  const { phase, progress, players, deal, game, step } = view;
  const count = cast(view).length;
  if (phase === "lobby") {
    if (cue === null || cue > count || count < 2) return starting(view, t("Start the final"));
    if (cue) return { label: cue < count ? t("Next finalist") : t("All the finalists"), cue: cue + 1 };
    return {
      label: missingFrom(view).length ? t("Introduce those who are here") : t("Introduce the finalists"),
      cue: 1,
    };
  }
  if (phase !== "reveal" || !deal || !(deal.play_off || (progress && progress.hand >= progress.of)))
    return null;
  const best = Math.max(...players.map(({ score }) => score));
  const tied = players.filter(({ score }) => score === best).length > 1;
  const label = tied ? t("It is a tie: play on") : t("Crown the champion");
  return { label, command: { type: "next", game, step } };
}

/** @param {Hosting & {cue: number | null, perform: (action: Action) => void}} props */
export function Tools({ view, cue, perform }) {
  const count = cast(view).length;
  const back = view.phase === "lobby" && cue ? { label: t("Back"), cue: Math.min(cue - 1, count) } : null;
  useKeys((key) => back !== null && ["PageUp", "ArrowLeft"].includes(key) && (perform(back), true));
  if (view.phase !== "lobby" || cue === null) return null;
  const go = (/** @type {string} */ label, /** @type {number} */ to) =>
    html`<button key=${label} onClick=${() => perform({ label, cue: to })}>${label}</button>`;
  return html`${back && go(back.label, back.cue)}
  ${count > 1 && cue <= count && go(t("Skip the introductions"), count + 1)}`;
}
