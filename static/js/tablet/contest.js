/** The contest on a tablet: answer, suggest, buzz or pick, whichever is this pupil's to do. */

import { useCountdown } from "../lib/time.js";
import { classes, html, useKeys } from "../lib/ui.js";
import { say, t } from "../lib/words.js";
import { takeOntoPad } from "../pad/pad.js";
import { RiskBoard, aboutStage } from "../parts/contest.js";
import { withName } from "../parts/named.js";
import { NameTag, teamName } from "../parts/team.js";
import { Answering, addressed, ownerOf } from "./answering.js";
import { withTarget } from "./goal.js";
import { Race } from "./race.js";
import { Notice, whyMissed } from "./screens.js";
import { WholeName } from "./slapping.js";

/** @import { Deal, Member, Pupil } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */

/** @param {Playing & {pupil: Pupil, keys: string[]}} props */
function Buzzer({ view, link, pupil, pupils, keys }) {
  const deal = /** @type {Deal} */ (view.deal);
  const locked = useCountdown(pupil.wait_until) > 0;
  const open = view.phase === "buzzing" && !locked;
  const buzz = () => link.send({ type: "buzz", deal: deal.id, as: pupil.id });
  useKeys((key) => keys.includes(key) && Boolean(buzz()));
  const label = open ? t("Buzz!") : locked || pupil.early ? t("Too early! Wait…") : t("Wait for “Go!”");
  return html`<button
    class=${classes("buzzer", !open && "locked")}
    data-quick
    data-means="buzz"
    onClick=${buzz}
  >
    <span>${label}</span>${pupils.length > 1 && html`<${WholeName} name=${pupil.name} />`}
  </button>`;
}

/**
 * One strip above the cards, always the same size, so that nothing moves or replaces a pupil's keys.
 * @param {Playing & {working: Pupil | null}} playing `working` is the pupil who has the pad
 */
function TeamStrip(playing) {
  const { working, view, pupils } = playing;
  const armed = view.phase === "thinking" || view.phase === "buzzing";
  const inPlay = pupils.filter(({ team }) => armed && view.teams_in.includes(team || 0));
  // The digits are the pad's while somebody has it.
  const keysOf = (/** @type {Pupil} */ pupil, /** @type {number} */ place) =>
    working ? (pupil === working ? [" "] : []) : [String(place + 1), ...(place ? [] : [" "])];
  return html`<div class=${classes("strip", inPlay.length > 1 && "crowded")}>
    ${inPlay.map((pupil, place) => html`<${Buzzer} key=${pupil.id} ...${playing} pupil=${pupil} keys=${keysOf(pupil, place)} />`)}
    <${Suggestions} ...${playing} pupil=${working || pupils[0]} />
  </div>`;
}

/** @param {Playing & {pupil: Pupil}} props */
function Suggestions({ view, pupil }) {
  const floor = pupil.id === view.floor ? pupil : undefined;
  const offers = pupil.suggestions || [];
  return html`<ul
    class="offers"
    tabindex=${offers.length ? 0 : undefined}
    aria-label=${t("Your team’s suggestions")}
  >
    ${offers.map(({ id, name, expression }) => {
      const words = html`${expression} <small><bdi>${name}</bdi></small>`;
      const take = () => floor && takeOntoPad(ownerOf(floor), /** @type {Deal} */ (view.deal), expression);
      return floor
        ? html`<li key=${id} class="takeable">
            <button data-means=${expression} onClick=${take}>${words}</button>
          </li>`
        : html`<li>${words}</li>`;
    })}
  </ul>`;
}

/** What the pupils are to do, or why they cannot. @param {Playing} playing @param {Pupil | undefined} floor */
function promptFor({ view, pupils }, floor) {
  const { turn, phase } = view;
  if (floor) return t("{name}, you answer for your team! One try.", { name: floor.name });
  if (turn && pupils.some(({ team }) => team === turn.team))
    return t("{name} answers for your team. Send a suggestion!", { name: turn.name });
  for (const pupil of pupils) {
    const why = pupil.left_out ? say(pupil.left_out) : whyMissed(pupil);
    if (why) return pupils.every(({ team }) => team === pupil.team) ? why : addressed(pupils, pupil, why);
  }
  if (turn) return t("{team} to answer. Solve it too, for a star.", { team: teamName(view, turn.team) });
  if (phase === "thinking") return t("Think! The buzzer comes at “Go!”");
  return pupils.some(({ team }) => view.teams_in.includes(team || 0))
    ? t("Go! Buzz when you have it.")
    : t("Work it out and suggest it, for a star.");
}

/** @param {Playing} playing */
export function Contest(playing) {
  const { view, pupils, link } = playing;
  const floor = pupils.find(({ id }) => id === view.floor);
  const turn = /** @type {Member} */ (view.turn);
  if (view.title) {
    const { name, rules } = aboutStage(view.title);
    return html`<${Notice} title=${name}
      >${rules.length ? rules.map((rule) => html`<p>${rule}</p>`) : html`<p>${t("Look at the big screen.")}</p>`}<//
    >`;
  }
  if (view.reveal || view.phase === "playing") return html`<${Race} ...${playing} />`;
  if (view.phase === "picking") {
    const pick = (/** @type {number} */ tile) => floor && link.send({ type: "pick", tile, as: floor.id });
    return html`<div class="picking">
      <h1>
        ${floor ? withName(t("{name}, pick a tile!", { name: floor.name }), floor.name) : html`<${NameTag} view=${view} team=${turn.team} /> ${t("is picking…")}`}
      </h1>
      <${RiskBoard} tiles=${view.board} onPick=${floor && pick} />
    </div>`;
  }
  return html`<${Answering}
    ...${playing}
    prompt=${withTarget(view.rules.target, promptFor(playing, floor))}
    floor=${floor}
    suggesting=${!floor}
    extra=${(/** @type {Pupil} */ pupil, /** @type {boolean} */ held) => html`<${TeamStrip} ...${playing} working=${held ? pupil : null} />`}
  />`;
}
