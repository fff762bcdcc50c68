/** Where a game's hands come from. The view gives only the count of those in play: the projector is public. */

import { html, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { AS_TYPED } from "../parts/name-field.js";

/** @typedef {"kept" | "deck" | "typed"} Source */

/** @param {{draft: import("./draft.js").Draft}} props */
export function OwnHands({ draft }) {
  const { keepable: earlier, source } = draft;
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
  return html`${sources && html`<${Choice} label=${t("Hands to play")} value=${source} options=${sources} onChoose=${draft.chooseSource} />`}
  ${
    source === "typed" &&
    html`<label class="field">
      <span>${t("Your own hands, one a line")}</span>
      <textarea
        ...${AS_TYPED}
        rows="2"
        value=${draft.typedHands}
        placeholder="3 3 8 8"
        onInput=${(/** @type {Event} */ event) => draft.typeHands(valueOf(event))}
      />
    </label>`
  }`;
}
