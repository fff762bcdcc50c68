/** What a press of the teacher's does. */

import { t } from "../lib/words.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {import("../lib/types.js").Command} [command]
 * @property {string} [warning] the teacher must agree to this before the command is sent
 * @property {string} [dialog] opened in place of a command
 * @property {string} [page] gone to in place of a command
 * @property {number} [cue] moves only this screen's picture, as in the introductions of a final
 */

/** @param {import("../lib/types.js").Overview} view @returns {Action} */
export function ending({ game }) {
  return {
    label: t("End the game"),
    command: { type: "end", game },
    warning: t("The scores so far become the final scores."),
  };
}
