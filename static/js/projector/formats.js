/** Each format's part of the teacher's screens. Only `Scene` is required. */

import * as board from "./board.js";
import * as climb from "./climb.js";
import * as contest from "./contest.js";
import * as final from "./final.js";
import * as heat from "./heat.js";
import * as methods from "./methods.js";
import * as puzzles from "./puzzles.js";
import * as race from "./race.js";
import * as semi from "./semi-finals.js";
import * as tables from "./tables.js";

/** @import { Action } from "./actions.js" */
/** @import { Overview } from "../lib/types.js" */

/**
 * @typedef {object} Stage
 * @property {Function} Scene the picture while the game is on
 * @property {Function} [Place] drawn behind every scene, in place of the card table
 * @property {Function} [Lobby] in place of the usual one
 * @property {Function} [Paused] in place of the cards face down
 * @property {Function} [Ending] in place of the whole finale
 * @property {Function} [Winners] in place of the pupils' podium
 * @property {Function} [Tools] more buttons among the controls
 * @property {(view: Overview, cue: number | null) => Action | null} [action] the next one, where it is special
 * @property {(view: Overview) => string} [heading]
 * @property {(view: Overview) => string} [lobbyNote]
 */

/** @type {Record<string, Stage>} */
const STAGES = { race, climb, tables, contest, methods, puzzles };

/** A tournament's rounds are ordinary formats, with stages of their own. @type {Record<string, Stage>} */
const ROUNDS = { heat, semi, final };

/** @param {Overview} view @returns {Stage} */
export function stageOf(view) {
  if (view.at_board) return board;
  return view.tournament ? ROUNDS[view.tournament.stage] : STAGES[view.format];
}
