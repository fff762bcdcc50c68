/** A game ends on something true and good about each child. */

import { html } from "../lib/ui.js";
import { say, t } from "../lib/words.js";
import { Aloud } from "../parts/aloud.js";
import { Animal, StrategyBadge } from "../parts/animals.js";
import { Burst } from "../parts/burst.js";
import { Count, Icon } from "../parts/shapes.js";
import { TakeHome } from "../parts/take-home.js";
import { NameTag } from "../parts/team.js";
import { addressed } from "./answering.js";
import { gainsOf } from "./gains.js";
import { crowning } from "./screens.js";

/** @import { Markup, Pupil, View } from "../lib/types.js" */

/** @type {Record<string, string>} */
const MARKS = { best: "crown", team: "people", class: "people", solved: "tick" };

const praiseOf = (/** @type {Pupil} */ pupil) => pupil.praise || [];

/** @param {{view: View, pupil: Pupil, alone: boolean, onOwn: (pupil: Pupil) => void}} props */
function Praised({ view, pupil, alone, onOwn }) {
  const placed = view.leaders.some(({ id, place }) => id === pupil.id && place <= 3);
  return html`<section class="praised panel">
    <p class="own-score">
      <span class="cheering"><${Animal} id=${pupil.own.animal} /><${Burst} /></span>
      ${placed && html`<${Icon} name="crown" />`}<bdi>${pupil.name}</bdi>
      ${pupil.score > 0 && view.format !== "climb" && html`<${Count} icon="cards" label=${t("Score")} n=${pupil.score} />`}
      ${pupil.stars > 0 && alone && html`<${Count} icon="star" label=${t("Stars")} n=${pupil.stars} />`}
    </p>
    <ul>
      ${praiseOf(pupil).map(({ kind, text, strategy }) => html`<li class="praise">${strategy ? html`<${StrategyBadge} id=${strategy} />` : html`<${Icon} name=${MARKS[kind] || "star"} />`}${say(text)}</li>`)}
      ${gainsOf(view, pupil).map(({ picture, text }) => html`<li class="gain">${picture}${text}</li>`)}
    </ul>
    <button onClick=${() => onOwn(pupil)}>${t("My things")}</button>
  </section>`;
}

/** @param {import("./answering.js").Playing & {onOwn: (pupil: Pupil) => void, children: Markup}} props */
export function Finished({ view, pupils, onOwn, children }) {
  const winners = view.teams.filter((team) => team.place === 1 && team.honoured);
  const spoken = pupils.map((pupil) =>
    addressed(
      pupils,
      pupil,
      praiseOf(pupil)
        .map(({ text }) => say(text))
        .join(" "),
    ),
  );
  return html`<div class="notice scrolls" tabindex="0">
    <h1>${t("Well played!")}<${Aloud} text="${t("Well played!")} ${spoken.join(" ")}" /></h1>
    <div class="all-praised">
      ${pupils.map((pupil) => html`<${Praised} key=${pupil.id} ...${{ view, pupil, onOwn }} alone=${pupils.length === 1} />`)}
    </div>
    ${view.table && view.table.champions.length > 0 && html`<p class="big">${crowning(view.table.champions)}</p>`}
    ${winners.length > 0 && html`<p class="big">${t("First place:")} ${winners.map((team) => html`<${NameTag} view=${view} team=${team.id} />`)}</p>`}
    ${children}
    <${TakeHome} view=${view} most=${12} />
    <p>${t("Stay here for the next game.")}</p>
  </div>`;
}
