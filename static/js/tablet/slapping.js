/** Taking turns at the pad of a shared tablet. */

import { classes, html, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { Icon } from "../parts/shapes.js";

/** @import { Pupil } from "../lib/types.js" */

/** Seconds without a tap before the warning, and then before the pad is given back. */
const UNTOUCHED = { quiet: 7, warning: 5 };
const MID_SUM = { quiet: 30, warning: 10 };

/** Those who share a tablet are mostly teammates, so each has a colour of their own. @param {Pupil[]} pupils @param {Pupil} pupil */
export const colourOf = (pupils, pupil) => `team-${[3, 2, 4, 1][pupils.indexOf(pupil)]}`;

/** A name in full, smaller if it is long: cut short, two names may read alike. @param {{name: string}} props */
export function WholeName({ name }) {
  return html`<bdi class=${classes("whole-name", name.length > 8 && "long", name.length > 18 && "longest")}
    >${name}</bdi
  >`;
}

/**
 * The seconds that an idle holder of the pad has left, once it is time to warn them, and otherwise 0.
 * @param {string | null} activity changes with all that the holder does; null while nobody can lose the pad
 * @param {boolean} midSum
 * @param {() => void} letGo
 */
export function useIdleWarning(activity, midSum, letGo) {
  const [left, setLeft] = useState(0);
  useEffect(() => {
    setLeft(0);
    if (activity === null) return undefined;
    const { quiet, warning } = midSum ? MID_SUM : UNTOUCHED;
    let remaining = quiet + warning;
    const timer = setInterval(() => {
      remaining -= 1;
      if (remaining <= warning) setLeft(remaining);
      if (!remaining) letGo();
    }, 1000);
    return () => clearInterval(timer);
  }, [activity, midSum]);
  return activity === null ? 0 : left;
}

/** @param {{pupils: Pupil[], onSlap: (pupil: Pupil) => void}} props */
export function SlapButtons({ pupils, onSlap }) {
  return html`<div class="slaps">
    ${pupils.map(
      (pupil) =>
        html`<button
          key=${pupil.id}
          class="slap ${colourOf(pupils, pupil)}"
          disabled=${pupil.out}
          onClick=${() => onSlap(pupil)}
        >
          <${Animal} id=${pupil.own.animal} /><${WholeName} name=${pupil.name} />
        </button>`,
    )}
  </div>`;
}

/** Whose pad it is. @param {{pupil: Pupil, onLetGo?: () => void}} props */
export function Holder({ pupil, onLetGo }) {
  const name = html`<${WholeName} name=${pupil.name} />`;
  return onLetGo
    ? html`<button class="holder" title=${t("Give the pad back")} onClick=${onLetGo}>
        ${name}<${Icon} name="cross" />
      </button>`
    : html`<p class="holder">${name}</p>`;
}
