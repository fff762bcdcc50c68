/** The teacher's tournaments, and making another. */

import { useFetched } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { plural, t, when } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { Making } from "../tournament/making.js";
import { whoWaits } from "../tournament/waiting.js";

/** @param {import("../tournament/waiting.js").Listed & {classes: number, created_at: string, done: boolean}} tournament */
function line({ id, name, classes, created_at, waiting, done }) {
  const about = [plural("{n} class", "{n} classes", { n: classes }), when(created_at), done && t("Finished")];
  return html`<li key=${id}>
    <span>
      <b><bdi>${name}</bdi></b>
      <small>${about.filter(Boolean).join(" · ")}</small>
      ${waiting.length > 0 && whoWaits(waiting)}
    </span>
    <a class="button ${done ? "" : "primary"}" href="/teacher/tournaments/${id}"
      >${t("Open")}<span class="unseen"> ${name}</span></a
    >
  </li>`;
}

function Tournaments() {
  const { data, error } = useFetched("/api/tournaments");
  const [making, setMaking] = useState(false);
  const some = data && data.tournaments.length > 0;
  const form = () =>
    data.classes.length
      ? html`<${Making} classes=${data.classes} defaults=${data.defaults} />`
      : html`<p>${t("A tournament is played between classes, so it needs their lists of pupils.")}</p>
          <p class="buttons"><a class="button primary" href="/teacher/classes">${t("Add a class")}</a></p>`;
  return html`<h1>${t("Tournaments")}</h1>
    <${Problem} error=${error} />
    ${
      some &&
      html`<section class="panel">
        <ul class="rows tournaments">
          ${data.tournaments.map(line)}
        </ul>
      </section>`
    }
    ${some && !making && html`<button onClick=${() => setMaking(true)}>${t("New tournament")}</button>`}
    ${
      data &&
      (making || !some) &&
      html`<section class="panel">
        <h2>${t("New tournament")}</h2>
        ${form()}
      </section>`
    }`;
}

mount(html`<${Tournaments} />`);
