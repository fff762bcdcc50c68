/** The server's game time, carried on between views by a clock that nobody can set. */

import { prefersStill, useInterval, useState } from "./ui.js";

let told = { now: 0, at: 0, running: false };

/** @param {number} now @param {boolean} running */
export function setGameTime(now, running) {
  told = { now, at: performance.now(), running };
}

const gameTime = () => told.now + (told.running ? (performance.now() - told.at) / 1000 : 0);

/** Until the next view. */
export function holdGameTime() {
  setGameTime(gameTime(), false);
}

/** @param {number | null | undefined} moment in game time */
function secondsUntil(moment) {
  return moment ? Math.max(0, moment - gameTime()) : 0;
}

/**
 * The seconds left, redrawing the component as they run out: with reduced motion, only at each whole one.
 * @param {number | null | undefined} moment
 */
export function useCountdown(moment) {
  const [, setTick] = useState(0);
  const left = secondsUntil(moment);
  const gap = Math.max(200, prefersStill() ? (left % 1) * 1000 : 0);
  useInterval(() => setTick((tick) => tick + 1), left > 0 ? gap : null);
  return left;
}
