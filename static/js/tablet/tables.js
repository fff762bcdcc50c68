/** A tablet shows its own table: the seats, their packs and winnings, and the cards in the middle. */

import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { CardBack } from "../parts/card.js";
import { Flight } from "../parts/flight.js";
import { Count, Icon } from "../parts/shapes.js";
import { Race } from "./race.js";
import { Notice, crowning } from "./screens.js";

/** @param {import("./answering.js").Playing} playing */
export function Tables(playing) {
  const { view, pupils } = playing;
  const { table, reveal, deal } = view;
  if (!table) return html`<${Notice} title=${t("Finding you a seat…")} />`;
  const winner = (reveal && reveal.points && reveal.winner && reveal.winner.id) || 0;
  return html`<div class="at-table">
    <ul class="seats" aria-label=${t("Table {n}", { n: table.number })}>
      ${table.seats.map(
        (seat) =>
          html`<li
            id="seat-${seat.id}"
            class=${classes(pupils.some(({ id }) => id === seat.id) && "mine", seat.id === winner && "winner")}
          >
            <bdi>${seat.name}</bdi>
            <span class="pack"><${CardBack} /><span class="unseen">${t("Pack")} </span>${seat.pack}</span>
            <${Count} icon="cards" label=${t("Cards won")} n=${seat.won} />
            ${deal && !reveal && table.givers.includes(seat.id) && html`<span class="going-in" key=${deal.id}><${CardBack} /></span>`}
          </li>`,
      )}
    </ul>
    ${
      table.finished
        ? html`<div class="notice">
            <div class="crest team-0"><${Icon} name="crown" /></div>
            <h1>${table.champions.length ? crowning(table.champions) : t("Your table has finished.")}</h1>
            <p>${t("The other tables are still playing.")}</p>
          </div>`
        : html`<${Race} ...${playing} />`
    }
    ${winner > 0 && deal && html`<${Flight} key=${deal.id} cards=${deal.cards} to="seat-${winner}" />`}
  </div>`;
}
