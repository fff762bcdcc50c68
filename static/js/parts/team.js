/** A team has a symbol as well as a colour. */

import { html } from "../lib/ui.js";
import { say } from "../lib/words.js";
import { Animal } from "./animals.js";
import { Icon } from "./shapes.js";
import { teamColours } from "./team-colours.js";

/** @import { Words } from "../lib/types.js" */
/** @typedef {{teams: {id: number, name: Words}[], animals?: Record<string, string>}} Teams a view, or anything else that lists a game's teams */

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

/** On the mountain a class that climbs as one wears red, which shows on snow, rock and grass. @param {Teams} view @param {number | null} team */
export const ropeClass = (view, team) => (team ? teamClass(view, team) : "team-1");

/** @param {Teams} view @param {number | null | undefined} player */
export function animalOf(view, player) {
  return player && view.animals ? view.animals[player] : undefined;
}

/** @param {{view: Teams, player: number | null | undefined}} props */
export function AnimalOf({ view, player }) {
  return html`<${Animal} id=${animalOf(view, player)} size="1.25em" />`;
}

/**
 * A pupil's name and animal, or their team's name, on the team's colour.
 * @param {{view: Teams, team: number | null, name?: string, player?: number | null}} props
 */
export function NameTag({ view, team, name, player }) {
  return html`<span class="name-tag ${teamClass(view, team)}"
    ><${TeamSymbol} team=${team} /><${AnimalOf} view=${view} player=${player} /><bdi
      >${name || teamName(view, team)}</bdi
    ></span
  >`;
}
