/** The tablet's screens between hands, which every format shares. */

import { html } from "../lib/ui.js";
import { namesOf, t } from "../lib/words.js";
import { FaceDown, Hand } from "../parts/card.js";
import { withName } from "../parts/named.js";
import { OtherMethods, Solution, headline } from "../parts/reveal.js";
import { Icon } from "../parts/shapes.js";
import { TakeHome } from "../parts/take-home.js";
import { Badge, TeamSymbol, teamClass, teamName } from "../parts/team.js";
import { Winnings } from "./menu.js";

/** @import { Markup, Me, Pupil, Reveal } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */

/** @param {{title: string, children?: Markup}} props */
export function Notice({ title, children }) {
  return html`<div class="notice">
    <${FaceDown} />
    <h1>${title}</h1>
    ${children}
  </div>`;
}

/** @param {{me: Me, onLeave: () => void}} props */
export function Waiting({ me, onLeave }) {
  return html`<div class="notice scrolls" tabindex="0">
    <h1>${t("Waiting for the teacher to let you in…")}</h1>
    ${me.requests.map(({ name, number }) => html`<p class="own-score panel"><bdi>${name}</bdi> <b class="request-number">${number}</b></p>`)}
    <p>${t("Your teacher may ask for this number.")}</p>
    <button onClick=${onLeave}>${t("Stop waiting")}</button>
  </div>`;
}

/** @param {Playing & {onShare: false | (() => void)}} props */
export function Lobby({ view, pupils, onShare }) {
  const team = pupils[0].team;
  return html`<div class="notice">
    ${team ? html`<div class="crest ${teamClass(view, team)}"><${TeamSymbol} team=${team} /></div>` : html`<${FaceDown} />`}
    <h1>${t("You’re in!")}</h1>
    ${team && html`<p class="big">${t("Your team: {team}", { team: teamName(view, team) })}</p>`}
    ${view.table && html`<p class="big">${t("Table {n}", { n: view.table.number })}</p>`}
    ${view.rules.cards && html`<p>${t("Use every card once to make {target}.", { target: view.rules.target })}</p>`}
    <p>${t("Watch the big screen!")}</p>
    ${onShare && html`<button onClick=${onShare}>${t("Add a pupil to this tablet")}</button>`}
  </div>`;
}

/** Why this pupil's team lost the floor in the contest, if it did. @param {Pupil} pupil */
export function whyMissed({ miss }) {
  if (!miss || !miss.why) return "";
  return miss.expression
    ? t("Your team gave {sum}. {why}", { sum: miss.expression, why: miss.why })
    : t("Your team missed. {why}", { why: miss.why });
}

/** @param {Playing & {title?: string}} props */
export function Revealed({ view, pupils, title }) {
  const reveal = /** @type {Reveal} */ (view.reveal);
  const counted = reveal.voided ? [] : pupils;
  const solvers = counted.filter((pupil) => pupil.found && pupil.found.length > 0);
  const praise =
    pupils.length > 1
      ? withName(t("Solved on this tablet by {names}!", { names: namesOf(solvers) }), namesOf(solvers))
      : t("You solved it!");
  const oneOfEachTeam = counted.filter((pupil) => pupil === counted.find(({ team }) => team === pupil.team));
  const mixed = oneOfEachTeam.length > 1;
  return html`<div class="revealed scrolls" tabindex="0">
    <h1>${title || withName(headline(view), reveal.winner ? reveal.winner.name : "")}</h1>
    ${solvers.length > 0 && html`<p class="verdict good"><${Icon} name="star" /> ${praise}</p>`}
    ${oneOfEachTeam.filter(whyMissed).map((pupil) => html`<p class="verdict bad">${mixed && html`<${Badge} view=${view} team=${pupil.team} /> `}${whyMissed(pupil)}</p>`)}
    ${view.tie && view.tie.length > 0 && html`<p class="verdict">${t("It is a tie!")} ${view.tie.map((team) => html`<${Badge} view=${view} team=${team} /> `)}</p>`}
    <${Hand} deal=${view.deal} />
    <${Solution} view=${view} />
    <${OtherMethods} reveal=${reveal} most=${3} />
  </div>`;
}

/** @param {{name: string}[]} champions */
export function crowning(champions) {
  const name = namesOf(champions);
  return withName(t("Table champion: {name}", { name }), name);
}

/** @param {Playing & {children: Markup}} props */
export function Finished({ view, pupils, children }) {
  const winners = view.teams.filter((team) => team.place === 1 && team.honoured);
  const placeOf = (/** @type {Pupil} */ pupil) =>
    view.leaders.find((leader) => leader.id === pupil.id && leader.place <= 3);
  return html`<div class="notice scrolls" tabindex="0">
    <h1>${t("Well played!")}</h1>
    ${pupils.map(
      (pupil) =>
        html`<p class="own-score panel">
          ${placeOf(pupil) && html`<${Icon} name="crown" />`}<bdi>${pupil.name}</bdi>
          <${Winnings} pupil=${pupil} />
        </p>`,
    )}
    ${view.table && view.table.champions.length > 0 && html`<p class="big">${crowning(view.table.champions)}</p>`}
    ${winners.length > 0 && html`<p class="big">${t("First place:")} ${winners.map((team) => html`<${Badge} view=${view} team=${team.id} />`)}</p>`}
    ${children}
    <${TakeHome} view=${view} most=${12} />
    <p>${t("Stay here for the next game.")}</p>
  </div>`;
}
