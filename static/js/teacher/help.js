/** The way into the guide from a page that has no desk's bar. */

import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";

/**
 * It opens beside the page, so that nothing there is lost.
 * @param {{place: string, onClick?: () => void}} props `place` is a section of the guide
 */
export function HelpLink({ place, onClick }) {
  return html`<a class="button" href="/teacher/help#${place}" target="_blank" onClick=${onClick}
    >${t("Help")}</a
  >`;
}

/** The section for what a room is doing. @param {import("../lib/types.js").Overview} view */
export function placeOf(view) {
  if (view.tournament) return "a-tournament";
  if (view.at_board) return "with-no-tablets";
  return view.phase === "lobby" ? "a-lesson" : "during-a-game";
}
