/** The exact arithmetic behind an answer given in steps. */

import { SHOWN } from "./keys.js";

/**
 * @typedef {{top: number, bottom: number}} Ratio
 * @typedef {Ratio & {expression: string, binds: number}} Value
 * @typedef {{left: number, sign: string, right: number}} Step places in the hand; the result takes the right one
 */

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : Math.abs(a));

/** @param {Ratio} value */
export function shown({ top, bottom }) {
  return (bottom === 1 ? String(top) : `${top}/${bottom}`).replace("-", "−");
}

/** @param {Ratio} a @param {string} sign @param {Ratio} b @returns {Ratio} whose bottom is 0 after a division by zero */
export function work(a, sign, b) {
  const [ad, bc, bd] = [a.top * b.bottom, a.bottom * b.top, a.bottom * b.bottom];
  const [top, bottom] = /** @type {Record<string, number[]>} */ ({
    "+": [ad + bc, bd],
    "-": [ad - bc, bd],
    "*": [a.top * b.top, bd],
    "/": [ad, bc],
  })[sign];
  const common = (gcd(top, bottom) || 1) * (bottom < 0 ? -1 : 1);
  return { top: top / common, bottom: bottom / common };
}

/** @param {Value} a @param {string} sign @param {Value} b @returns {Value} */
export function combine(a, sign, b) {
  const binds = "+-".includes(sign) ? 1 : 2;
  const side = (/** @type {Value} */ value, /** @type {boolean} */ bracketed) =>
    bracketed ? `(${value.expression})` : value.expression;
  const expression = `${side(a, a.binds < binds)} ${SHOWN[sign]} ${side(b, b.binds <= binds)}`;
  return Object.assign(work(a, sign, b), { expression, binds });
}

/**
 * What lies in each place after some steps.
 * @param {import("../lib/types.js").Card[]} cards
 * @param {Step[]} steps
 * @returns {(Value | null)[]}
 */
export function valuesAfter(cards, steps) {
  /** @type {any[]} */
  const values = cards.map((card) => ({
    top: card.value,
    bottom: 1,
    expression: String(card.value),
    binds: 3,
  }));
  for (const { left, sign, right } of steps) {
    values[right] = combine(values[left], sign, values[right]);
    values[left] = null;
  }
  return values;
}

/** Any equal fraction will do. @param {string} typed @param {Ratio} value */
export function equals(typed, value) {
  const [, top, bottom = "1"] = /^(-?\d+)(?:\/(\d+))?$/.exec(typed) || [];
  return Number(bottom) > 0 && Number(top) * value.bottom === value.top * Number(bottom);
}
