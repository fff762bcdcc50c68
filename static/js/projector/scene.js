/** What the formats' scenes share: the hand with its clock, the reveal, and the teams' piles. */

import { classes, html } from "../lib/ui.js";
import { signed, t } from "../lib/words.js";
import { Hand } from "../parts/card.js";
import { Flight } from "../parts/flight.js";
import { Headline, OtherMethods, Solution } from "../parts/reveal.js";
import { Ring } from "../parts/ring.js";
import { Count, Icon } from "../parts/shapes.js";
import { AnimalOf, NameTag, TeamSymbol, teamClass, teamName } from "../parts/team.js";
import { Fit } from "./fit.js";
import { sound } from "./sounds.js";

/** @import { Deal, Markup, Overview, Reveal, Team } from "../lib/types.js" */

/** What is asked, and of whom. @param {{clock?: Overview["clock"], children: Markup}} props */
export function Call({ clock = null, children }) {
  return html`<${Fit} class="call" least=${1.2} most=${2.5}>
    <h1>${children}</h1>
    <${Ring} clock=${clock} onHurry=${() => sound("tick")} />
  <//>`;
}

/** @param {{view: Overview, title: Markup, children?: Markup}} props the children go under the cards */
export function InPlay({ view, title, children }) {
  return html`<div class="in-play">
    <${Call} clock=${view.clock}>${title}<//>
    <${Hand} deal=${view.deal} dealt />
    <${Fit} class="aside under-hand" least=${0.7} most=${1.4}>${children}<//>
  </div>`;
}

/** Out of those who are here. @param {{view: Overview}} props */
export function Solvers({ view: { solvers, players, away } }) {
  if (!solvers) return null;
  const total = Math.max(solvers, players.length - away.length);
  return html`<span class="solvers" key=${solvers}
    ><${Icon} name="star" /> ${t("Solved by {n} of {total}", { n: solvers, total })}</span
  >`;
}

/** @param {{view: Overview, others?: number, children?: Markup}} props the children go under the other methods */
export function Revealed({ view, others = 4, children }) {
  const reveal = /** @type {Reveal} */ (view.reveal);
  const deal = /** @type {Deal} */ (view.deal);
  const team = reveal.winner && reveal.winner.team;
  return html`<div class="on-show">
    <h1 class=${reveal.winner && `cheer ${teamClass(view, team)}`}>
      <${TeamSymbol} team=${team} />
      <${AnimalOf} view=${view} player=${reveal.winner && reveal.winner.id} /><${Headline} view=${view} />
    </h1>
    <${Fit} class="how" least=${0.7} most=${1.25}><${Hand} deal=${deal} /><${Solution} view=${view} /><//>
    <${Fit} class="more" least=${0.6} most=${1.1}>
      <${OtherMethods} reveal=${reveal} most=${Math.min(others, view.teams.length > 4 ? 3 : 4)} />${children}
    <//>
    ${reveal.points > 0 && html`<${Flight} key=${deal.id} cards=${deal.cards} to=${team ? `pile-${team}` : "leaders"} />`}
  </div>`;
}

/** @param {{view: Overview, note?: (team: Team) => Markup, mark?: (team: Team) => string | false}} props */
export function Piles({ view, note, mark }) {
  if (!view.teams.length) return null;
  return html`<${Fit}
    tag="ul"
    class=${classes("piles", view.teams.length > 4 && "many")}
    label=${t("Teams")}
    least=${0.6}
    most=${1.25}
  >
    ${view.teams.map(
      (team) =>
        html`<li
          id="pile-${team.id}"
          class=${classes("fit-cell", teamClass(view, team.id), mark && mark(team))}
        >
          <${TeamSymbol} team=${team.id} /><bdi>${teamName(view, team.id)}</bdi>
          <span class="pile-score"><b key=${team.score}>${signed(team.score)}</b>${note && note(team)}</span>
        </li>`,
    )}
  <//>`;
}

/** @param {{view: Overview}} props */
export function Leaders({ view }) {
  return html`<${Fit} tag="ol" class="leaders" id="leaders" label=${t("Leaders")} least=${0.6} most=${1.05}>
    ${view.leaders.slice(0, 4).map(({ id, name, team, score }) => html`<li key=${id}><${NameTag} view=${view} team=${team} name=${name} player=${id} /><${Count} icon="cards" label=${t("Score")} n=${score} /></li>`)}
  <//>`;
}
