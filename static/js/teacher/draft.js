/** The game that a teacher is choosing: what they have picked, and the settings that follow from it. */

import { api } from "../lib/api.js";
import { changed, useState } from "../lib/ui.js";
import { BY_AGE, suitedTo } from "./ages.js";
import { AT_THE_BOARD, useAtBoard } from "./at-board.js";
import { THE_CLIMBS_OWN, carriedOver, usualWith } from "./carry-over.js";
import { FORMATS, offeredBy } from "./fields.js";
import { readTeamNames } from "./team-names.js";

/** @import { Game, Settings } from "./carry-over.js" */
/** @import { Source } from "./own-hands.js" */
/** @typedef {ReturnType<typeof useDraft>} Draft */

/**
 * @typedef {object} Given
 * @property {Record<string, Settings>} defaults of each format
 * @property {Game[]} lessonGames those of `earlier`'s lesson, if it has one
 * @property {number | null} age
 * @property {(age: number) => void} onAge
 * @property {Game} [earlier] the room's game, as its view has it
 * @property {boolean} [changing] `earlier` has not been played, so its hands are still wanted
 * @property {number | string[]} [teams] a class's usual ones
 */

/** @param {Game[]} games @param {string} format */
const gameOf = (games, format) => games.find((game) => game.format === format);

/** A puzzle race is made on the Puzzles page, and can only be changed here. @param {Given} given @param {boolean} atBoard */
function playable({ defaults, earlier, changing }, atBoard) {
  return Object.keys(FORMATS)
    .filter((name) => name in defaults && (!atBoard || AT_THE_BOARD.includes(name)))
    .filter((name) => name !== "puzzles" || (changing && earlier && earlier.format === name));
}

/**
 * Where the hands come from. `keepable` is the earlier game's settings, if this format can play its hands.
 * `lesson` is there while the lesson goes on, and holds its settings in the earlier format and in this one.
 * @param {Given} given @param {string} format @param {Source} wanted
 */
function handsFor({ earlier, lessonGames }, format, wanted) {
  const next = gameOf(lessonGames, format);
  if (!earlier || !(earlier.settings.lesson ? next : earlier.settings.hands > 0))
    return { keepable: null, source: "typed", lesson: null };
  const last = gameOf(lessonGames, earlier.format);
  const lesson = wanted === "kept" && next ? { from: (last || next).settings, to: next.settings } : null;
  return { keepable: earlier.settings, source: wanted, lesson };
}

/**
 * Each overrides the last: the format's defaults, the age or the lesson, the earlier game, and what was picked.
 * @param {Given} given @param {string} format @param {ReturnType<typeof handsFor>["lesson"]} lesson @param {Settings} picked
 */
function settingsFor({ defaults, earlier, age, teams }, format, lesson, picked) {
  const suited = changed(defaults[format], lesson ? {} : suitedTo(age, format));
  const base = earlier
    ? carriedOver(earlier, format, age, defaults, lesson)
    : changed(suited, teams === undefined ? {} : { teams });
  const settings = changed(base, { age });
  for (const key of offeredBy(format)) if (key in picked) settings[key] = picked[key];
  // The others' time after the first answer follows the clock, unless it has ever been picked.
  const usual = usualWith(suited, settings.seconds);
  const graceWasUsual = base.grace_seconds === usualWith(defaults[format], base.seconds).grace_seconds;
  if (graceWasUsual && !("grace_seconds" in picked)) settings.grace_seconds = usual.grace_seconds;
  return { settings, usual };
}

/** @param {Given} given */
export function useDraft(given) {
  const { earlier, lessonGames } = given;
  const [usuallyAtBoard, rememberAtBoard] = useAtBoard();
  const [atBoard, setAtBoard] = useState(earlier ? earlier.settings.no_tablets : usuallyAtBoard);
  const formats = playable(given, atBoard);
  const [format, setFormat] = useState(earlier && formats.includes(earlier.format) ? earlier.format : "race");
  const [picked, setPicked] = useState(/** @type {Settings} */ ({}));
  const [wanted, chooseSource] = useState(/** @type {Source} */ (given.changing ? "kept" : "deck"));
  const [typedHands, setTypedHands] = useState("");
  const [teamLine, setTeamLine] = useState(/** @type {string | null} */ (null));
  const { keepable, source, lesson } = handsFor(given, format, wanted);
  const { settings, usual } = settingsFor(given, format, lesson, picked);

  const forget = (/** @type {string[]} */ keys) => {
    const kept = changed(picked, {});
    keys.forEach((key) => delete kept[key]);
    setPicked(kept);
  };
  const chooseFormat = (/** @type {string} */ name) => {
    if (name === "climb" || format === "climb") forget(THE_CLIMBS_OWN);
    setFormat(name);
  };
  return {
    formats: formats.filter((name) => !lesson || gameOf(lessonGames, name)),
    format,
    atBoard,
    settings,
    usual,
    keepable,
    source,
    lesson,
    typedHands,
    teamLine,
    hasOwnHands: source === "typed" ? Boolean(typedHands.trim()) : source === "kept" && !lesson,
    chooseFormat,
    chooseSource,
    /** @param {string} key @param {unknown} value */
    choose(key, value) {
      if (key === "teams") setTeamLine(null);
      setPicked(changed(picked, { [key]: value }));
    },
    /** @param {number} age */
    chooseAge(age) {
      forget(BY_AGE);
      given.onAge(age);
    },
    /** @param {boolean} noTablets */
    chooseDevices(noTablets) {
      if (noTablets && !AT_THE_BOARD.includes(format)) chooseFormat(lesson ? lessonGames[0].format : "race");
      setAtBoard(noTablets);
      rememberAtBoard(noTablets);
    },
    /** @param {string} text */
    typeHands(text) {
      chooseSource("typed");
      setTypedHands(text);
    },
    /** @param {string} line */
    typeTeams(line) {
      const names = readTeamNames(line);
      setTeamLine(line);
      setPicked(changed(picked, { teams: names.length ? names : given.defaults[format].teams }));
    },
    /** The settings to send. Hands and puzzles that stay as they are are left out. */
    async finish() {
      const whole = changed(settings, { no_tablets: atBoard, hands: [], puzzles: [], lesson: null });
      if (format === "puzzles") delete whole.puzzles;
      else if (lesson && keepable)
        Object.assign(whole, { hands: lesson.to.hands || [], lesson: keepable.lesson });
      else if (source === "kept") delete whole.hands;
      else if (source === "typed" && typedHands.trim())
        whole.hands = (await api("POST", "/api/hands", { text: typedHands })).hands;
      return whole;
    },
  };
}
