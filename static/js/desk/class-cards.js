import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Icon } from "../parts/shapes.js";

/** @param {{classes: {id: number, name: string, pupils: number, taught_by?: string | null}[], path: string}} props */
export function ClassCards({ classes, path }) {
  return html`<ul class="class-cards">
    ${classes.map(
      ({ id, name, pupils, taught_by }) =>
        html`<li key=${id}>
          <a class="team-${(id % 8) + 1}" href="${path}/${id}">
            <${Icon} name="people" /><b><bdi>${name}</bdi></b
            ><small>${t("Pupils: {n}", { n: pupils })}</small>
            ${taught_by && html`<small><bdi>${taught_by}</bdi></small>`}
          </a>
        </li>`,
    )}
  </ul>`;
}
