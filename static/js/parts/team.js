/** A team has a symbol as well as a colour. */

import { html } from "../lib/ui.js";
import { say } from "../lib/words.js";
import { Icon } from "./shapes.js";

/** @import { View } from "../lib/types.js" */

const SYMBOLS = ["hearts", "diamonds", "spades", "clubs", "comet", "moon", "sun", "bolt"];

/** @param {{team: number | null}} props */
export function TeamSymbol({ team }) {
  return team ? html`<${Icon} name=${SYMBOLS[team - 1]} />` : null;
}

/** @param {View} view @param {number | null} team */
export function teamName(view, team) {
  return team && view.teams[team - 1] ? say(view.teams[team - 1].name) : "";
}

/**
 * A pupil's name, or their team's, on the team's colour.
 * @param {{view: View, team: number | null, name?: string}} props
 */
export function Badge({ view, team, name }) {
  return html`<span class="badge-of team-${team || 0}"
    ><${TeamSymbol} team=${team} /><bdi>${name || teamName(view, team)}</bdi></span
  >`;
}
