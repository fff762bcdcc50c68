import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { PuzzleLine, puzzleRules } from "../pad/puzzle-line.js";
import { Icon } from "../parts/shapes.js";
import { Call, Leaders, Piles, Revealed } from "./scene.js";

const WORDY_FROM = 28; // characters

/** @param {import("../lib/types.js").Hosting} props */
export function Scene({ view }) {
  const { deal, solvers } = view;
  const wordy = deal && deal.puzzle.text.length > WORDY_FROM && "wordy";
  const total = Math.max(solvers, view.players.length - view.away.length);
  const count = html`<p class="aside">
    ${solvers > 0 && html`<span class="solvers" key=${solvers}><${Icon} name="star" /> ${t("Solved by {n} of {total}", { n: solvers, total })}</span>`}
  </p>`;
  return html`${
      view.reveal || !deal
        ? html`<div class=${classes("puzzle-reveal", wordy)}><${Revealed} view=${view}>${count}<//></div>`
        : html`<div class=${classes("in-play", wordy)}>
            <${Call} clock=${view.clock}>${t("Make {target}", { target: deal.puzzle.target })}<//>
            <${PuzzleLine} key=${deal.id} puzzle=${deal.puzzle} />
            <p class="aside">${puzzleRules(deal.puzzle)}</p>
            ${count}
          </div>`
    }
    <${Leaders} view=${view} />
    <${Piles} view=${view} />`;
}
