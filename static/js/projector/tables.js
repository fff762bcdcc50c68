/** Every table at once, and then their champions. */

import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { SmallHand } from "../parts/card.js";
import { Count, Icon } from "../parts/shapes.js";
import { AnimalOf } from "../parts/team.js";
import { ending } from "./actions.js";
import { Fit } from "./fit.js";
import { Piles } from "./scene.js";

/** @import { Action } from "./actions.js" */
/** @import { Hosting, Overview, Table, Who } from "../lib/types.js" */

/** Nobody is shown with a nought. @param {{view: Overview, table: Table}} props */
function Seats({ view, table }) {
  const { seats, winner, champions, finished } = table;
  const shown = finished && champions.length ? champions : seats;
  const seat = (/** @type {Who} */ { id, name }) => {
    const leads = champions.some((champion) => champion.id === id);
    const won = leads ? table.best : seats.filter((each) => each.id === id)[0].won;
    return html`<li key=${id} class=${classes(leads && "leads", winner && winner.id === id && "won")}>
      <${AnimalOf} view=${view} player=${id} /><bdi>${name}</bdi>
      ${won > 0 && html`<${Count} key=${won} icon="cards" label=${t("Cards won")} n=${won} />`}
    </li>`;
  };
  return html`<ul class="sitting">
    ${shown.map(seat)}
  </ul>`;
}

/**
 * A star for each who has solved the hand, which keeps its winner a surprise.
 * Hands that fit their players would tell of their level, so they are not shown.
 * @param {{view: Overview, table: Table}} props
 */
function OneTable({ view, table }) {
  const { number, finished, deal, champions, solvers = 0 } = table;
  const stars = Array.from({ length: solvers }, () => html`<${Icon} name="star" />`);
  return html`<li class=${classes("table fit-cell", finished && "finished")}>
    <h2>
      ${finished && champions.length > 0 && html`<${Icon} name="crown" /> `}${t("Table {n}", { n: number })}${!finished && html`<small>${t("Cards left: {n}", { n: table.cards_left })}</small>`}
    </h2>
    ${!finished && solvers > 0 && html`<p class="solved-here" role="img" aria-label=${t("Solved by {n} of {total}", { n: solvers, total: Math.max(solvers, table.seats.length) })}>${stars}</p>`}
    ${!finished && !view.fitted && deal && html`<${SmallHand} key=${deal.id} deal=${deal} />`}
    <${Seats} view=${view} table=${table} />
  </li>`;
}

/** @param {{view: Overview}} props */
function AllTables({ view }) {
  const tables = view.tables || [];
  // The champions share the screen with the take-home list.
  const across = view.phase === "finished" ? 0.9 : 1.3;
  const columns = tables.length <= 2 ? 2 : Math.ceil(Math.sqrt(tables.length * across));
  const grid = { gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` };
  return html`<${Fit} tag="ul" class="tables" style=${grid} least=${0.4} most=${1.4}>
    ${tables.map((table) => html`<${OneTable} key=${table.number} view=${view} table=${table} />`)}
  <//>`;
}

/** @param {Hosting} props */
export function Scene({ view }) {
  return html`<h1 class="unseen">${t("Tables")}</h1>
    <${AllTables} view=${view} /><${Piles} view=${view} />`;
}

/** @param {Hosting} props */
export function Winners({ view }) {
  return html`<h1>${t("Table champions")}</h1>
    <${AllTables} view=${view} />`;
}

/** @param {Overview} view */
export function action(view) {
  const seated = (view.tables || []).length > 0;
  if (view.phase === "lobby")
    return seated || view.obstacle
      ? null
      : { label: t("Seat the tables"), command: { type: "arrange_tables" } };
  // Tables whose reveals are timed need no teacher.
  return view.settings.reveal_seconds === null ? moveOn(view) : ending(view);
}

/**
 * With no table at its reveal, moving on takes every table's hand away from it.
 * @param {Overview} view
 * @returns {Action}
 */
function moveOn({ tables = [], game, step }) {
  const command = { type: "next", game, step };
  return tables.some(({ phase }) => phase === "reveal")
    ? { label: t("Move the tables on"), command }
    : { label: t("Show the answers"), command, warning: t("Every table’s hand ends now, solved or not.") };
}

/** @param {Hosting & {perform: (action: Action) => void}} props */
export function Tools({ view, perform }) {
  const next = moveOn(view);
  const timed = view.phase === "playing" && view.settings.reveal_seconds !== null;
  return timed ? html`<button onClick=${() => perform(next)}>${next.label}</button>` : null;
}
