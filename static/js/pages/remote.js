/** The controls on a phone, with just enough of the game to use them by. */

import { Hosted } from "../host/hosted.js";
import { Needs } from "../host/needs.js";
import { Solutions } from "../host/solutions.js";
import { html } from "../lib/ui.js";
import { namesOf, say, signed, t } from "../lib/words.js";
import { RiskBoard } from "../parts/contest.js";
import { Hand, SmallHand } from "../parts/card.js";
import { Misses } from "../parts/misses.js";
import { mount } from "../parts/mount.js";
import { Headline, Solution } from "../parts/reveal.js";
import { Ring } from "../parts/ring.js";
import { roundName } from "../parts/rounds.js";
import { NameTag } from "../parts/team.js";
import { Remarks } from "../projector/board.js";
import { Solvers } from "../projector/scene.js";
import { FORMATS } from "../teacher/fields.js";

/** The pupils who lead, where no team, table or mountain tells the score, and at the end. @param {{view: import("../lib/types.js").Overview}} props */
function Leading({ view }) {
  if (view.mountain || view.tables || (view.teams.length && view.phase !== "finished")) return null;
  return html`<p class="leading">
    ${view.leaders.map(({ id, name, team, score }) => html`<span class="count"><${NameTag} view=${view} team=${team} name=${name} player=${id} /> ${signed(score)}</span> `)}
  </p>`;
}

/** @param {import("../lib/types.js").Table} table */
function whoToName({ finished, champions, winner, seats }) {
  if (finished && champions.length) return t("Table champion: {name}", { name: namesOf(champions) });
  return winner ? `★ ${winner.name}` : namesOf(seats);
}

/** @param {import("../lib/types.js").Hosting & {needs: import("../host/needs.js").Need[]}} props */
function Picture({ view, send, needs = [] }) {
  const { deal, reveal, turn, progress, mountain, at_board: board } = view;
  const running = !["lobby", "finished"].includes(view.phase) && !view.paused;
  const hint = board && board.hints[board.hints.length - 1];
  const missing =
    view.phase === "lobby" && view.tournament ? view.entrants.filter(({ player }) => !player) : [];
  return html`<main tabindex="0">
    <header>
      <h1>
        ${view.tournament ? roundName(view.tournament) : FORMATS[view.format].title}
        <small
          >${deal && !deal.play_off && progress ? t("Hand {hand} of {of}", progress) : t("Room {code}", { code: view.room.code })}</small
        >
      </h1>
      <${Ring} clock=${view.clock || view.shared_clock || null} />
    </header>
    ${view.paused ? html`<p class="big">${t("Paused")}</p>` : deal && html`<${Hand} deal=${deal} hinted=${hint ? hint.cards : []} />`}
    ${view.phase === "finished" && html`<p class="big">${t("The game is over.")}</p>`}
    ${board && running && html`<${Remarks} view=${view} />`}
    ${board && running && deal && !reveal && html`<${Solutions} view=${view} send=${send} deal=${deal.id} />`}
    ${missing.length > 0 && html`<p>${t("Not here yet:")} <bdi>${namesOf(missing)}</bdi></p>`}
    ${view.obstacle && html`<p>${say(view.obstacle)}</p>`}
    ${turn && html`<p><${NameTag} view=${view} team=${turn.team} name=${turn.name} player=${turn.id} /></p>`}
    ${view.misses && view.misses.length > 0 && html`<p><${Misses} view=${view} most=${8} /></p>`}
    ${view.tie && view.tie.length > 0 && html`<p class="big">${t("It is a tie for first place!")}</p>`}
    ${view.phase === "picking" && html`<${RiskBoard} tiles=${view.board} onPick=${(/** @type {number} */ tile) => send({ type: "pick", tile })} />`}
    ${view.solvers > 0 && html`<p><${Solvers} view=${view} /></p>`}
    ${
      reveal &&
      html`<p class="big"><${Headline} view=${view} /></p>
        <${Solution} view=${view} />`
    }
    ${running && !reveal && view.format !== "contest" && !board && !view.tournament && html`<${Needs} view=${view} send=${send} needs=${needs} />`}
    ${mountain && view.phase !== "lobby" && html`<p>${t("Solved together")}: <b>${mountain.total}</b>${mountain.best !== null && ` · ${t("Our best: {n}", { n: mountain.best })}`}</p>`}
    ${(view.tables || []).map(
      (table) =>
        html`<p class="table-line">
          <b>${t("Table {n}", { n: table.number })}</b
          >${table.deal && html`<${SmallHand} deal=${table.deal} />`}<small
            ><bdi>${whoToName(table)}</bdi></small
          >
        </p>`,
    )}
    <p>
      ${!(board && running) && view.teams.map(({ id, score }) => html`<span class="count"><${NameTag} view=${view} team=${id} /> ${mountain ? t("{n} m", { n: score }) : signed(score)}</span> `)}
    </p>
    <${Leading} view=${view} />
  </main>`;
}

mount(html`<${Hosted} name="remote" Picture=${Picture} />`);
