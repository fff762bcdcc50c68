/** A playing card, drawn in a box 200 by 280. */

import { useSupport } from "../lib/support.js";
import { classes, html } from "../lib/ui.js";
import { BACKS, Back } from "./animals.js";
import { SHAPES } from "./shapes.js";

/** @import { Card, Deal } from "../lib/types.js" */

const pair = (/** @type {number} */ y) => [
  [70, y],
  [130, y],
];
const middle = (/** @type {number[]} */ ...ys) => ys.map((y) => [100, y]);
const CORNERS = [...pair(86), ...pair(194)];
const SIX = [...CORNERS, ...pair(140)];
const EIGHT = [...pair(80), ...pair(120), ...pair(160), ...pair(200)];
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(90, 190),
  3: middle(80, 140, 200),
  4: CORNERS,
  5: [...CORNERS, ...middle(140)],
  6: SIX,
  7: [...SIX, ...middle(113)],
  8: [...SIX, ...middle(113, 167)],
  9: [...EIGHT, ...middle(140)],
  10: [...EIGHT, ...middle(100, 180)],
};
/** @type {Record<string, string>} */
const HEADWEAR = {
  J: "M70 104Q68 72 104 74Q134 76 132 104ZM112 78Q124 50 150 54Q140 78 118 86Z",
  Q: "M72 102L70 76L86 88L100 62L114 88L130 76L128 102Q100 92 72 102Z",
  K: "M70 102L64 64L84 82L100 56L116 82L136 64L130 102Z",
};

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size) {
  return html`<path d=${SHAPES[suit]} transform="translate(${x} ${y}) scale(${size})" />`;
}

/** @param {string} rank */
function courtier(rank) {
  return html`<g>
    <path d="M52 206Q52 152 100 150Q148 152 148 206Z" />
    <path
      class="hair"
      d=${rank === "Q" ? "M70 100Q54 140 64 160H136Q146 140 130 100Z" : "M68 100V130H132V100Z"}
    />
    <circle class="skin" cx="100" cy="122" r="28" />
    ${rank === "K" && html`<path class="beard" d="M73 128Q78 166 100 168Q122 166 127 128Q100 142 73 128Z" />`}
    <path class="face" d="M89 117v4M111 117v4M91 136q9 8 18 0" />
    <path class=${rank !== "J" && "gold"} d=${HEADWEAR[rank]} />
  </g>`;
}

/** @param {{card: Card}} props */
export function CardFace({ card }) {
  const { rank, suit, value } = card;
  if (useSupport().plain_numerals)
    return html`<svg class="card plain" viewBox="0 0 200 280" aria-hidden="true">
      <rect class="paper" x="2" y="2" width="196" height="276" rx="16" />
      <text x="100" y="140" dy="0.35em">${value}</text>
    </svg>`;
  const inset = rank === "10" ? 38 : 29;
  // Both indices stand upright, or a child would read a 6 as a 9.
  return html`<svg class="card suit-${suit}" viewBox="0 0 200 280" aria-hidden="true">
    <rect class="paper" x="2" y="2" width="196" height="276" rx="16" />
    <text class="index" x=${inset} y="56">${rank}</text>
    ${pip(suit, 27, 80, 0.28)}
    <text class="index" x=${198 - inset} y="262">${rank}</text>
    ${pip(suit, 173, 200, 0.28)}
    ${PIPS[rank] ? PIPS[rank].map(([x, y]) => pip(suit, x, y, value > 6 ? 0.35 : 0.46)) : rank === "A" ? pip(suit, 100, 120, 0.95) : courtier(rank)}
    ${!PIPS[rank] && html`<circle class="value-disc" cx="100" cy="208" r="36" /><text class="value" x="100" y="224">${value}</text>`}
  </svg>`;
}

/** The back that the pupil has chosen, if it is not the one that everybody starts with. */
export function useOwnBack() {
  const { back } = useSupport();
  return back === BACKS[0] ? null : back;
}

export function CardBack() {
  const own = useOwnBack();
  if (own) return html`<${Back} id=${own} />`;
  return html`<svg class="card back" viewBox="0 0 200 280" aria-hidden="true">
    <rect class="paper" x="2" y="2" width="196" height="276" rx="16" />
    <rect x="14" y="14" width="172" height="252" rx="9" />
    <path class="trim" d="M100 30L172 140L100 250L28 140ZM100 56L155 140L100 224L45 140Z" />
    <text x="100" y="160">24</text>
  </svg>`;
}

/** @param {Card} card */
export function cardName(card) {
  return card.rank === String(card.value) ? card.rank : `${card.rank} (${card.value})`;
}

/** @param {Deal} deal */
export function dealName(deal) {
  return deal.puzzle ? `${deal.puzzle.text} = ${deal.puzzle.target}` : deal.cards.map(cardName).join(", ");
}

/**
 * Cards in a row, as wide as their container. `dealt` slides them in and turns them over.
 * @param {{deal: Deal, dealt?: boolean, hinted?: number[]}} props `hinted` are the places of those to highlight
 */
export function Hand({ deal, dealt, hinted = [] }) {
  if (deal.puzzle) return html`<p class="puzzle-line">${dealName(deal)}</p>`;
  return html`<div
    class=${classes("hand", dealt && "dealt")}
    role="img"
    aria-label=${dealName(deal)}
    key=${deal.id}
  >
    ${deal.cards.map((card, place) => html`<div class=${classes("place", hinted.includes(place) && "hinted")}><${CardFace} card=${card} />${dealt && html`<${CardBack} />`}</div>`)}
  </div>`;
}

/**
 * A hand where there is room only for its ranks, and for the values of court cards that are not 11 to 13.
 * @param {{deal: Deal}} props
 */
export function SmallHand({ deal }) {
  const plain = useSupport().plain_numerals;
  if (deal.puzzle) return html`<span class="small-hand"><b>${dealName(deal)}</b></span>`;
  return html`<span class="small-hand" translate=${false}
    >${deal.cards.map((card) => (plain ? html`<b class="plain">${card.value}</b>` : html`<b class="suit-${card.suit}">${card.rank}${/[JQK]/.test(card.rank) && card.value <= 10 && html`<small>=${card.value}</small>`}</b>`))}</span
  >`;
}

export function FaceDown() {
  return html`<div class="hand">
    ${[1, 2, 3, 4].map(() => html`<div class="place"><${CardBack} /></div>`)}
  </div>`;
}
