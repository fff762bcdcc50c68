/** Choosing a worksheet. */

import { CLASSES, SourceChoice, useSource } from "../learn/choices.js";
import { classLabel } from "../lib/staff.js";
import { html, pageData, submitting, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice, numbers } from "../parts/choice.js";
import { mount } from "../parts/mount.js";
import { PaperLinks } from "../teacher/at-board.js";

/** @type {import("../learn/choices.js").Group[]} */
const GROUPS = pageData.groups;

function NamedSheets() {
  const classes = CLASSES.filter(({ pupils }) => pupils > 0);
  return html`<section class="panel">
    <h2>${t("Named worksheets")}</h2>
    <p>
      ${t("A worksheet for each pupil of a class, with their name and hands of their own level. The level is not printed.")}
    </p>
    <p class="buttons">
      ${classes.map((of) => html`<a class="button" key=${of.id} href="/teacher/worksheets/classes/${of.id}"><bdi>${classLabel(of)}</bdi></a>`)}
      ${!classes.length && html`<a class="button" href="/teacher/classes">${t("Add a class")}</a>`}
    </p>
  </section>`;
}

function Worksheets() {
  const [source, setSource] = useSource();
  const [pages, setPages] = useState(1);
  const dealt = GROUPS.some((group) => group.dealt && group.sources.some(({ id }) => id === source));
  const open = () => location.assign(`/teacher/worksheets/sheet?source=${source}&pages=${dealt ? pages : 1}`);
  return html`<h1>${t("Worksheets")}</h1>
    <form class="panel" onSubmit=${submitting(open)}>
      <${SourceChoice} label=${t("What to print")} value=${source} onChoose=${setSource} />
      <div class="fields">
        ${dealt && html`<${Choice} label=${t("Pages of 12 hands")} value=${pages} options=${numbers(1, 2, 3, 4, 5)} onChoose=${setPages} />`}
      </div>
      <p class="note">
        ${t("The pages fit A4 and Letter, and the answers have a page of their own. A game’s take-home worksheet is in its report.")}
      </p>
      <p class="buttons"><button class="primary large">${t("Make the worksheet")}</button></p>
    </form>
    <section class="panel">
      <h2>${t("Play on paper")}</h2>
      <p>${t("For tables of four, with no tablets: a deck to cut out, and the rules with a score sheet.")}</p>
      <p class="buttons"><${PaperLinks} /></p>
    </section>
    <${NamedSheets} />`;
}

mount(html`<${Worksheets} />`);
