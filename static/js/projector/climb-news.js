/** What has just happened on the mountain, in words and in sound. */

import { announce } from "../lib/announce.js";
import { useCountdown } from "../lib/time.js";
import { useEffect, useRef, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { teamName } from "../parts/team.js";
import { SUMMIT, beatsBest } from "./mountain.js";
import { sound } from "./sounds.js";

/** @import { Mountain, Overview } from "../lib/types.js" */
/** @typedef {{words: string, team: number | null, tune: string}} News */

const SHOWN_FOR = 4000;
/** A whole class solves faster than anybody wants to hear. */
const BETWEEN_STEPS = 400;
const RISING_SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

/**
 * A camp is news only for the first teams there, since to name a later one would say who is behind.
 * @param {Mountain} before @param {Overview} view @returns {News[]}
 */
function newsSince(before, view) {
  const now = view.mountain;
  const highest = Math.max(...before.ropes.map(({ camp }) => camp));
  const news = now.ropes
    .filter(({ camp }) => camp > highest)
    .map(({ team, camp }) => ({
      team,
      words: camp === SUMMIT ? t("The summit!") : t("Camp {n}!", { n: camp }),
      tune: camp === SUMMIT ? "summit" : "camp",
    }));
  const allUp = (/** @type {Mountain} */ { ropes }) =>
    ropes.every(({ camp, members }) => camp === SUMMIT || !members);
  if (!now.together && allUp(now) && !allUp(before) && now.total > before.total)
    news.push({ team: null, words: t("Every team is at the summit!"), tune: "summit" });
  if (beatsBest(now) && !beatsBest(before))
    news.push({ team: null, words: t("A new class record!"), tune: "record" });
  return news;
}

/** One piece of news at a time, each with its tune. @param {Overview} view @returns {News | undefined} */
export function useNews(view) {
  const { mountain } = view;
  const last = useRef({ mountain, stepAt: 0 });
  const [queue, setQueue] = useState(/** @type {News[]} */ ([]));
  useEffect(() => {
    const before = last.current.mountain;
    last.current.mountain = mountain;
    const news = newsSince(before, view);
    const camps = (/** @type {Mountain} */ { ropes }) => ropes.reduce((sum, { camp }) => sum + camp, 0);
    if (news.length) setQueue((waiting) => waiting.concat(news));
    else if (camps(mountain) > camps(before)) sound("camp");
    else if (mountain.total > before.total && performance.now() - last.current.stepAt > BETWEEN_STEPS) {
      last.current.stepAt = performance.now();
      sound("step", RISING_SCALE[mountain.total % RISING_SCALE.length]);
    }
  }, [mountain]);

  const [shown] = queue;
  useEffect(() => {
    if (!shown) return undefined;
    sound(shown.tune);
    announce(`${teamName(view, shown.team)} ${shown.words}`);
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}

/** Rings once, as the clock comes down to a minute. @param {{clock: Overview["clock"] | undefined}} props */
export function LastMinute({ clock }) {
  const now = Math.ceil(useCountdown(clock && clock.ends)) === 60;
  useEffect(() => void (now && sound("minute")), [now]);
  return null;
}
