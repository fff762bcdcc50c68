import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { SmallHand } from "../parts/card.js";
import { MethodList, headline } from "../parts/reveal.js";
import { Badge } from "../parts/team.js";
import { InPlay, Leaders, Piles } from "./scene.js";

/** @import { Hosting, Method, Team } from "../lib/types.js" */

/** @param {Hosting} props */
export function Scene({ view }) {
  const { reveal, methods_in_all: total } = view;
  const finders = (/** @type {Method} */ method) => {
    const people = view.finders[method.text] || [];
    const named = total > 12 ? 1 : total > 8 ? 2 : 3;
    return html`<span class="finders"
      >${people.slice(0, named).map(({ name, team }) => html`<${Badge} view=${view} team=${team} name=${name} />`)}${people.length > named && `+${people.length - named}`}${!people.length && t("Nobody found this one")}</span
    >`;
  };
  const tally = (/** @type {Team} */ team) =>
    html`<span class="tally">${view.methods_found[team.id]}/${total}</span>`;
  return html`${
    reveal
      ? html`<div class=${classes("all-methods", total > 8 && "many", total > 12 && "most")}>
          <h1>
            <${SmallHand} deal=${view.deal} />
            ${reveal.voided ? headline(view) : t("Methods found: {n} of {total}", { n: reveal.found.length, total })}
          </h1>
          <${MethodList} methods=${reveal.methods} found=${reveal.found} note=${finders} />
        </div>`
      : html`<${InPlay}
          view=${view}
          title=${t("How many ways can you make {target}?", { target: view.rules.target })}
          >${t("Methods to find: {n}", { n: total })}<//
        >`
  }
  ${view.teams.length ? html`<${Piles} view=${view} note=${tally} />` : html`<${Leaders} view=${view} />`}`;
}

export { WinningTeams as Winners } from "./finale.js";
