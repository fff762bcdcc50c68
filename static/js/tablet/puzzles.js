import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { PuzzlePad } from "../pad/puzzle.js";
import { Answering } from "./answering.js";
import { Revealed } from "./screens.js";

/** @param {import("./answering.js").Playing} playing */
export function PuzzleRace(playing) {
  const { view } = playing;
  if (view.reveal || !view.deal) return html`<${Revealed} ...${playing} />`;
  const prompt = view.solvers
    ? t("Solved by {n} so far. You can still win a star!", { n: view.solvers })
    : t("Make {target}", { target: view.deal.puzzle.target });
  return html`<${Answering} ...${playing} prompt=${prompt} Entry=${PuzzlePad} />`;
}
