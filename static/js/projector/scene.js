/** What the formats' scenes share: the hand with its clock, the reveal, and the teams' piles. */

import { classes, html } from "../lib/ui.js";
import { signed, t } from "../lib/words.js";
import { Hand } from "../parts/card.js";
import { Flight } from "../parts/flight.js";
import { OtherMethods, Solution, headline } from "../parts/reveal.js";
import { Ring } from "../parts/ring.js";
import { Count } from "../parts/shapes.js";
import { Badge, TeamSymbol, teamName } from "../parts/team.js";
import { sound } from "./sounds.js";

/** @import { Deal, Markup, Overview, Reveal, Team } from "../lib/types.js" */

/** @param {{view: Overview, title: Markup, children?: Markup}} props the children go under the cards */
export function InPlay({ view, title, children }) {
  return html`<div class="in-play">
    <div class="call">
      <h1>${title}</h1>
      <${Ring} clock=${view.clock} onHurry=${() => sound("tick")} />
    </div>
    <${Hand} deal=${view.deal} dealt />
    <p class="aside">${children}</p>
  </div>`;
}

/** @param {{view: Overview, children?: Markup}} props the children go under the other methods */
export function Revealed({ view, children }) {
  const reveal = /** @type {Reveal} */ (view.reveal);
  const deal = /** @type {Deal} */ (view.deal);
  const team = reveal.winner && reveal.winner.team;
  return html`<div class="on-show">
    <h1 class=${reveal.winner && `cheer team-${team || 0}`}>
      <${TeamSymbol} team=${team} /> ${headline(view)}
    </h1>
    <div class="how"><${Hand} deal=${deal} /><${Solution} view=${view} /></div>
    <div class="more">
      <${OtherMethods} reveal=${reveal} most=${view.teams.length > 4 ? 3 : 4} />${children}
    </div>
    ${reveal.points > 0 && html`<${Flight} key=${deal.id} cards=${deal.cards} to=${team ? `pile-${team}` : "leaders"} />`}
  </div>`;
}

/** @param {{view: Overview, note?: (team: Team) => Markup, mark?: (team: Team) => string | false}} props */
export function Piles({ view, note, mark }) {
  return html`<ul class=${classes("piles", view.teams.length > 4 && "many")} aria-label=${t("Teams")}>
    ${view.teams.map(
      (team) =>
        html`<li id="pile-${team.id}" class=${classes(`team-${team.id}`, mark && mark(team))}>
          <${TeamSymbol} team=${team.id} /><bdi>${teamName(view, team.id)}</bdi>${note && note(team)}<b
            key=${team.score}
            >${signed(team.score)}</b
          >
        </li>`,
    )}
  </ul>`;
}

/** @param {{view: Overview}} props */
export function Leaders({ view }) {
  return html`<ol class="leaders" id="leaders" aria-label=${t("Leaders")}>
    ${view.leaders.slice(0, 4).map(({ id, name, team, score }) => html`<li key=${id}><${Badge} view=${view} team=${team} name=${name} /><${Count} icon="cards" label=${t("Score")} n=${score} /></li>`)}
  </ol>`;
}
