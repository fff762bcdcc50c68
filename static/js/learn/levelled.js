/** Hands at a pupil's own level, one at a time. The server keeps their place. */

import { api, useRequest } from "../lib/api.js";
import { Supported, comfortsOf } from "../lib/support.js";
import { changed, classes, html, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Aloud } from "../parts/aloud.js";
import { Animal } from "../parts/animals.js";
import { Burst } from "../parts/burst.js";
import { Problem } from "../parts/dialog.js";
import { Count, Icon } from "../parts/shapes.js";
import { ALL_HINTS, earnsStar } from "./effort.js";
import { Frame, Workbench } from "./workbench.js";

/** @import { Effort } from "./effort.js" */

const isDone = (/** @type {string} */ mark) => mark !== "trying" && mark !== "untried";

/** @param {{marks: string[], animal: string, onBack: () => void}} props */
function AllDone({ marks, animal, onBack }) {
  return html`<div class="notice scrolls levelled-done" tabindex="0">
    <span class="cheering"><${Animal} id=${animal} /><${Burst} /></span>
    <h1>${t("All done. Well played!")}<${Aloud} text=${t("All done. Well played!")} /></h1>
    <p>${marks.map((mark) => html`<${Icon} name=${mark === "shown" ? "tick" : "star"} />`)}</p>
    <button class="primary large" onClick=${onBack}><${Icon} name="tick" /> ${t("Done")}</button>
  </div>`;
}

/** @param {{code: string | null, pupil: import("../lib/types.js").Who, onBack: () => void}} props no `code` for their own practice */
export function Levelled({ code, pupil, onBack }) {
  const [run, setRun] = useState(/** @type {any} */ (null));
  const request = useRequest();
  const carryOn = () =>
    request.run(() => api("POST", "/api/practice/levelled", { code, pupil: pupil.id }).then(setRun));
  useEffect(() => void carryOn(), []);
  const problem =
    request.error &&
    html`<${Problem}
        error=${request.error}
      />${!run && html`<button onClick=${carryOn}>${t("Try again")}</button>`}`;
  if (!run) return html`<${Frame} onBack=${onBack}>${problem}<//>`;

  const { task, effort, marks, own } = run;
  // A reply may come after its hand has been skipped.
  const note = (/** @type {Effort} */ now) =>
    setRun((/** @type {any} */ last) => (last.task === task ? changed(last, { effort: now }) : last));
  const place = marks.findIndex((/** @type {string} */ mark) => !isDone(mark));
  const title = html`<${Animal} id=${own.animal} /><bdi>${pupil.name}</bdi
    >${place >= 0 && html`<b>${t("{n} of {of}", { n: place + 1, of: marks.length })}</b>`}`;
  const tools = html`<${Count}
      icon="star"
      label=${t("Stars")}
      n=${own.stars + Number(Boolean(task) && earnsStar(effort))}
    />
    ${task && !effort.solved && effort.hints >= ALL_HINTS && html`<button class="quiet" onClick=${carryOn}>${t("Skip")}</button>`}`;
  return html`<${Supported} value=${comfortsOf(own)}
    ><${Frame} title=${title} tools=${tools} onBack=${onBack}>
      ${task && marks.length > 0 && html`<p class="trail" aria-hidden="true">${marks.map((/** @type {string} */ mark, /** @type {number} */ at) => html`<i class=${classes((isDone(mark) || (at === place && effort.solved)) && "done")} />`)}</p>`}
      ${problem}
      ${
        task
          ? html`<${Workbench}
              key=${task.ticket.hand}
              task=${task}
              id=${task.ticket.hand}
              owner="levelled:${code}:${pupil.id}"
              effort=${effort}
              onEffort=${note}
              onNext=${carryOn}
            />`
          : html`<${AllDone} marks=${marks} animal=${own.animal} onBack=${onBack} />`
      }
    <//><//
  >`;
}
