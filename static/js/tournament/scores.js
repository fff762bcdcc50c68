/** Every pupil's points, and correcting them. */

import { html, submitting, useState, valueOf } from "../lib/ui.js";
import { signed, t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Dialog } from "../parts/dialog.js";
import { roundName } from "../parts/rounds.js";

/** @import { Ranked, Running, Who } from "./shapes.js" */

const A_PAGE = 40;

/** @param {Running & {stage: string, pupil: Who, now: number, onClose: () => void}} props */
export function Correcting({ change, stage, pupil, now, onClose }) {
  const [typed, setTyped] = useState(String(now));
  const save = () => {
    const points = Number(typed) - now;
    onClose();
    if (points) change("POST", "/rulings", { kind: "correct", stage, pupil: pupil.id, points });
  };
  return html`<${Dialog} title=${t("Correct the score")} onClose=${onClose}>
    <form class="stack" onSubmit=${submitting(save)}>
      <label class="field">
        <span>${t("{name} has {n}. What should it be?", { name: pupil.name, n: signed(now) })}</span>
        <input
          type="number"
          min="0"
          max="999"
          required
          autofocus
          value=${typed}
          onFocus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()}
          onInput=${(/** @type {Event} */ event) => setTyped(valueOf(event))}
        />
      </label>
      <button class="primary">${t("Save")}</button>
    </form>
  <//>`;
}

/** @param {Running} props */
export function Scores(props) {
  const { cup, group, classes } = props;
  const [only, setOnly] = useState(0);
  const [most, setMost] = useState(A_PAGE);
  const [chosen, setChosen] = useState(/** @type {Ranked | null} */ (null));
  const names = new Map(classes.map(({ id, name }) => [id, name]));
  const pupils = cup.pupils.filter((pupil) => pupil.group === group.id && (!only || pupil.class === only));
  const several = cup.heats > 1;
  return html`${cup.spans_schools && html`<p class="note">${t("No school sees the name of another’s pupil until the pupil reaches the semi-finals or the final.")}</p>`}
    <div class="fields">
      <${Choice}
        label=${t("Class")}
        value=${only}
        options=${[[0, t("All classes")], ...names]}
        onChoose=${setOnly}
      />
    </div>
    ${
      !pupils.length
        ? html`<p>${t("Nobody has played yet.")}</p>`
        : html`<div class="sheet" tabindex="0">
            <table>
              <thead>
                <tr>
                  <th>${t("Place")}</th>
                  <th>${t("Name")}</th>
                  <th>${t("Class")}</th>
                  ${several && group.heats.map(({ heat }) => html`<th>${roundName({ stage: "heat", heat })}</th>`)}
                  <th>${t("Points")}</th>
                  ${cup.may_change && html`<td />`}
                </tr>
              </thead>
              <tbody>
                ${pupils.slice(0, most).map(
                  (pupil) =>
                    html`<tr key=${pupil.id}>
                      <td>${pupil.place}</td>
                      <th scope="row"><bdi>${pupil.name}</bdi></th>
                      <td><bdi>${names.get(pupil.class)}</bdi></td>
                      ${several && pupil.heats.map((points) => html`<td>${points === null ? "–" : points}</td>`)}
                      <td>
                        <b>${signed(pupil.points)}</b>
                        ${Boolean(pupil.corrected) && html`<small>${t("corrected")}</small>`}
                      </td>
                      ${
                        cup.may_change &&
                        html`<td>
                          <button class="quiet" onClick=${() => setChosen(pupil)}>
                            ${t("Correct")}<span class="unseen"> ${pupil.name}</span>
                          </button>
                        </td>`
                      }
                    </tr>`,
                )}
              </tbody>
            </table>
          </div>`
    }
    ${pupils.length > most && html`<p class="buttons"><button onClick=${() => setMost(most * 4)}>${t("…and {n} more", { n: pupils.length - most })}</button></p>`}
    ${chosen && html`<${Correcting} ...${props} stage="heat" pupil=${chosen} now=${chosen.points} onClose=${() => setChosen(null)} />`}`;
}
