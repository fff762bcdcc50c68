import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { headline } from "../parts/reveal.js";
import { Answering } from "./answering.js";
import { Revealed } from "./screens.js";

/** @import { Pupil } from "../lib/types.js" */

/** @param {import("./answering.js").Playing} playing */
export function MostMethods(playing) {
  const { view } = playing;
  if (view.reveal) return html`<${Revealed} ...${playing} title=${headline(view)} />`;
  const count = (/** @type {Pupil} */ pupil) =>
    t("Found {n} of {total}", { n: (pupil.team_found || []).length, total: view.methods_in_all });
  const found = (/** @type {Pupil} */ pupil) =>
    html`<ul class="offers" tabindex="0" aria-label=${count(pupil)}>
      <li><b>${count(pupil)}</b></li>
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
