/** A list to work through in any order: a puzzle set, or what the teacher has set. */

import { classes, html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { SmallHand } from "../parts/card.js";
import { Count, Icon } from "../parts/shapes.js";
import { NO_EFFORT, starred } from "./effort.js";
import { Frame, Workbench } from "./workbench.js";

/** @import { Markup } from "../lib/types.js" */
/** @import { Effort, Efforts } from "./effort.js" */
/** @import { Task } from "./workbench.js" */

/**
 * @param {{title: string, who?: string, animal?: string, owner: string, tasks: Task[], efforts: Efforts, onEffort: (place: number, effort: Effort) => void, onBack: () => void, children?: Markup}} props
 */
export function TaskList({ title, who, animal, owner, tasks, efforts, onEffort, onBack, children }) {
  const [place, setPlace] = useState(-1);
  const effortAt = (/** @type {number} */ at) => efforts[at] || NO_EFFORT;
  const left = tasks.map((_, at) => at).filter((at) => !effortAt(at).solved);
  const onward = () => setPlace([...left.filter((at) => at > place), ...left, -1][0]);
  const withStar = starred(efforts);
  const stars = html`<${Count} icon="star" label=${t("Stars")} n=${withStar.length} />`;
  const name = who && html`<${Animal} id=${animal} /><bdi>${who}</bdi>`;

  if (place >= 0)
    return html`<${Frame}
      title=${html`${name}<b>${t("{n} of {of}", { n: place + 1, of: tasks.length })}</b>`}
      tools=${html`${stars}${!effortAt(place).solved && left.length > 1 && html`<button class="quiet" onClick=${onward}>${t("Skip")}</button>`}`}
      onBack=${() => setPlace(-1)}
    >
      <${Workbench}
        key=${place}
        task=${tasks[place]}
        id=${place + 1}
        owner=${owner}
        effort=${effortAt(place)}
        cancelled=${effortAt(place).called && !withStar.includes(place)}
        onEffort=${(/** @type {Effort} */ effort) => onEffort(place, effort)}
        onNext=${onward}
      />
    <//>`;

  return html`<${Frame} title=${name} tools=${stars} onBack=${onBack}>
    <div class="task-list scrolls">
      <h1>${title}</h1>
      ${left.length ? html`<button class="primary large" onClick=${onward}>${left.length < tasks.length ? t("Carry on") : t("Start")}</button>` : html`<p class="all-done"><${Icon} name="crown" /> ${t("All done. Well played!")}</p>`}
      ${tasks[0].calls && html`<p class="call-rule">${t("Some hands cannot be done. Think before you call “no solution”.")} ${t("Each wrong call cancels a right one.")}</p>`}
      <ol class=${classes(tasks[0].puzzle && "of-puzzles")}>
        ${tasks.map((task, at) => {
          const { solved } = effortAt(at);
          return html`<li>
            <button class=${classes(solved && "done")} onClick=${() => setPlace(at)}>
              <small>${at + 1}</small>
              ${task.puzzle ? html`<span>${task.puzzle.text} = ${task.puzzle.target}</span>` : html`<${SmallHand} deal=${task} />`}
              ${solved && html`<${Icon} name=${withStar.includes(at) ? "star" : "tick"} /><span class="unseen">${t("Solved")}</span>`}
            </button>
          </li>`;
        })}
      </ol>
      ${children}
    </div>
  <//>`;
}
