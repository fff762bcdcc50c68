/** The buttons of a report. The server has drawn the rest. */

import { Keeping } from "../desk/keeping.js";
import { PastGames } from "../desk/past-games.js";
import { makeSortable } from "../desk/sorting.js";
import { useFetched } from "../lib/api.js";
import { html, pageData } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { teamClass, TeamSymbol } from "../parts/team.js";
import { OpenGame } from "../teacher/open-game.js";

/** @import { Markup } from "../lib/types.js" */

/** @param {{path: string}} props */
function FollowUp({ path }) {
  const { data, error } = useFetched(path);
  const label = t("Practise these");
  if (error) return html`<${Problem} error=${error} />`;
  return data
    ? html`<${OpenGame} game=${data} label=${label} />`
    : html`<button class="primary" disabled>${label}</button>`;
}

/** @param {string} selector @param {(data: DOMStringMap) => Markup} draw */
function fill(selector, draw) {
  document
    .querySelectorAll(selector)
    .forEach((place) => preact.render(draw(/** @type {HTMLElement} */ (place).dataset), place));
}

mount(html`<button class="primary" onClick=${() => print()}>${t("Print")}</button>`);
fill("[data-follow-up]", ({ followUp }) => html`<${FollowUp} path=${followUp} />`);
fill("[data-team]", ({ team }) => html`<${TeamSymbol} team=${Number(team)} />`);
document.querySelectorAll("tr").forEach((row) => {
  if (row.dataset.colours) row.className = teamClass({ teams: pageData.teams }, Number(row.dataset.colours));
});
fill("#games", (data) => html`<${PastGames} ofClass=${data.class} />`);
fill("#keeping", () => html`<${Keeping} ...${pageData} />`);
document.querySelectorAll("table").forEach((table) => "sortable" in table.dataset && makeSortable(table));
window.addEventListener("beforeprint", () =>
  document.querySelectorAll(".printed").forEach((details) => details.setAttribute("open", "")),
);
