import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { SmallHand } from "../parts/card.js";
import { MethodList, headline } from "../parts/reveal.js";
import { NameTag } from "../parts/team.js";
import { Fit } from "./fit.js";
import { InPlay, Leaders, Piles } from "./scene.js";

/** @import { Hosting, Method, Overview, Reveal, Team } from "../lib/types.js" */

/** @param {{view: Overview, reveal: Reveal}} props */
export function AllMethods({ view, reveal }) {
  const total = reveal.methods.length;
  // The server orders the finders so that naming only the first is fair.
  const room = total > 12 ? 1 : total > 6 ? 2 : 3;
  const finders = (/** @type {Method} */ { text }) => {
    const people = (view.finders[text] || []).slice(0, room);
    const unnamed = (view.finders[text] || []).length - people.length;
    return html`<span class="finders"
      >${people.map(({ name, team }) => html`<${NameTag} view=${view} team=${team} name=${name} />`)}${unnamed > 0 && html`<i>+${unnamed}</i>`}${!reveal.found.includes(text) && !reveal.voided && t("Nobody found this one")}</span
    >`;
  };
  return html`<${Fit}
    class=${classes("all-methods", total > 8 && "many", total > 12 && "most")}
    least=${0.5}
    most=${1.3}
  >
    <h1>
      <${SmallHand} deal=${view.deal} />
      ${headline(view)}
    </h1>
    <${MethodList} methods=${reveal.methods} found=${reveal.found} note=${finders} />
  <//>`;
}

/** @param {Hosting} props */
export function Scene({ view }) {
  const { reveal, methods_in_all: total } = view;
  const tally = (/** @type {Team} */ team) =>
    html`<span class="tally">${t("{n} of {of}", { n: view.methods_found[team.id], of: total })}</span>`;
  return html`${
    reveal
      ? html`<${AllMethods} view=${view} reveal=${reveal} />`
      : html`<${InPlay}
          view=${view}
          title=${t("How many ways can you make {target}?", { target: view.rules.target })}
          >${t("Methods to find: {n}", { n: total })}<//
        >`
  }
  ${view.teams.length ? html`<${Piles} view=${view} note=${tally} />` : html`<${Leaders} view=${view} />`}`;
}

export { WithoutTablets as Tools } from "./umpire.js";
export { WinningTeams as Winners } from "./finale.js";
