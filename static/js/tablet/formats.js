/** Each format's screen while its game is on. */

import { Climb } from "./climb.js";
import { Contest } from "./contest.js";
import { MostMethods } from "./methods.js";
import { PuzzleRace } from "./puzzles.js";
import { Race } from "./race.js";
import { Tables } from "./tables.js";

/** @type {Record<string, (playing: import("./answering.js").Playing) => import("../lib/types.js").Markup>} */
export const SCREENS = {
  race: Race,
  climb: Climb,
  tables: Tables,
  contest: Contest,
  methods: MostMethods,
  puzzles: PuzzleRace,
};
