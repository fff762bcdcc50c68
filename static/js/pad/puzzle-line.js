/** A puzzle to look at, and its rules in words. */

import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { piecesOf } from "./puzzle-draft.js";

/** @import { Puzzle } from "./puzzle-draft.js" */

/** @param {Puzzle} puzzle */
export function puzzleRules({ kind, brackets, join, max_operators }) {
  if (kind === "brackets") return t("Add brackets.");
  if (kind === "blanks") return t("Put a different card from 1 to 10 in each blank.");
  return [
    t("Put signs between the numbers."),
    brackets ? t("You may use brackets.") : t("No brackets."),
    join && t("You may join numbers."),
    max_operators && t("Signs: at most {n}.", { n: max_operators }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {{puzzle: Puzzle}} props */
export function PuzzleLine({ puzzle }) {
  const pieces = piecesOf(puzzle);
  return html`<div
    class=${classes("puzzle-board", puzzle.kind, pieces.length > 7 && "long", pieces.length > 11 && "longest")}
    role="img"
    aria-label="${puzzle.text} = ${puzzle.target}"
  >
    <div class="pieces">
      ${pieces.map((piece) => ("gap" in piece ? html`<span class="gap" />` : html`<span class="given">${piece.text}</span>`))}
      <span class="given goal">= ${puzzle.target}</span>
    </div>
  </div>`;
}
