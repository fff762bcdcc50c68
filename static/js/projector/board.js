/** Race and Most methods with no tablets. The teams' piles are the buttons of `host/board-bar.js`. */

import { useCountdown } from "../lib/time.js";
import { classes, html, useEffect, useRef } from "../lib/ui.js";
import { plural, say, t } from "../lib/words.js";
import { FaceDown, Hand } from "../parts/card.js";
import { Icon } from "../parts/shapes.js";
import { NameTag, TeamSymbol, teamClass, teamName } from "../parts/team.js";
import { WinningTeams } from "./finale.js";
import { Fit } from "./fit.js";
import { AllMethods } from "./methods.js";
import { Call, Leaders, Revealed } from "./scene.js";
import { sound } from "./sounds.js";

/** @import { Hosting, Overview } from "../lib/types.js" */

/** The hints so far, each of which builds on the last, and what was last said and won nothing. @param {{view: Overview}} props */
export function Remarks({ view }) {
  const { heard, hints } = view.at_board;
  return html`<div class="remarks" role="status">
    ${hints.length > 0 && html`<p class="board-hints">${hints.map(({ text }) => html`<span key=${say(text)}><${Icon} name="bulb" /> ${say(text)}</span>`)}</p>`}
    ${
      heard &&
      html`<p class="heard" key=${heard.expression}>
        ${heard.what === "wrong" && heard.expression && html`${t("Good try!")} `}
        ${heard.expression && html`<bdi class="missed-sum">${heard.expression}</bdi> `}${say(heard.why)}
      </p>`
    }
    ${view.hand_up && html`<${HandUp} key=${view.step} view=${view} ...${view.hand_up} />`}
  </div>`;
}

/** @param {{view: Overview} & NonNullable<Overview["hand_up"]>} props */
function HandUp({ view, pupil, expression }) {
  return html`<p class="hand-up">
    ${pupil && html`<${NameTag} view=${view} team=${pupil.team} name=${pupil.name} />`}${" "}
    ${t("has a hand up:")} <bdi>${expression || t("No solution")}</bdi>
  </p>`;
}

/** @param {{view: Overview}} props */
function FoundSoFar({ view }) {
  const { awards } = view.at_board;
  return html`<${Fit} class="found-so-far" least=${0.55} most=${1.3}>
    <h2>${t("Methods found: {n} of {total}", { n: awards.length, total: view.methods_in_all })}</h2>
    <ol class=${classes(awards.length > 6 && "many")}>
      ${awards.map(({ winner, expression }) => html`<li key=${expression}><b>${expression}</b>${winner && html`<${NameTag} view=${view} team=${winner.team} name=${winner.name} />`}</li>`)}
    </ol>
    ${awards.length > 0 && html`<p class="last-steps">${awards[awards.length - 1].steps.map((step) => html`<span>${step}</span>`)}</p>`}
  <//>`;
}

/** @param {{view: Overview}} props */
function Open({ view }) {
  const { hints, heard } = view.at_board;
  const hint = hints[hints.length - 1];
  const { clock, rules } = view;
  const methods = view.format === "methods";
  const timeIsUp = useCountdown(clock && clock.ends) === 0 && clock;
  let title = methods
    ? t("How many ways can you make {target}?", { target: rules.target })
    : t("Hands up when you can make {target}", { target: rules.target });
  if (timeIsUp) title = t("Time’s up! Any last hands?");
  return html`<div class=${classes("in-play at-board", methods && "with-methods")}>
    <${Call} clock=${clock}>${title}<//>
    <div class="on-board">
      <${Hand} deal=${view.deal} hinted=${hint ? hint.cards : []} dealt />
      ${methods && html`<${FoundSoFar} view=${view} />`}
    </div>
    <${Fit} class="aside under-hand" least=${0.7} most=${1.4}>
      ${view.calls_at !== null && !hint && !heard && t("Careful: there may be no solution.")}
      <${Remarks} view=${view} />
    <//>
  </div>`;
}

/** @param {Hosting} props */
export function Scene({ view }) {
  const { reveal, at_board: board } = view;
  const won = useRef(board.won);
  useEffect(() => {
    if (board.won > won.current && !reveal) sound("solved");
    won.current = board.won;
  }, [board.won]);
  let scene = html`<${Open} view=${view} />`;
  if (reveal && view.format === "methods") scene = html`<${AllMethods} view=${view} reveal=${reveal} />`;
  else if (reveal) scene = html`<${Revealed} view=${view}><${Remarks} view=${view} /><//>`;
  return html`${scene}${!view.teams.length && view.players.length > 0 && html`<${Leaders} view=${view} />`}`;
}

/** There is nobody to wait for. @param {Hosting & {onPupil: (player: number) => void}} props */
export function Lobby({ view, send, onPupil }) {
  const { teams, players } = view;
  const listed = teams.length > 0 && players.length > 0;
  const team = (/** @type {{id: number}} */ { id }) =>
    html`<section class="fit-cell ${teamClass(view, id)}" key=${id}>
      <h2><${TeamSymbol} team=${id} /> <bdi>${teamName(view, id)}</bdi></h2>
      ${players.filter((pupil) => pupil.team === id).map((pupil) => html`<button key=${pupil.id} onClick=${() => onPupil(pupil.id)}><bdi>${pupil.name}</bdi></button>`)}
    </section>`;
  return html`<div class=${classes("ready", listed && "listed")}>
    <h1>
      ${view.format === "methods" ? t("Hands up for every new way to make {target}", { target: view.rules.target }) : t("Hands up when you can make {target}", { target: view.rules.target })}
    </h1>
    ${!listed && html`<${FaceDown} />`}
    ${teams.length > 0 && html`<${Fit} class=${classes("ready-teams", teams.length > 4 && "many")} least=${0.5} most=${1.3}>${teams.map(team)}<//>`}
    <p class="ready-foot">
      <span
        >${t("Tap the team or the pupil whose hand was up.")}${" "}
        ${t("Clicker: back points at a button, and forward presses it. Keyboard: 1 to 8 are the teams.")}</span
      >
      ${listed && html`<button onClick=${() => send({ type: "arrange_teams", by: "random" })}>${t("Shuffle teams")}</button>`}
    </p>
  </div>`;
}

/** @param {{view: Overview}} props */
export function Winners({ view }) {
  const { won, hands } = view.at_board;
  if (view.teams.length || view.leaders.length) return html`<${WinningTeams} view=${view} />`;
  return html`<h1>${t("Well played!")}</h1>
    <div class="class-result">
      <${Icon} name="crown" />
      <p>
        ${view.format === "methods" ? plural("We found {n} method together!", "We found {n} methods together!", { n: won }) : t("We solved {n} of {total} together!", { n: won, total: hands })}
      </p>
    </div>`;
}
