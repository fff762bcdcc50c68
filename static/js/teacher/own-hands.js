/** Where a game's hands come from. The view gives only the count of those in play: the projector is public. */

import { html, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { AS_TYPED } from "../parts/name-field.js";

/** @typedef {"kept" | "deck" | "typed"} Source */

/**
 * @param {{earlier: Record<string, any> | null, source: Source, text: string, onSource: (source: Source) => void, onType: (text: string) => void}} props
 *   `earlier` is the settings of a game whose hands can be kept
 */
export function OwnHands({ earlier, source, text, onSource, onType }) {
  const sources = earlier && [
    [
      "kept",
      earlier.lesson
        ? t("Those of lesson {n}", { n: earlier.lesson })
        : t("Your own hands ({n})", { n: earlier.hands }),
    ],
    ["deck", t("Dealt from the deck")],
    ["typed", t("Type other hands")],
  ];
  return html`${sources && html`<${Choice} label=${t("Hands to play")} value=${source} options=${sources} onChoose=${onSource} />`}
  ${
    source === "typed" &&
    html`<label class="field">
      <span>${t("Your own hands, one a line")}</span>
      <textarea
        ...${AS_TYPED}
        rows="2"
        value=${text}
        placeholder="3 3 8 8"
        onInput=${(/** @type {Event} */ event) => onType(valueOf(event))}
      />
    </label>`
  }`;
}
