/** The semi-finals: every table's score, and then who is through. No cards: a slower table would read ahead. */

import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Trophy } from "../parts/rounds.js";
import { Icon } from "../parts/shapes.js";
import { Fit } from "./fit.js";
import { Confetti } from "./finale.js";
import { Hall, Nameplate, gridOf, starting, useOutcome } from "./hall.js";
import * as tables from "./tables.js";

export { Seats as Lobby } from "./hall.js";
export { Tools } from "./tables.js";

/** @import { Hosting, Overview, Table } from "../lib/types.js" */

export const Place = () => html`<${Hall} />`;

/** @param {{view: Overview, table: Table}} props */
function OneTable({ view, table }) {
  const { number, finished, deal, winner, champions, seats } = table;
  const tied = !finished && deal && deal.play_off;
  const { max_hands: most, hands } = view.settings;
  const progress = t("Hand {hand} of {of}", { hand: table.played || 1, of: Math.min(most || hands, hands) });
  const seat = (/** @type {Table["seats"][0]} */ { id, name, won }) => {
    const crowned = finished && champions.length === 1 && champions[0].id === id;
    const pupil = view.entrants.find(({ player }) => player === id) || { name };
    const lit = crowned || (!finished && winner && winner.id === id);
    return html`<li key=${id} class=${classes(lit && "lit", tied && !tied.includes(id) && "missing")}>
      <${Nameplate} pupil=${pupil} />${crowned && html`<${Icon} name="crown" />`}
      <b class="won" key=${won}><span class="unseen">${t("Cards won")} </span>${won}</b>
    </li>`;
  };
  return html`<section class="hall-table fit-cell">
    <h2>
      ${t("Table {n}", { n: number })}
      ${tied ? html`<em>${t("Play-off")}</em>` : html`<small>${finished ? t("Finished") : progress}</small>`}
    </h2>
    <ul>
      ${seats.map(seat)}
    </ul>
  </section>`;
}

/** @param {Hosting} props */
export function Scene({ view }) {
  const count = view.tables.length;
  return html`<h1 class="unseen">${t("Semi-finals")}</h1>
    <${Fit}
      class=${classes("hall-tables", count > 4 && "packed")}
      style=${gridOf(count)}
      least=${count > 4 ? 0.85 : 0.6}
      most=${1.8}
    >
      ${view.tables.map((table) => html`<${OneTable} key=${table.number} view=${view} table=${table} />`)}
    <//>`;
}

/** @param {Hosting} props */
export function Ending({ view }) {
  const group = useOutcome(view);
  /** @type {{id: number}[]} */
  const through = group && group.final.tables.length ? group.final.tables[0].pupils : [];
  return html`<div class="going-through">
    <h1><${Trophy} />${through.length ? t("Through to the final!") : t("Well played!")}</h1>
    <${Fit}
      tag="ul"
      class="line-up"
      style=${gridOf(through.length, through.length > 4 ? 2 : 4)}
      least=${0.6}
      most=${1.8}
    >
      ${through.map((pupil, place) => html`<li key=${pupil.id} class="fit-cell" style=${{ "--place": String(place) }}><${Nameplate} pupil=${pupil} /></li>`)}
    <//>
    <p>${t("A round of applause for every semi-finalist!")}</p>
    <${Confetti} />
  </div>`;
}

/** @param {Overview} view */
export const action = (view) =>
  view.phase === "lobby" ? starting(view, t("Start the semi-finals")) : tables.action(view);
