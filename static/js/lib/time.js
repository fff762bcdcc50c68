/** The server's game time, carried on between views by a clock that nobody can set. */

import { useInterval, useState } from "./ui.js";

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
 * The seconds left, redrawing the component as they run out.
 * @param {number | null | undefined} moment
 */
export function useCountdown(moment) {
  const [, setTick] = useState(0);
  const left = secondsUntil(moment);
  useInterval(() => setTick((tick) => tick + 1), left > 0 ? 200 : null);
  return left;
}
