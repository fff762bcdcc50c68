/** A class of a past year: the way to its reports, and its leavers. */

import { Erase } from "../desk/erase.js";
import { ClassLeavers, erasingNote } from "../desk/moving.js";
import { leaveFor, useFetched } from "../lib/api.js";
import { html, pageData, useState } from "../lib/ui.js";
import { day, t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

const PATH = `/api/classes/${pageData.id}`;

function PastClass() {
  const { data: of, error, reload } = useFetched(PATH);
  const [erasing, setErasing] = useState(false);
  if (!of) return html`<${Problem} error=${error} />`;
  return html`<header class="page-head">
      <div>
        <h1><bdi>${of.name}</bdi></h1>
        <p>
          ${t("The year that ended on {date}", { date: day(of.archived_at) })} ·
          ${t("Games: {n}", { n: of.games })}
        </p>
      </div>
      <div class="buttons">
        <a class="button primary" href="/teacher/reports/classes/${of.id}">${t("Report")}</a>
      </div>
    </header>
    <${Problem} error=${error} />
    <section class="panel">
      <p>${t("This class is archived. Its reports still open, but it can play no more.")}</p>
      <p>${t("Pupils who have moved on: {n}", { n: of.moved_on })}</p>
    </section>
    <${ClassLeavers} leavers=${of.leavers} onChanged=${reload} />
    <p class="buttons">
      <button class="danger" onClick=${() => setErasing(true)}>${t("Erase the class")}</button>
    </p>
    ${
      erasing &&
      html`<${Erase}
        title=${t("Erase {name}", { name: of.name })}
        path=${PATH}
        onErased=${() => leaveFor("/teacher/classes")}
        onClose=${() => setErasing(false)}
      >
        ${t("The class is erased with its games ({games}) and their reports.", { games: of.games })}
        ${erasingNote(of)}
      <//>`
    }`;
}

mount(html`<${PastClass} />`);
