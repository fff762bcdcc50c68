/** The tablet's screens between hands, which every format shares. */

import { html } from "../lib/ui.js";
import { namesOf, t } from "../lib/words.js";
import { Aloud } from "../parts/aloud.js";
import { Animal } from "../parts/animals.js";
import { Burst } from "../parts/burst.js";
import { FaceDown, Hand } from "../parts/card.js";
import { withName } from "../parts/named.js";
import { OtherMethods, Solution, headline } from "../parts/reveal.js";
import { Icon } from "../parts/shapes.js";
import { NameTag } from "../parts/team.js";

/** @import { Markup, Me, Pupil, Reveal } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */

/** @param {{title: string, children?: Markup}} props */
export function Notice({ title, children }) {
  return html`<div class="notice">
    <${FaceDown} />
    <h1>${title}<${Aloud} text=${title} /></h1>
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
    <h1>
      ${!title && reveal.winner && html`<${Animal} id=${(view.animals || {})[String(reveal.winner.id)]} /> `}
      ${title || withName(headline(view), reveal.winner ? reveal.winner.name : "")}
      <${Aloud}
        text=${solvers.length && pupils.length === 1 ? t("You solved it!") : title || headline(view)}
      />
    </h1>
    ${solvers.length > 0 && html`<p class="verdict good"><${Icon} name="star" /> ${praise}<${Burst} /></p>`}
    ${oneOfEachTeam.filter(whyMissed).map((pupil) => html`<p class="verdict bad">${mixed && html`<${NameTag} view=${view} team=${pupil.team} /> `}${whyMissed(pupil)}</p>`)}
    ${view.tie && view.tie.length > 0 && html`<p class="verdict">${t("It is a tie!")} ${view.tie.map((team) => html`<${NameTag} view=${view} team=${team} /> `)}</p>`}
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
