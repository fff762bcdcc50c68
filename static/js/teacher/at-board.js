/** Choosing between tablets and the board. The choice is remembered on every page that opens a game. */

import { useStored } from "../lib/stored.js";
import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Radio } from "../parts/choice.js";

/** The formats that can be played with `no_tablets`. */
export const AT_THE_BOARD = ["race", "methods", "contest"];
/** Settings that only a tablet heeds, in a race and in Most methods. */
export const FOR_TABLETS =
  "entry fill_results late_hints grace_seconds wrong_pause_seconds call_seconds reveal_seconds".split(" ");

export const useAtBoard = () => useStored("at-board", false);

/** @param {{atBoard: boolean, onChoose: (atBoard: boolean) => void}} props */
export function Devices({ atBoard, onChoose }) {
  const option = (/** @type {boolean} */ value, /** @type {string} */ label) =>
    html`<${Radio} name="devices" checked=${value === atBoard} onChoose=${() => onChoose(value)}
      >${label}<//
    >`;
  return html`<span class="devices" role="radiogroup" aria-label=${t("Tablets")}>
    ${option(false, t("On tablets"))}${option(true, t("At the board, with no tablets"))}
  </span>`;
}

/** @param {{deck?: number}} props */
export function PaperLinks({ deck = 52 }) {
  return html`<a class="button" href="/teacher/worksheets/deck?cards=${deck}"
      >${t("Print a deck of cards")}</a
    >
    <a class="button" href="/teacher/worksheets/table-rules?cards=${deck}"
      >${t("Table rules and score sheet")}</a
    >`;
}
