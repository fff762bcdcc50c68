/** Which of one game's settings go on to the game that replaces or follows it. */

import { changed } from "../lib/ui.js";
import { BY_AGE, suitedTo } from "./ages.js";
import { offeredBy } from "./fields.js";

/** @typedef {Record<string, any>} Settings */
/** @typedef {{format: string, settings: Settings}} Game */

/** These are rules of a lesson's own hands, and leave with them. */
const RULES_OF_A_LESSON = ["target", "signs", "hand_size", "unsolvable"];
/** These mean one thing in the Climb and another elsewhere. */
export const THE_CLIMBS_OWN = ["shared_seconds", "reveal_seconds"];

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A format's defaults, for a game with this clock: with none, nobody is hurried by the first answer either.
 * @param {Settings} defaults @param {number | null} seconds
 */
export function usualWith(defaults, seconds) {
  return seconds === null ? changed(defaults, { grace_seconds: null }) : defaults;
}

/**
 * What was chosen for `earlier`, as far as `format` offers it. What was merely usual there gives way to
 * what is usual here, so that Most methods still gets its longer clock.
 * @param {Game} earlier
 * @param {string} format
 * @param {number | null} age
 * @param {Record<string, Settings>} defaults of each format
 * @param {{from: Settings, to: Settings} | null} lesson its settings in the two formats, if it goes on
 * @returns {Settings}
 */
export function carriedOver(earlier, format, age, defaults, lesson) {
  const { seconds, age: ageBefore, lesson: wasLesson } = earlier.settings;
  const given = lesson ? lesson.from : suitedTo(wasLesson ? null : ageBefore, earlier.format);
  const usual = changed(usualWith(defaults[earlier.format], seconds), given);
  const settings = changed(usualWith(defaults[format], seconds), lesson ? lesson.to : suitedTo(age, format));
  const leaving = [
    ...(wasLesson && !lesson ? RULES_OF_A_LESSON : []),
    ...((format === "climb") !== (earlier.format === "climb") ? THE_CLIMBS_OWN : []),
    ...(age !== ageBefore && !lesson ? BY_AGE : []),
  ];
  for (const key of Object.keys(settings)) {
    const goesOn = format === earlier.format || offeredBy(format).includes(key);
    if (goesOn && !leaving.includes(key) && !same(earlier.settings[key], usual[key]))
      settings[key] = earlier.settings[key];
  }
  return settings;
}
