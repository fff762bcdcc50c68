import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { PuzzleLine, puzzleRules } from "../pad/puzzle-line.js";
import { Call, Leaders, Piles, Revealed, Solvers } from "./scene.js";

const WORDY_FROM = 28; // characters

/** @param {import("../lib/types.js").Hosting} props */
export function Scene({ view }) {
  const { deal } = view;
  const wordy = deal && deal.puzzle.text.length > WORDY_FROM && "wordy";
  const count = html`<p class="aside"><${Solvers} view=${view} /></p>`;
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
