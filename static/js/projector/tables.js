/** Every table at once, and then their champions. */

import { classes, html } from "../lib/ui.js";
import { namesOf, t } from "../lib/words.js";
import { SmallHand } from "../parts/card.js";
import { Count, Icon } from "../parts/shapes.js";
import { Piles } from "./scene.js";

/** @import { Hosting, Overview, Table } from "../lib/types.js" */

/** @param {{table: Table}} props */
function OneTable({ table }) {
  const { number, finished, deal, winner, champions, best } = table;
  return html`<li class=${classes("table", finished && "finished")}>
    <h2>
      ${t("Table {n}", { n: number })}${!finished && html`<small>${t("Cards left: {n}", { n: table.cards_left })}</small>`}
    </h2>
    ${finished ? champions.length > 0 && html`<${Icon} name="crown" />` : deal && html`<${SmallHand} key=${deal.id} deal=${deal} />`}
    ${
      winner
        ? html`<p class="won"><${Icon} name="star" /> <bdi>${winner.name}</bdi></p>`
        : champions.length > 0 &&
          html`<p>
            <bdi>${namesOf(champions)}</bdi> <${Count} icon="cards" label=${t("Cards won")} n=${best} />
          </p>`
    }
    ${!(finished && champions.length) && html`<p class="sitting"><bdi>${namesOf(table.seats)}</bdi></p>`}
  </li>`;
}

/** @param {{view: Overview}} props */
function AllTables({ view }) {
  const tables = view.tables || [];
  const columns = tables.length <= 2 ? 2 : Math.ceil(Math.sqrt(tables.length * 1.3));
  const size = {
    gridTemplateColumns: `repeat(${columns}, 1fr)`,
    fontSize: `${Math.min(1.4, 4 / columns)}rem`,
  };
  return html`<ul class="tables" style=${size}>
    ${tables.map((table) => html`<${OneTable} key=${table.number} table=${table} />`)}
  </ul>`;
}

/** @param {Hosting} props */
export function Scene({ view }) {
  return html`<${AllTables} view=${view} /><${Piles} view=${view} />`;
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
  return view.settings.reveal_seconds === null ? moveOn() : { label: t("End the game"), dialog: "end" };
}

const moveOn = () => ({ label: t("Move the tables on"), command: { type: "next" } });

/** @param {Hosting} props */
export function Tools({ view, send }) {
  const { label, command } = moveOn();
  const timed = view.phase === "playing" && view.settings.reveal_seconds !== null;
  return timed ? html`<button onClick=${() => send(command)}>${label}</button>` : null;
}
