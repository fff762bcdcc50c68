/** How a class is getting on with its practice, kept up to date while it is on show. */

import { useFetched } from "../lib/api.js";
import { classes, html, useInterval, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";

/** @typedef {{mark: string, hints: number, wrong: number, expression: string | null}} Work */
/** @typedef {{id: number, name: string, solved: number, late: boolean, labels: string[], work: Work[], wrong_calls: number[]}} Pupil */
/** @typedef {{id: string, sign: string, meaning: string}} Mark */

const EVERY = 5000;

/** @param {{labels: string[], results: Pupil[], marks: Mark[]}} props */
function Grid({ labels, results, marks }) {
  const markOf = (/** @type {Work} */ work) => marks.filter(({ id }) => id === work.mark)[0];
  const story = (/** @type {Pupil} */ { work, wrong_calls, labels: own }, /** @type {number} */ place) => {
    const { hints, wrong, expression } = work[place];
    return [
      own[place],
      markOf(work[place]).meaning,
      expression,
      hints && t("Hints: {n}", { n: hints }),
      wrong && t("Wrong answers: {n}", { n: wrong }),
      wrong_calls.includes(place) && t("Called “no solution” wrongly"),
    ]
      .filter(Boolean)
      .join(" · ");
  };
  const [chosen, choose] = useState({ pupil: 0, place: 0 });
  const pupil = results.find(({ id }) => id === chosen.pupil);
  const row = (/** @type {Pupil} */ each) =>
    html`<tr key=${each.id}>
      <th scope="row"><bdi>${each.name}</bdi></th>
      <td>${each.solved}/${labels.length}${each.late && html` <small>${t("Late")}</small>`}</td>
      ${each.work.map(
        (own, place) =>
          html`<td>
            <button
              class="work-mark ${own.mark}"
              aria-label=${story(each, place)}
              data-quick
              aria-pressed=${String(each === pupil && place === chosen.place)}
              translate=${false}
              onClick=${() => choose({ pupil: each.id, place })}
            >
              ${markOf(own).sign}
            </button>
          </td>`,
      )}
    </tr>`;
  return html`<div class="work-grid" tabindex="0" role="group" aria-label=${t("Results")}>
      <table>
        <thead>
          <tr>
            <th scope="col">${t("Name")}</th>
            <th scope="col">${t("Solved")}</th>
            ${labels.map((label, place) => html`<th scope="col" translate=${false}>${place + 1}<small>${label}</small></th>`)}
          </tr>
        </thead>
        <tbody>
          ${results.map(row)}
        </tbody>
      </table>
    </div>
    <p class=${classes("work-story", pupil && "chosen")} role="status">
      ${
        pupil
          ? html`<b><bdi>${pupil.name}</bdi></b
              >${" · "}${story(pupil, chosen.place)}`
          : t("Tap a square to see what the pupil did.")
      }
    </p>`;
}

/** @param {{code: string}} props */
export function Results({ code }) {
  const { data, error, reload } = useFetched(`/api/assignments/${code}`);
  useInterval(() => document.hidden || reload(), EVERY);
  if (!data) return html`<${Problem} error=${error} />`;
  /** @type {{label: string, pupils: number}[]} */
  const hardest = data.hardest;
  /** @type {Mark[]} */
  const marks = data.marks;
  return html`<${Problem} error=${error} />
    <p>${t("Of {pupils} pupils, {started} started and {finished} finished", data)}</p>
    ${
      hardest.length > 0 &&
      html`<p>
        ${t("Most often needed help:")}${" "}
        ${hardest.map(({ label, pupils }) => html`<span class="hard-task" translate=${false}><b>${label}</b> (${pupils})</span>`)}
      </p>`
    }
    <p class="mark-legend">
      ${marks.filter(({ sign }) => sign).map(({ id, sign, meaning }) => html`<span><i class="work-mark ${id}" aria-hidden="true">${sign}</i> ${meaning}</span>`)}
    </p>
    ${data.court_cards && html`<p>${data.court_cards}</p>`}
    <${Grid} labels=${data.labels} results=${data.results} marks=${marks} />`;
}
