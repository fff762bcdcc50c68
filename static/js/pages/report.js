/** The buttons of a report. The server has drawn the rest. */

import { Keeping } from "../desk/keeping.js";
import { PastGames } from "../desk/past-games.js";
import { makeSortable } from "../desk/sorting.js";
import { EditSupport } from "../desk/support.js";
import { api, leaveFor, useFetched, useRequest } from "../lib/api.js";
import { html, pageData, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { TeamSymbol, teamClass } from "../parts/team.js";
import { OpenGame } from "../teacher/open-game.js";

/** @import { Markup } from "../lib/types.js" */

/** @param {{path: string}} props */
function FollowUp({ path }) {
  const { data, error } = useFetched(path);
  const label = t("Race these hands");
  if (error) return html`<${Problem} error=${error} />`;
  return data
    ? html`<${OpenGame} game=${data} label=${label} />`
    : html`<button class="primary" disabled>${label}</button>`;
}

/** Sets practice for the report's pupil alone. @param {{topic: string}} props */
function OwnPractice({ topic }) {
  const request = useRequest();
  const set = async () => {
    const { code } = await api("POST", "/api/assignments", {
      source: `topic:${topic}`,
      pupil: pageData.pupil.id,
    });
    await leaveFor(`/teacher/course/practice/${code}`);
  };
  return html`<button class="primary" disabled=${request.busy} onClick=${() => request.run(set)}>
      ${t("Practise these")}
    </button>
    <${Problem} error=${request.error} />`;
}

function Support() {
  const [open, setOpen] = useState(false);
  return html`<button onClick=${() => setOpen(true)}>${t("Support")}</button>
    ${open && html`<${EditSupport} pupil=${pageData.pupil} onDone=${() => location.reload()} onClose=${() => setOpen(false)} />`}`;
}

/** @param {string} selector @param {(data: DOMStringMap) => Markup} draw */
function fill(selector, draw) {
  document
    .querySelectorAll(selector)
    .forEach((place) => preact.render(draw(/** @type {HTMLElement} */ (place).dataset), place));
}

mount(html`<button class="primary" onClick=${() => print()}>${t("Print")}</button>`);
fill("[data-follow-up]", ({ followUp }) => html`<${FollowUp} path=${followUp} />`);
fill("[data-topic]", ({ topic }) => html`<${OwnPractice} topic=${topic} />`);
fill("#support", () => html`<${Support} />`);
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
