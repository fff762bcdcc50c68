/** The mountain as a tablet shows it: the view behind the cards, and how far the team has come. */

import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { artUrl } from "../parts/animals.js";
import { Burst } from "../parts/burst.js";
import { Icon, SHAPES } from "../parts/shapes.js";
import { TeamSymbol, ropeClass } from "../parts/team.js";

/** @import { Pupil, View } from "../lib/types.js" */

/** Where the foot, the three camps and the summit lie on the slope. */
const CAMPS = [
  [52, 168],
  [100, 146],
  [144, 120],
  [186, 92],
  [226, 60],
];
const SUMMIT = CAMPS.length - 1;

/** @param {Pupil} pupil */
export function arrival({ camp = 0 }) {
  if (!camp) return t("On the way to camp 1");
  return camp < SUMMIT ? t("Camp {n} reached!", { n: camp }) : t("Summit reached!");
}

export function Peaks() {
  return html`<svg class="peaks" viewBox="0 0 400 300" preserveAspectRatio="none" aria-hidden="true">
    <path fill="#4668b3" d="M0 170L60 110L110 150L205 40L290 135L335 100L400 165V300H0Z" />
    <path fill="#a9c2f2" d="M205 40L243 82L222 76L208 94L192 76L166 85ZM60 110L82 128L62 124L42 128Z" />
    <path fill="#2c4683" d="M0 215L85 165L170 215L280 160L400 220V300H0Z" />
    <path fill="#1d3163" d="M0 255Q110 215 220 250T400 245V300H0Z" />
  </svg>`;
}

/** @param {{view: View, pupil: Pupil}} props */
export function Camps({ view, pupil }) {
  return html`<span class="camps ${ropeClass(view, pupil.team)}" role="img" aria-label=${arrival(pupil)}>
    <${TeamSymbol} team=${pupil.team} />
    ${CAMPS.slice(1).map((_, at) => html`<span class=${classes(at < (pupil.camp || 0) && "reached")}><${Icon} name="flag" /></span>`)}
  </span>`;
}

/** The pupil's animal hops up to where the team is. @param {{view: View, pupil: Pupil}} props */
export function Slope({ view, pupil }) {
  const camp = pupil.camp || 0;
  const [x, y] = CAMPS[camp];
  return html`<div class="slope ${ropeClass(view, pupil.team)}" role="img" aria-label=${arrival(pupil)}>
    <svg viewBox="0 0 300 190">
      <rect fill="#bfe4ff" width="300" height="190" rx="14" />
      <path fill="#6f8fd0" d="M14 190L${CAMPS.join("L")}L300 150V176A14 14 0 0 1 286 190Z" />
      <path fill="#fff" d="M226 60L260 101L236 94L222 110L208 95L186 92Z" />
      <path class="rope" d="M18 187L${CAMPS.slice(0, camp + 1).join("L")}" />
      ${CAMPS.slice(1).map(([left, top], at) => html`<path class=${classes("flag", at < camp && "reached")} d=${SHAPES.flag} transform="translate(${left + 8} ${top - 13}) scale(0.3)" />`)}
      <g transform="translate(${x - 44} ${y - 50})">
        <g class="hopping">
          <circle cx="24" cy="24" r="27" />
          <image href=${artUrl(`animals/${pupil.own.animal}`)} width="48" height="48" />
        </g>
      </g>
      <g transform="translate(${camp > 2 ? 60 : 90} 44)">
        <path class="won" d=${SHAPES.star} />
      </g>
    </svg>
    <${Burst} />
  </div>`;
}
