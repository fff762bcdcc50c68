/** The contest on a tablet: answer, suggest, buzz or pick, whichever is this pupil's to do. */

import { useCountdown } from "../lib/time.js";
import { classes, html, useKeys } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { takeOntoPad } from "../pad/pad.js";
import { Board, aboutStage } from "../parts/board.js";
import { SmallHand } from "../parts/card.js";
import { Badge, teamName } from "../parts/team.js";
import { Answering, ownerOf } from "./answering.js";
import { Race } from "./race.js";
import { Notice } from "./screens.js";

/** @import { Deal, Member, Pupil } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */

/** @param {Playing & {pupil: Pupil, place: number}} props */
function Buzzer({ view, link, pupil, place, pupils }) {
  const deal = /** @type {Deal} */ (view.deal);
  const locked = useCountdown(pupil.wait_until) > 0;
  const buzz = () => link.send({ type: "buzz", deal: deal.id, as: pupil.id });
  useKeys((key) => [String(place + 1), ...(place ? [] : [" ", "Enter"])].includes(key) && Boolean(buzz()));
  return html`<button class=${classes("buzzer", locked && "locked")} onClick=${buzz}>
    ${locked ? t("Too early! Wait…") : t("Buzz!")}${pupils.length > 1 && html`<bdi>${pupil.name}</bdi>`}
  </button>`;
}

/** @param {Playing} playing */
function Suggestions({ view, pupils }) {
  const floor = pupils.find(({ id }) => id === view.floor);
  const offers = (floor || pupils[0]).suggestions || [];
  return html`<ul class="offers" tabindex="0" aria-label=${t("Your team’s suggestions")}>
    ${!offers.length && html`<li class="none">${t("No suggestions from your team yet.")}</li>`}
    ${offers.map(({ name, expression }) => {
      const words = html`${expression} <small><bdi>${name}</bdi></small>`;
      const take = () => floor && takeOntoPad(ownerOf(floor), /** @type {Deal} */ (view.deal), expression);
      return floor
        ? html`<li class="takeable"><button onClick=${take}>${words}</button></li>`
        : html`<li>${words}</li>`;
    })}
  </ul>`;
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
        ${floor ? t("{name}, pick a tile!", { name: floor.name }) : html`<${Badge} view=${view} team=${turn.team} /> ${t("is picking…")}`}
      </h1>
      <${Board} tiles=${view.board} onPick=${floor && pick} />
    </div>`;
  }
  const inPlay = pupils.filter(({ team }) => view.teams_in.includes(team || 0));
  if (view.phase === "buzzing" && inPlay.length) {
    return html`<div class="buzzing">
      <${SmallHand} deal=${view.deal} />
      <div class="buzzers">
        ${inPlay.map((pupil, place) => html`<${Buzzer} key=${pupil.id} ...${playing} pupil=${pupil} place=${place} />`)}
      </div>
    </div>`;
  }
  let prompt = t("Work it out and suggest it, for a star.");
  if (floor) prompt = t("{name}, you answer for your team! One try.", { name: floor.name });
  else if (view.phase === "thinking") prompt = t("Think! The buzzer comes at “Go!”");
  else if (turn && pupils.some(({ team }) => team === turn.team))
    prompt = t("{name} answers for your team. Send a suggestion!", { name: turn.name });
  else if (turn)
    prompt = t("{team} to answer. Solve it too, for a star.", { team: teamName(view, turn.team) });
  return html`<${Answering}
    ...${playing}
    key=${`${view.phase}:${view.floor}`}
    prompt=${prompt}
    floor=${floor}
    suggesting=${!floor}
    extra=${() => html`<${Suggestions} ...${playing} />`}
  />`;
}
