/** The contest, staged like a television quiz. */

import { classes, html, useEffect, useState } from "../lib/ui.js";
import { namesOf, say, signed, t } from "../lib/words.js";
import { Pad } from "../pad/pad.js";
import { Board, aboutStage } from "../parts/board.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";
import { Badge, TeamSymbol, teamName } from "../parts/team.js";
import { WinningTeams } from "./finale.js";
import { InPlay, Piles, Revealed } from "./scene.js";

/** @import { Hosting, Member, Overview, Team } from "../lib/types.js" */

/** @param {{view: Overview}} props */
function ScoreTable({ view }) {
  return html`<table class=${classes("score-table", view.teams.length > 4 && "many")}>
    <thead>
      <tr>
        <th>${t("Team")}</th>
        <th>${t("Turns")}</th>
        <th>${t("Buzzer")}</th>
        <th>${t("Risk")}</th>
        <th>${t("Total")}</th>
      </tr>
    </thead>
    <tbody>
      ${view.teams
        .slice()
        .sort((a, b) => a.place - b.place)
        .map(
          ({ id, score }) =>
            html`<tr>
              <th scope="row"><${Badge} view=${view} team=${id} /></th>
              ${view.rounds[id].map((points) => html`<td>${signed(points)}</td>`)}
              <td><b>${signed(score)}</b></td>
            </tr>`,
        )}
    </tbody>
  </table>`;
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
  return html`<${Badge} view=${view} team=${turn.team} name=${turn.name} />
    ${view.phase === "picking" ? t("picks a tile") : t("to answer")}`;
}

/** @param {Hosting} props */
export function Scene({ view, send }) {
  if (view.title) return html`<${TitleCard} view=${view} title=${view.title} />`;
  const { phase, stake, also_solved: also } = view;
  const mark = (/** @type {Team} */ { id }) =>
    view.turn && view.turn.team === id
      ? "on-floor"
      : phase !== "reveal" && !view.teams_in.includes(id) && "out";
  const missed =
    view.missed.length > 0 &&
    t("{team} missed.", { team: teamName(view, view.missed[view.missed.length - 1]) });
  let middle;
  if (phase === "reveal") {
    middle = html`<${Revealed} view=${view}>
      ${also.length > 0 && html`<p class="also"><${Icon} name="star" /> ${t("Also solved: {names}", { names: namesOf(also.slice(0, 8)) })} ${also.length > 8 && t("…and {n} more", { n: also.length - 8 })}</p>`}
    <//>`;
  } else if (phase === "picking") {
    middle = html`<div class="in-play">
      <div class="call"><h1>${call(view)}</h1></div>
      <${Board} tiles=${view.board} onPick=${(/** @type {number} */ tile) => send({ type: "pick", tile })} />
    </div>`;
  } else {
    middle = html`<${InPlay} view=${view} title=${call(view)}
        >${missed} ${stake > 0 && t("For {n} points", { n: stake })}
        ${view.solvers > 0 && html`<${Icon} name="star" /> ${view.solvers}`}<//
      >
      ${view.stage === "risk" && view.deal && html`<div class="tile turning worth-${stake}" key=${view.deal.id} aria-hidden="true">${stake}</div>`}`;
  }
  return html`${middle}<${Piles} view=${view} mark=${mark} />`;
}

/** @param {Hosting} props */
export function Winners({ view }) {
  return html`<${WinningTeams} view=${view} /><${ScoreTable} view=${view} />`;
}

/** @param {Overview} view */
export const heading = (view) => (view.stage && !view.title ? aboutStage(view.stage).name : "");

/** @param {Overview} view */
export const lobbyNote = (view) => t("It takes about {n} minutes.", { n: view.minutes });

/** @param {Overview} view */
export function action(view) {
  const { phase, step, next_title: title } = view;
  const next = (/** @type {string} */ label) => ({ label, command: { type: "next", step } });
  if (title)
    return {
      label: phase === "lobby" ? t("Start") : aboutStage(title).name,
      command: { type: "show_title", step },
    };
  if (phase === "lobby") return { label: t("First hand"), command: { type: "start" } };
  if (phase === "thinking") return next(t("Go!"));
  if (phase === "picking") return next(t("Pick for them"));
  if (phase !== "reveal") return null;
  if (view.tie.length) return { label: t("Play off the tie"), command: { type: "play_off" } };
  return next(view.title ? t("First hand") : view.last_hand ? t("See the winners") : t("Next hand"));
}

/**
 * What the teacher does for pupils who have no tablet: give the floor, and enter the answer.
 * @param {Hosting} props
 */
export function Tools({ view, send }) {
  const [entering, setEntering] = useState(false);
  const [said, setSaid] = useState("");
  const { phase, deal, turn } = view;
  const byHand = view.settings.no_tablets;
  useEffect(() => {
    setEntering(false);
    setSaid("");
  }, [view.step]);

  if (phase === "finished")
    return html`<a class="button" href="/teacher/reports/games/${view.game}/certificates"
      >${t("Certificates")}</a
    >`;
  if (phase === "lobby") {
    const without = () =>
      send({ type: "new_game", format: view.format, settings: { no_tablets: true }, keep_settings: true });
    return view.obstacle && !view.players.length
      ? html`<button onClick=${without}>${t("Play with no tablets")}</button>`
      : null;
  }
  if (phase === "reveal" && view.tie.length)
    return html`<button onClick=${() => send({ type: "next", step: view.step })}>
      ${t("Share first place")}
    </button>`;
  if (byHand && ["thinking", "buzzing"].includes(phase)) {
    const teams = view.teams_in.map(
      (team) =>
        html`<button
          class="team-${team} give"
          aria-label=${t("Give the floor to {team}", { team: teamName(view, team) })}
          onClick=${() => send({ type: "give_floor", team })}
        >
          <${TeamSymbol} team=${team} />
        </button>`,
    );
    return html`<b>${t("Who was first?")}</b>${teams}`;
  }
  if (phase !== "answering" || !deal || !turn) return null;
  const enter = (/** @type {string} */ type, /** @type {string | undefined} */ expression) =>
    send({ type, deal: deal.id, expression }).then((reply) => setSaid(reply.message || ""));
  return html`<button class=${byHand && "asking"} onClick=${() => setEntering(true)}>
      ${t("Enter their answer")}
    </button>
    ${byHand && html`<button onClick=${() => send({ type: "miss", deal: deal.id })}>${t("No answer")}</button>`}
    ${
      entering &&
      html`<${Dialog} title=${teamName(view, turn.team)} wide onClose=${() => setEntering(false)}>
        <p role="alert">${said}</p>
        <${Pad}
          deal=${deal}
          rules=${Object.assign({}, view.rules, { entry: "expression" })}
          owner="${view.room.code}:team-${turn.team}"
          sendLabel=${t("Answer")}
          onSend=${(/** @type {string} */ expression) => enter("answer", expression)}
        />
        ${view.calls_at !== null && html`<button onClick=${() => enter("no_solution", undefined)}>${t("No solution")}</button>`}
      <//>`
    }`;
}
