/** Which class plays. One press chooses it, unless there are too many to lay out. */

import { classLabel, isAdmin, isCover } from "../lib/staff.js";
import { useStored } from "../lib/stored.js";
import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice, Radio } from "../parts/choice.js";

const MOST_LAID_OUT = 8;
const NO_CLASS = 0; // Chosen on purpose, where null is no choice yet.

/**
 * The class last chosen anywhere on the desk. A teacher who was given one class starts with it.
 * @param {{id: number}[]} classes
 * @returns {[number | null, (id: number | null) => void]}
 */
export function useChosenClass(classes) {
  const [liked, keep] = useStored("class", /** @type {number | null} */ (null));
  const assumed = isCover || (!isAdmin && classes.length === 1 && liked !== NO_CLASS);
  const chosen = classes.find(({ id }) => id === liked) || (assumed && classes[0]);
  return [chosen ? chosen.id : null, (id) => keep(id || NO_CLASS)];
}

/** @param {{classes: {id: number, name: string}[], value: number | null, onChoose: (id: number | null) => void}} props */
export function ClassChoice({ classes, value, onChoose }) {
  /** @type {[number | null, string][]} */
  const options = classes.map((each) => [each.id, classLabel(each)]);
  if (!isCover) options.push([null, t("No class list")]);
  if (classes.length > MOST_LAID_OUT)
    return html`<${Choice} label=${t("Class")} value=${value} options=${options} onChoose=${onChoose} />`;
  return html`<div class="chips which-class" role="radiogroup" aria-labelledby="class-title">
    <b id="class-title">${t("Class")}</b>
    <div>
      ${options.map(
        ([id, name]) =>
          html`<${Radio}
            key=${id}
            name="class"
            value=${id || ""}
            checked=${id === value}
            onChoose=${() => onChoose(id)}
            >${id ? html`<bdi>${name}</bdi>` : name}<//
          >`,
      )}
    </div>
  </div>`;
}
