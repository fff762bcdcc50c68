/** Why the teams that missed a contest's hand missed it. */

import { html } from "../lib/ui.js";
import { say, t } from "../lib/words.js";
import { withName } from "./named.js";
import { teamName } from "./team.js";

/** @param {{view: import("../lib/types.js").View, most: number}} props the latest `most` are told */
export function Misses({ view, most }) {
  return (view.misses || [])
    .slice(-most)
    .map(
      ({ team, expression, why }) =>
        html`<span class="miss">
          ${withName(t("{team} missed.", { team: teamName(view, team) }), teamName(view, team))}${" "}
          ${expression && html`<bdi class="missed-sum">${expression}</bdi> `}${why && say(why)}
        </span>`,
    );
}
