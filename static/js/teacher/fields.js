/** The formats that a teacher can pick, and the settings that each one offers. */

import { t } from "../lib/words.js";
import { NO_YES, numbers } from "../parts/choice.js";

/** @import { Option } from "../parts/choice.js" */
/** @typedef {{key: string, label: string, options: Option[]}} Field */

/** @param {...number} all @returns {Option[]} */
const seconds = (...all) => all.map((n) => [n, t("{n} seconds", { n })]);
const minutes = (/** @type {number} */ n) => t("{n} minutes", { n });
/** Their values are in seconds. @param {...number} all @returns {Option[]} */
export const lengths = (...all) => all.map((n) => [n * 60, minutes(n)]);

/** @type {Record<string, [string, Option[]]>} */
const FIELDS = {
  teams: [t("Teams"), [[0, t("No teams")], ...numbers(2, 3, 4, 5, 6, 7, 8)]],
  levels: [
    t("How hard the hands are"),
    [
      [["easy", "medium", "hard"], t("Of every kind")],
      [["easy"], t("Easy")],
      [["easy", "medium"], t("Easy and medium")],
      [["medium"], t("Medium")],
      [["medium", "hard"], t("Medium and hard")],
      [["hard"], t("Hard")],
    ],
  ],
  deck: [
    t("Cards to use"),
    [
      [52, t("All 52 cards")],
      [40, t("A to 10, for beginners")],
    ],
  ],
  faces: [
    t("J, Q and K count as"),
    [
      ["standard", "11, 12, 13"],
      ["ten", "10"],
      ["one", "1"],
    ],
  ],
  seconds: [t("Time for a hand"), [...seconds(20, 30, 45, 60, 90, 120, 180), [null, t("Untimed")]]],
  max_hands: [t("Number of hands"), [[null, t("The usual number")], ...numbers(3, 5, 8, 10, 13, 20)]],
  entry: [
    t("Pupils answer"),
    [
      ["either", t("As they like")],
      ["expression", t("In one line")],
      ["steps", t("In steps")],
    ],
  ],
  fill_results: [t("Fill in each step’s result (beginners)"), NO_YES],
  unsolvable: [
    t("Hands with no solution"),
    [
      ["skip", t("Are not dealt")],
      ["call", t("Are dealt, and can be called")],
    ],
  ],
  fractions: [t("Hands that need a fraction"), NO_YES],
  fit_hands: [t("Hands that fit each table’s pupils"), [[null, t("When like sits with like")], ...NO_YES]],
  late_hints: [t("Hints once the cards are won"), NO_YES],
  collect: [
    t("The winner collects"),
    [
      ["all", t("All the cards")],
      ["one", t("One card")],
    ],
  ],
  grace_seconds: [
    t("Time for the others after the first answer"),
    [...seconds(0, 5, 10, 20, 30, 45), [null, t("Until all have it")]],
  ],
  wrong_pause_seconds: [t("Pause after a wrong answer"), seconds(0, 2, 5, 10)],
  call_seconds: [t("“No solution” can be called after"), seconds(0, 5, 10, 20, 30)],
  reveal_seconds: [t("The answer stays on show"), [[null, t("Until I move on")], ...seconds(5, 8, 15, 30)]],
  hand_size: [t("Cards in a hand"), numbers(2, 3, 4)],
  signs: [
    t("Signs"),
    [
      ["+-*/", "+ − × ÷"],
      ["+-*", "+ − ×"],
      ["+-", "+ −"],
    ],
  ],
  target: [t("Target"), numbers(10, 12, 18, 20, 24, 30, 36)],
  shared_seconds: [t("Shared clock"), [[null, t("None: play one deck")], ...lengths(5, 10, 15, 20)]],
  minutes: [
    t("Length"),
    [
      [null, t("The full contest")],
      [25, minutes(25)],
      [15, minutes(15)],
    ],
  ],
  warm_up: [t("Begin with a warm-up"), NO_YES],
  think_seconds: [t("Thinking time before “Go!”"), seconds(10, 20, 30, 45, 60)],
  floor_seconds: [t("Time to answer after a buzz"), seconds(10, 20, 30, 45)],
  buzz_seconds: [t("Buzzers stay open for"), seconds(10, 15, 30)],
};

/** Where the Climb words a setting in its own way. @type {typeof FIELDS} */
const IN_THE_CLIMB = {
  shared_seconds: [t("Length"), lengths(5, 10, 15)],
  teams: [t("Teams"), [[0, t("One class against the summit")], ...numbers(2, 3, 4, 5, 6, 7, 8)]],
  max_hands: [t("Hands for each pupil"), [[null, t("As many as time allows")], ...numbers(5, 10, 15, 20)]],
  reveal_seconds: [t("The answer stays on show"), seconds(2.5, 5, 8)],
};

/** How the settings under “More” are grouped, and in what order. @type {Record<string, [string, string]>} */
export const GROUPS = {
  teams: [t("Teams and scores"), "teams collect"],
  cards: [
    t("The cards"),
    "levels fit_hands deck faces hand_size signs target fractions unsolvable max_hands",
  ],
  answering: [t("Answering and help"), "entry fill_results late_hints"],
  time: [
    t("Time"),
    "seconds grace_seconds think_seconds buzz_seconds floor_seconds wrong_pause_seconds call_seconds reveal_seconds",
  ],
};

const HANDS =
  "teams levels deck faces seconds entry fill_results fractions reveal_seconds hand_size signs target";
const RACED = "max_hands unsolvable call_seconds collect grace_seconds wrong_pause_seconds late_hints";

/** @type {Record<string, {title: string, about: string, icon: string, first: string, more: string}>} */
export const FORMATS = {
  race: {
    title: t("Race"),
    icon: "bolt",
    about: t("One hand for the whole room. The first right answer takes the cards."),
    first: "",
    more: `${HANDS} ${RACED}`,
  },
  climb: {
    title: t("The Climb"),
    icon: "peak",
    about: t("Everybody at their own level. Every solve lifts the team up the mountain."),
    first: "shared_seconds teams",
    more: "deck signs fractions max_hands faces target entry fill_results wrong_pause_seconds reveal_seconds",
  },
  contest: {
    title: t("Contest"),
    icon: "crown",
    about: t("A team quiz in three rounds: turns, buzzer and risk."),
    first: "minutes warm_up",
    more: `${HANDS} unsolvable call_seconds think_seconds floor_seconds buzz_seconds`,
  },
  tables: {
    title: t("Tables"),
    icon: "cards",
    about: t("Groups of four, each with its own deck and its own pace."),
    first: "shared_seconds",
    more: `${HANDS} ${RACED} fit_hands`,
  },
  methods: {
    title: t("Most methods"),
    icon: "star",
    about: t("Teams hunt for every way to solve one hand."),
    first: "",
    more: `${HANDS} max_hands`,
  },
  puzzles: {
    title: t("Puzzle race"),
    icon: "sun",
    about: "",
    first: "",
    more: "teams seconds grace_seconds wrong_pause_seconds reveal_seconds late_hints",
  },
};

/** @param {string} keys with spaces between @param {string} [format] @returns {Field[]} */
export function fieldsOf(keys, format) {
  return keys
    .split(" ")
    .filter(Boolean)
    .map((key) => {
      const [label, options] = (format === "climb" && IN_THE_CLIMB[key]) || FIELDS[key];
      return { key, label, options };
    });
}

/** The keys of every setting that a format offers. @param {string} format */
export function offeredBy(format) {
  return fieldsOf(`${FORMATS[format].first} ${FORMATS[format].more}`).map(({ key }) => key);
}
