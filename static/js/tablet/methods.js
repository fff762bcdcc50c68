import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Answering } from "./answering.js";
import { Revealed } from "./screens.js";

/** @import { Pupil } from "../lib/types.js" */

/** @param {import("./answering.js").Playing} playing */
export function MostMethods(playing) {
  const { view, pupils } = playing;
  const count = (/** @type {Pupil} */ pupil) =>
    t("Methods found: {n} of {total}", { n: (pupil.team_found || []).length, total: view.methods_in_all });
  if (view.reveal) return html`<${Revealed} ...${playing} title=${count(pupils[0])} />`;
  const found = (/** @type {Pupil} */ pupil) =>
    html`<ul class="offers" tabindex="0" aria-label=${count(pupil)}>
      <li><b>${t("{n} of {of}", { n: (pupil.team_found || []).length, of: view.methods_in_all })}</b></li>
      ${(pupil.team_found || [])
        .slice()
        .reverse()
        .map((offer) => html`<li>${offer.expression}</li>`)}
    </ul>`;
  return html`<${Answering}
    ...${playing}
    prompt=${t("How many ways can you make {target}?", { target: view.rules.target })}
    extra=${found}
  />`;
}
