/** Taking turns at the pad of a shared tablet. */

import { classes, html, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { Icon } from "../parts/shapes.js";
import { teamClass } from "../parts/team.js";

/** @import { Pupil, View } from "../lib/types.js" */

/** Seconds without a tap before the warning, and then before the pad is given back. */
const UNTOUCHED = { quiet: 7, warning: 5 };
const MID_SUM = { quiet: 30, warning: 10 };

/** The `team-N` colours, in the order in which they suit a pad. */
const COLOURS = [3, 2, 4, 1, 5, 8, 9, 6, 7, 13, 11, 10, 12].map((n) => `team-${n}`);
const SKY_BLUE = "team-3"; // lost on the mountain

/**
 * Those who share a tablet are mostly teammates, so each has a colour of their own, which no team wears.
 * @param {View} view @param {Pupil[]} pupils @param {Pupil} pupil
 */
export function colourOf(view, pupils, pupil) {
  const taken = view.teams.map(({ id }) => teamClass(view, id));
  if (view.format === "climb") taken.push(SKY_BLUE);
  return COLOURS.filter((colour) => !taken.includes(colour))[pupils.indexOf(pupil)];
}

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

/** @param {{view: View, pupils: Pupil[], onSlap: (pupil: Pupil) => void}} props */
export function SlapButtons({ view, pupils, onSlap }) {
  return html`<div class="slaps">
    ${pupils.map(
      (pupil) =>
        html`<button
          key=${pupil.id}
          class="slap ${colourOf(view, pupils, pupil)}"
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
