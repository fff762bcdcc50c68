import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Icon } from "../parts/shapes.js";
import { InPlay, Leaders, Piles, Revealed } from "./scene.js";

/** @param {import("../lib/types.js").Hosting & {task?: string}} props */
export function Scene({ view, task }) {
  const solvers =
    view.solvers > 0 &&
    html`<span class="solvers" key=${view.solvers}
      ><${Icon} name="star" />
      ${t("Solved by {n} of {total}", { n: view.solvers, total: Math.max(view.solvers, view.players.length - view.away.length) })}</span
    >`;
  return html`${
      view.reveal
        ? html`<${Revealed} view=${view}><p class="aside">${solvers}</p><//>`
        : html`<${InPlay} view=${view} title=${task || t("Make {target}", { target: view.rules.target })}
            >${solvers || (view.calls_at !== null && t("Careful: there may be no solution."))}<//
          >`
    }
    <${Leaders} view=${view} />
    <${Piles} view=${view} />`;
}

export { WithoutTablets as Tools } from "./umpire.js";
