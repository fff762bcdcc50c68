/** The contest's risk board, and the cards that explain its rounds. */

import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";

/** @import { Tile } from "../lib/types.js" */

/** @param {{tiles: Tile[], onPick?: (tile: number) => void}} props */
export function RiskBoard({ tiles, onPick }) {
  const rows = [10, 20, 30].map((points) => tiles.filter((tile) => tile.points === points));
  return html`<div class="risk-board">
    ${rows.map(
      (row) =>
        html`<div class="risk-row">
          ${row.map(
            ({ id, points }) =>
              html`<button
                key=${id}
                class="tile worth-${points}"
                disabled=${!onPick}
                onClick=${() => onPick && onPick(id)}
                aria-label=${t("Tile {n}, for {points} points", { n: id, points })}
              >
                <small>${String.fromCharCode(64 + id)}</small>${points}
              </button>`,
          )}
        </div>`,
    )}
  </div>`;
}

/**
 * @param {string} stage
 * @returns {{name: string, rules: string[]}}
 */
export function aboutStage(stage) {
  const stages = /** @type {Record<string, string[]>} */ ({
    warm_up: [t("Warm-up"), t("Three hands for everyone."), t("No points yet: just get your brain going!")],
    turns: [
      t("Round 1: Turns"),
      t("Teams take turns. One pupil answers for the team, once."),
      t("Everyone else: work it out and help your team."),
      t("A right answer scores 10."),
    ],
    buzzer: [
      t("Round 2: Buzzer"),
      t("Think first. Buzz only when you see “Go!”"),
      t("The first to buzz answers. Miss, and the other teams get a chance."),
      t("A right answer scores 20."),
    ],
    risk: [
      t("Round 3: Risk"),
      t("Captains pick a tile. More points mean a harder hand."),
      t("Right wins the points. Wrong loses them!"),
      t("After a miss, other teams can buzz to steal."),
    ],
    play_off: [t("Play-off")],
    scores: [t("The scores so far")],
    strategies: [t("Ways to make 24")],
  });
  return { name: stages[stage][0], rules: stages[stage].slice(1) };
}
