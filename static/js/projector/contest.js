/** The contest, staged like a television quiz. */

import { html } from "../lib/ui.js";
import { namesOf, say, signed, t } from "../lib/words.js";
import { RiskBoard, aboutStage } from "../parts/contest.js";
import { Misses } from "../parts/misses.js";
import { withName } from "../parts/named.js";
import { Icon } from "../parts/shapes.js";
import { NameTag } from "../parts/team.js";
import { Verdict, WinningTeams, honours } from "./finale.js";
import { Fit } from "./fit.js";
import { Call, InPlay, Piles, Revealed } from "./scene.js";

/** @import { Hosting, Member, Overview, Team } from "../lib/types.js" */

/** @type {Record<string, string>} */
const COLUMNS = {
  turns: t("Turns"),
  buzzer: t("Buzzer"),
  risk: t("Risk"),
  play_off: t("Play-off"),
  corrections: t("Corrections"),
};

/** @param {{view: Overview}} props */
function ScoreTable({ view }) {
  const over = view.phase === "finished";
  return html`<${Fit} class="scores" least=${0.7} most=${1.7}
    ><table class="score-table">
      <thead>
        <tr>
          ${over && html`<td />`}
          <th>${t("Team")}</th>
          ${view.columns.map(({ key }) => html`<th>${COLUMNS[key]}</th>`)}
          <th>${t("Total")}</th>
        </tr>
      </thead>
      <tbody>
        ${view.teams
          .slice()
          .sort((a, b) => a.place - b.place)
          .map(
            (team) =>
              html`<tr class=${over && team.place === 1 && team.honoured && "first"}>
                ${over && html`<td>${honours(team)}</td>`}
                <th scope="row"><${NameTag} view=${view} team=${team.id} /></th>
                ${view.columns.map(({ points }) => html`<td>${signed(points[team.id])}</td>`)}
                <td><b>${signed(team.score)}</b></td>
              </tr>`,
          )}
      </tbody>
    </table><//
  >`;
}

/** @param {{view: Overview, title: string}} props */
function TitleCard({ view, title }) {
  const { name, rules } = aboutStage(title);
  return html`<div class="title-card" key=${title}>
    <h1>${name}</h1>
    ${rules.map((rule) => html`<p>${rule}</p>`)} ${title === "scores" && html`<${ScoreTable} view=${view} />`}
    ${
      title === "strategies" &&
      html`<ul class="strategy-cards">
        ${view.strategies.map((each) => html`<li class="panel"><b>${say(each.title)}</b>${each.example}</li>`)}
      </ul>`
    }
  </div>`;
}

/** @param {Overview} view */
function call(view) {
  const turn = /** @type {Member} */ (view.turn);
  if (view.phase === "thinking") return t("Think…");
  if (view.phase === "buzzing")
    return html`<span class="go">${view.stage === "risk" ? t("Buzz to steal!") : t("Go!")}</span>`;
  if (view.phase === "playing") return t("Make {target}", { target: view.rules.target });
  return html`<${NameTag} view=${view} team=${turn.team} name=${turn.name} player=${turn.id} />
    ${view.phase === "picking" ? t("picks a tile") : t("to answer")}`;
}

/** @param {Hosting} props */
export function Scene({ view, send }) {
  if (view.title) return html`<${TitleCard} view=${view} title=${view.title} />`;
  const { phase, stake, also_solved: also } = view;
  const mark = (/** @type {Team} */ { id }) =>
    (view.turn && view.turn.team === id) || view.tie.includes(id)
      ? "on-floor"
      : phase !== "reveal" && !view.teams_in.includes(id) && "out";
  let middle;
  if (phase === "reveal") {
    const names = namesOf(also.slice(0, 8));
    middle = html`<${Revealed} view=${view} others=${view.misses.length || view.tie.length ? 2 : 4}>
      ${view.tie.length > 0 && html`<p class="tie">${t("It is a tie for first place!")}</p>`}
      <${Misses} view=${view} most=${3} />
      ${also.length > 0 && html`<p class="also"><${Icon} name="star" /> ${withName(t("Also solved: {names}", { names }), names)} ${also.length > 8 && t("…and {n} more", { n: also.length - 8 })}</p>`}
    <//>`;
  } else if (phase === "picking") {
    middle = html`<div class="in-play">
      <${Call}>${call(view)}<//>
      <${RiskBoard}
        tiles=${view.board}
        onPick=${(/** @type {number} */ tile) => send({ type: "pick", tile })}
      />
    </div>`;
  } else {
    middle = html`<${InPlay} view=${view} title=${call(view)}
        ><${Misses} view=${view} most=${1} />
        ${view.tied.length > 0 && t("Only the tied teams may answer.")}${" "}
        ${phase !== "playing" && `${t("Make {target}", { target: view.rules.target })}${stake > 0 ? " · " : " "}`}
        ${stake > 0 && t("For {n} points", { n: stake })}${" "}
        ${view.solvers > 0 && html`<${Icon} name="star" /> ${view.solvers}`}<//
      >
      ${view.stage === "risk" && view.deal && html`<div class="tile turning worth-${stake}" key=${view.deal.id} aria-hidden="true">${stake}</div>`}`;
  }
  return html`${middle}<${Piles} view=${view} mark=${mark} />`;
}

/** @param {Hosting} props */
export function Winners({ view }) {
  // Many teams need the podium's room to be legible, so the table crowns them itself.
  return html`${view.teams.length > 4 ? html`<${Verdict} places=${view.teams.filter((team) => team.honoured)} />` : html`<${WinningTeams} view=${view} />`}
    <${ScoreTable} view=${view} />`;
}

/** @param {Overview} view */
export const heading = (view) => (view.stage && !view.title ? aboutStage(view.stage).name : "");

/** @param {Overview} view */
export const lobbyNote = (view) => t("It takes about {n} minutes.", { n: view.minutes });

/** @param {Overview} view */
export function action(view) {
  const { phase, game, step, next_title: title } = view;
  const next = (/** @type {string} */ label) => ({ label, command: { type: "next", game, step } });
  if (title)
    return {
      label: phase === "lobby" ? t("Start") : aboutStage(title).name,
      command: { type: "show_title", game, step },
    };
  if (phase === "lobby") return { label: t("First hand"), command: { type: "start", game } };
  if (phase === "thinking") return next(t("Go!"));
  if (phase === "picking") return next(t("Pick for them"));
  if (phase !== "reveal") return null;
  if (view.tie.length) return { label: t("Play off the tie"), command: { type: "play_off", game } };
  return next(view.title ? t("First hand") : view.last_hand ? t("See the winners") : t("Next hand"));
}

export { Tools } from "./umpire.js";
