import { useSupport } from "../lib/support.js";
import { html } from "../lib/ui.js";
import { speak, useSpoken } from "../lib/voice.js";
import { t } from "../lib/words.js";
import { Icon } from "./shapes.js";

/** @param {import("../lib/types.js").Deal} deal */
export const spokenHand = ({ cards, puzzle }) =>
  puzzle ? puzzle.tokens.filter(Number).join(", ") : cards.map(({ value }) => value).join(", ");

/**
 * For a pupil who is read to: says the text, and gives them a key to hear it again.
 * @param {{text: string, occasion?: unknown}} props
 */
export function Aloud({ text, occasion }) {
  if (!useSpoken(text, Boolean(useSupport().read_aloud), occasion)) return null;
  return html`<button
    type="button"
    class="aloud quiet"
    aria-label=${t("Read it to me")}
    onClick=${() => speak(text)}
  >
    <${Icon} name="sound" />
  </button>`;
}
