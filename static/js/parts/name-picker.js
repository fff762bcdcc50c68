/** "Tap your name": every name keeps its place whoever else joins, and a tap is confirmed. */

import { classes, html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { byName, t } from "../lib/words.js";
import { Animal } from "./animals.js";
import { classOf } from "./rounds.js";
import { Icon } from "./shapes.js";

/** @typedef {{id: number, name: string, taken?: boolean, animal?: string, sat?: boolean, class_name?: string | null}} Listed `sat` if they have had this heat */

/** @param {{pupil: Listed, onYes: () => void, onNo: () => void}} props */
function IsThisYou({ pupil, onYes, onNo }) {
  const question = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => question.current.focus(), []);
  if (pupil.sat && !pupil.taken)
    return html`<div class="is-this-you stack">
      <${Animal} id=${pupil.animal} />
      <h2 tabindex="-1" ref=${question}>
        <bdi>${pupil.name}</bdi> ${t("You have already played this heat.")}
      </h2>
      <p>${t("Your points are safe. Everybody has one go.")}</p>
      <button class="primary" onClick=${onNo}>${t("Back")}</button>
    </div>`;
  return html`<div class="is-this-you stack">
    <${Animal} id=${pupil.animal} />
    <h2 tabindex="-1" ref=${question}>${t("Is this you?")} <bdi>${pupil.name}</bdi></h2>
    ${classOf(pupil) && html`<p><bdi>${classOf(pupil)}</bdi></p>`}
    ${pupil.taken && html`<p>${t("Somebody has already joined with this name.")}</p>`}
    <button class="primary" onClick=${onYes}>
      ${pupil.taken ? t("I am {name}: ask the teacher for my seat", { name: pupil.name }) : t("Yes, that’s me")}
    </button>
    <button onClick=${onNo}>${t("No, go back")}</button>
  </div>`;
}

/** @param {{pupils: Listed[], onChosen: (pupil: Listed) => void}} props */
export function NamePicker({ pupils, onChosen }) {
  const [tapped, setTapped] = useState(0);
  const pupil = pupils.find(({ id }) => id === tapped);
  if (pupil)
    return html`<${IsThisYou} pupil=${pupil} onYes=${() => onChosen(pupil)} onNo=${() => setTapped(0)} />`;
  return html`<h2>${t("Tap your name")}</h2>
    <div class="name-list">
      ${byName(pupils).map(
        ({ id, name, taken, animal, sat, class_name }) =>
          html`<button
            key=${id}
            class=${classes(taken ? "taken" : sat && "sat")}
            title=${taken ? t("Has joined") : ""}
            onClick=${() => setTapped(id)}
          >
            <${Animal} id=${animal} /><bdi>${name}</bdi
            >${class_name && html`<small><bdi>${classOf({ name, class_name })}</bdi></small>`}${sat && !taken && html`<${Icon} name="tick" />`}
          </button>`,
      )}
    </div>`;
}
