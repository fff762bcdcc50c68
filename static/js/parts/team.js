/** A team has a symbol as well as a colour. */

import { html } from "../lib/ui.js";
import { say } from "../lib/words.js";
import { Icon } from "./shapes.js";
import { teamColours } from "./team-colours.js";

/** @import { Words } from "../lib/types.js" */
/** @typedef {{teams: {id: number, name: Words}[]}} Teams a view, or anything else that lists a game's teams */

const SYMBOLS = ["hearts", "diamonds", "spades", "clubs", "comet", "moon", "sun", "bolt"];

/** @param {{team: number | null}} props */
export function TeamSymbol({ team }) {
  return team ? html`<${Icon} name=${SYMBOLS[team - 1]} />` : null;
}

/** @param {Teams} view @param {number | null} team */
export function teamName(view, team) {
  const found = view.teams.find(({ id }) => id === team);
  return found ? say(found.name) : "";
}

/**
 * The class that sets `--team` and `--on-team` to a team's colours.
 * @param {Teams | null | undefined} view
 * @param {number | null} team
 */
export function teamClass(view, team) {
  const teams = view ? view.teams.slice().sort((a, b) => a.id - b.id) : [];
  const colour = teamColours(teams.map(({ name }) => name))[teams.findIndex(({ id }) => id === team)];
  return `team-${colour || team || 0}`;
}

/**
 * A pupil's name, or their team's, on the team's colour.
 * @param {{view: Teams, team: number | null, name?: string}} props
 */
export function Badge({ view, team, name }) {
  return html`<span class="badge-of ${teamClass(view, team)}"
    ><${TeamSymbol} team=${team} /><bdi>${name || teamName(view, team)}</bdi></span
  >`;
}
