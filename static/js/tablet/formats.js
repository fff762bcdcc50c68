/** Each format's screen while its game is on. */

import { Contest } from "./contest.js";
import { MostMethods } from "./methods.js";
import { PuzzleRace } from "./puzzles.js";
import { Race } from "./race.js";
import { Tables } from "./tables.js";

/** @type {Record<string, (playing: import("./answering.js").Playing) => import("../lib/types.js").Markup>} */
export const SCREENS = {
  race: Race,
  tables: Tables,
  contest: Contest,
  methods: MostMethods,
  puzzles: PuzzleRace,
};
