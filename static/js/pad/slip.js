/** After a slip, the sum is drawn where the cards were, until the pupil changes it or taps it away. */

import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { pictureOf } from "./picturing.js";

/** @import { Picture } from "./picturing.js" */
/** @import { Ratio } from "./working.js" */

const WIDE = 300;
const DOT = 20;

/** @param {{picture: Picture}} props */
function Dots({ picture: { stops, columns = 0 } }) {
  // A gap after five lets a row be read without counting.
  const across = (/** @type {number} */ at) => (at + 0.5 + Math.floor(at / 5) * 0.4) * DOT;
  const end = across(columns - 1) + DOT;
  return html`<svg class="dots" viewBox="0 0 ${end + 2 * DOT} ${stops.length * DOT}" aria-hidden="true">
    ${stops.map(
      (total, row) =>
        html`<g class=${row % 2 ? "even" : "odd"} transform="translate(0 ${(row + 0.5) * DOT})">
          ${Array.from({ length: columns }, (_, at) => html`<circle cx=${across(at)} r="8" />`)}
          <text x=${end + DOT / 2} dy="0.35em" font-size="18">${total}</text>
        </g>`,
    )}
  </svg>`;
}

/** @param {{picture: Picture}} props */
function NumberLine({ picture: { stops, hops = [], backwards } }) {
  const gap = WIDE / stops.length;
  const x = (/** @type {number} */ at) => (backwards ? WIDE - (at + 0.5) * gap : (at + 0.5) * gap);
  const size = (/** @type {string[]} */ labels) =>
    Math.min(20, (1.45 * gap) / Math.max(...labels.map((label) => label.length)));
  const way = backwards ? -1 : 1;
  return html`<svg class="number-line" viewBox="0 0 ${WIDE} 92" aria-hidden="true">
    <path d="M0 58H${WIDE}${stops.map((_, at) => `M${x(at)} 52v12`).join("")}" />
    ${hops.map(
      (hop, at) =>
        html`<path
            class="hop"
            d="M${x(at)} 52Q${x(at + 0.5)} 4 ${x(at + 1)} 50m${-8 * way} -4l${8 * way} 4l${way} -9"
          /><text class="hop" x=${x(at + 0.5)} y="20" font-size=${size(hops)}>${hop}</text>`,
    )}
    ${stops.map((stop, at) => html`<text x=${x(at)} y="85" font-size=${stop === "?" ? 24 : size(stops)}>${stop}</text>`)}
  </svg>`;
}

/**
 * The smaller of only two cards came first. Its picture would go below 0 or into fractions, so the pad is cleared instead.
 * @param {unknown[]} cards @param {[Ratio, string, Ratio]} sum
 */
export const isBackwards = (cards, [a, sign, b]) =>
  cards.length === 2 && "-/".includes(sign) && a.top < b.top;

/**
 * @param {string} work changes when the pupil moves on from this sum
 * @param {[Ratio, string, Ratio] | null} sum
 * @returns {[import("../lib/types.js").Markup, () => void]} the picture if there has been a slip, and how to tell of one
 */
export function useSlip(work, sum) {
  const [slipped, setSlipped] = useState("");
  const slip = () => setSlipped(work);
  if (slipped && slipped !== work) setSlipped("");
  if (!sum || slipped !== work) return [null, slip];
  const picture = pictureOf(...sum);
  const { columns, counting, same } = picture;
  const question = counting
    ? columns
      ? t("How many rows?")
      : t("How many hops?")
    : columns
      ? t("How many dots?")
      : t("Where do the hops end?");
  return [
    html`<button class="slip" title=${t("Back to the cards")} onClick=${() => setSlipped("")}>
      <${columns ? Dots : NumberLine} picture=${picture} />
      <span>${same && html`<b>${same}</b> `}${question}</span>
    </button>`,
    slip,
  ];
}
