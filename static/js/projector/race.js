import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { InPlay, Leaders, Piles, Revealed, Solvers } from "./scene.js";

/** @param {import("../lib/types.js").Hosting } props */
export function Scene({ view }) {
  const solvers = view.solvers > 0 && html`<${Solvers} view=${view} />`;
  return html`${
      view.reveal
        ? html`<${Revealed} view=${view}><p class="aside">${solvers}</p><//>`
        : html`<${InPlay} view=${view} title=${t("Make {target}", { target: view.rules.target })}
            >${solvers || (view.calls_at !== null && t("Careful: there may be no solution."))}<//
          >`
    }
    <${Leaders} view=${view} />
    <${Piles} view=${view} />`;
}

export { WithoutTablets as Tools } from "./umpire.js";
