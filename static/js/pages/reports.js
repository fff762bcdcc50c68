/** The way into the reports: by class, or by game. */

import { ClassCards } from "../desk/class-cards.js";
import { PastClasses } from "../desk/past-classes.js";
import { PastGames } from "../desk/past-games.js";
import { useFetched } from "../lib/api.js";
import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

function Reports() {
  const { data, error } = useFetched("/api/classes");
  return html`<h1>${t("Reports")}</h1>
    <${Problem} error=${error} />
    ${data && html`<${ClassCards} classes=${data.classes} path="/teacher/reports/classes" />`}
    ${
      data &&
      !data.classes.length &&
      html`<section class="panel">
        <p>${t("Keep a class to follow each pupil from game to game, and to see what to teach next.")}</p>
        <p class="buttons"><a class="button" href="/teacher/classes">${t("Add a class")}</a></p>
      </section>`
    }
    <${PastClasses} path="/teacher/reports/classes" />
    <${PastGames} />`;
}

mount(html`<${Reports} />`);
