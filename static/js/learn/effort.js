/** What a pupil has done with a task, and which tasks earn a star. */

import { changed } from "../lib/ui.js";

/**
 * @typedef {object} Effort
 * @property {boolean} solved
 * @property {number} hints
 * @property {number} wrong
 * @property {boolean} [called] solved by a right call of "no solution"
 * @property {boolean} [wrong_call]
 */
/** @typedef {Record<number, Effort>} Efforts by place in a list */

export const ALL_HINTS = 3; // the last one is the answer
/** @type {Effort} */
export const NO_EFFORT = { solved: false, hints: 0, wrong: 0 };

export const earnsStar = (/** @type {Effort} */ { solved, hints }) => solved && hints < ALL_HINTS;

/**
 * A reply may come late, when other tasks have been done or this one has got further.
 * @param {Efforts} efforts as they are now @param {number} place @param {Effort} effort
 */
export function withEffort(efforts, place, effort) {
  const { solved, hints, wrong_call } = efforts[place] || NO_EFFORT;
  const spent = { hints: Math.max(hints, effort.hints), wrong_call: wrong_call || effort.wrong_call };
  return solved ? efforts : changed(efforts, { [place]: changed(effort, spent) });
}

/**
 * The places with a star. As in the teacher's results, each wrong call cancels a right one, the earliest first.
 * @param {Efforts} efforts
 */
export function starred(efforts) {
  const places = Object.keys(efforts).map(Number);
  const solved = places.filter((at) => earnsStar(efforts[at]));
  const wrongCalls = places.filter((at) => efforts[at].wrong_call).length;
  const cancelled = solved.filter((at) => efforts[at].called).slice(0, wrongCalls);
  return solved.filter((at) => !cancelled.includes(at));
}
