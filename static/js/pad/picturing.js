/** A sum as something to count: an array of dots, or hops along a number line. The result is left as "?". */

import { shown, work } from "./working.js";

/** @import { Ratio } from "./working.js" */

/**
 * @typedef {object} Picture
 * @property {string[]} stops along the line, or the total at the end of each row
 * @property {string[]} [hops] between the stops of a line
 * @property {boolean} [backwards]
 * @property {number} [columns] of an array
 * @property {boolean} [counting] the result is how many rows or hops there are, not where they end
 * @property {string} [same] the sum as it is drawn, where that differs
 */

const MOST_DOTS = 13;
const MOST_HOPS = { whole: 10, fractions: 8 };

const over = (/** @type {number} */ top, /** @type {number} */ bottom) => shown({ top, bottom });
const mostHops = (/** @type {number} */ bottom) => (bottom > 1 ? MOST_HOPS.fractions : MOST_HOPS.whole);

/** In ones if it is no more than `most`, and otherwise by place: 234 is 200, 30 and 4. @param {number} n @param {number} most */
function pieces(n, most) {
  if (n <= most) return Array.from({ length: n }, () => 1);
  const places = Array.from(String(n), (digit, at) => Number(digit) * 10 ** (String(n).length - at - 1));
  return n <= 10 ? [5, n - 5] : places.filter(Boolean);
}

/** @param {number} start @param {number[]} moves @param {number} bottom */
function stopsOf(start, moves, bottom) {
  const stops = [start];
  moves.forEach((move, at) => stops.push(stops[at] + move));
  return stops.map((stop) => over(stop, bottom));
}

const asked = (/** @type {string[]} */ stops) => (stops.length > 1 ? [...stops.slice(0, -1), "?"] : stops);

/** @param {Ratio} a @param {string} sign @param {Ratio} b @returns {Picture} */
function hopping(a, sign, b) {
  const bottom = a.bottom * work({ top: b.bottom, bottom: 1 }, "/", { top: a.bottom, bottom: 1 }).top;
  const [left, right] = [a, b].map((value) => (value.top * bottom) / value.bottom);
  const [start, by] =
    sign === "-" ? [left, -right] : Math.abs(left) < Math.abs(right) ? [right, left] : [left, right];
  const moves = pieces(Math.abs(by), mostHops(bottom)).map((piece) => piece * Math.sign(by));
  return {
    stops: asked(stopsOf(start, moves, bottom)),
    hops: moves.map((move) => (move > 0 ? "+" : "") + over(move, bottom)),
    backwards: by < 0,
    same: bottom > 1 ? `${over(start, bottom)} ${by < 0 ? "−" : "+"} ${over(Math.abs(by), bottom)}` : "",
  };
}

/** `count` lots of `size` over `bottom`. @param {number} count @param {number} size @param {number} bottom @returns {Picture} */
function lots(count, size, bottom) {
  const dots = bottom === 1 && count > 0 && size > 0 && Math.max(count, size) <= MOST_DOTS;
  const groups = pieces(count, dots ? MOST_DOTS : mostHops(bottom));
  const moves = groups.map((group) => group * size);
  const stops = stopsOf(0, moves, bottom);
  if (dots) return { stops: stops.slice(1), columns: size };
  const each = over(size, bottom);
  return {
    stops,
    hops: groups.map((group) => (count > mostHops(bottom) ? `${group} × ${each}` : each)),
    backwards: size < 0,
  };
}

/** @param {Ratio} a @param {Ratio} b @returns {Picture} */
function multiplied(a, b) {
  const swap = a.bottom === b.bottom ? Math.abs(b.top) < Math.abs(a.top) : b.bottom < a.bottom;
  const [few, each] = swap ? [b, a] : [a, b];
  const [count, size, bottom] = [Math.abs(few.top), each.top * (few.top < 0 ? -1 : 1), a.bottom * b.bottom];
  const picture = lots(count, size, bottom);
  const stops = picture.columns && count === 1 ? ["?"] : asked(picture.stops);
  return Object.assign(picture, { stops, same: `${count} × ${over(size, bottom)}` });
}

/** @param {Ratio} a @param {string} sign @param {Ratio} b @returns {Picture} */
export function pictureOf(a, sign, b) {
  if (sign === "*") return multiplied(a, b);
  if (sign !== "/") return hopping(a, sign, b);
  const { top, bottom } = work(a, sign, b);
  if (bottom === 1 && top > 0) return Object.assign(lots(top, b.top, b.bottom), { counting: true });
  return multiplied(a, work({ top: 1, bottom: 1 }, "/", b));
}
