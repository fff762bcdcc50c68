/** Practice and homework: setting it, and what has been set. */

import { ClassHeading, useClass } from "../learn/choices.js";
import { HomeworkList } from "../learn/homework-list.js";
import { SetPractice } from "../learn/set-practice.js";
import { announce } from "../lib/announce.js";
import { useFetched } from "../lib/api.js";
import { store } from "../lib/stored.js";
import { html, pageData, useState } from "../lib/ui.js";
import { t, when } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

/** @param {{assignments: any[]}} props */
function SetSoFar({ assignments }) {
  if (!assignments.length) return null;
  return html`<section class="panel">
    <h2>${t("Set so far")}</h2>
    <ul class="rows">
      ${assignments.map(
        (each) =>
          html`<li key=${each.code}>
            <span>
              <b>${each.title}</b>
              <small
                >${[when(each.set_at), each.due && t("Homework"), each.closed && t("Closed"), each.pupil ? t("Only for {name}", each.pupil) : each.pupils && t("Of {pupils} pupils, {started} started and {finished} finished", each)].filter(Boolean).join(" · ")}</small
              >
            </span>
            <a class="button" href="/teacher/course/practice/${each.code}">${t("Link and results")}</a>
          </li>`,
      )}
    </ul>
  </section>`;
}

/** It stands in for the form, so that a second tap sets nothing twice. @param {{classId: number, said: string, onMore: () => void}} props */
function JustSet({ classId, said, onMore }) {
  const { data } = useFetched(`/api/classes/${classId}/cards`);
  const cardless = data && data.pupils.some((/** @type {any} */ { code }) => !code);
  return html`<section class="panel">
    <p><b>${said}</b></p>
    <p class="buttons">
      ${cardless && html`<a class="button primary" href="/teacher/classes/${classId}/cards">${t("Print the sign-in cards")}</a>`}
      <button onClick=${onMore}>${t("Set more homework")}</button>
    </p>
  </section>`;
}

/** @param {{classId: number | null, dated: boolean, onDated: (dated: boolean) => void}} props */
function OfClass({ classId, dated, onDated }) {
  const { data, error, reload } = useFetched(`/api/assignments?class=${classId || ""}`);
  const [justSet, setJustSet] = useState(false);
  if (!data) return html`<${Problem} error=${error} />`;
  const said = t("It is set. Pupils find it on their own page, or by its link.");
  const onHomeworkSet = () => reload().then(() => (setJustSet(true), announce(said)));
  /** @type {any[]} */
  const all = data.assignments;
  const followed = all.filter(({ due }) => due).slice(0, pageData.followed);
  const form = { classId, pupils: data.pupils, today: data.today, dated, onDated, onHomeworkSet };
  return html`${justSet ? html`<${JustSet} classId=${classId} said=${said} onMore=${() => setJustSet(false)} />` : html`<${SetPractice} ...${form} />`}
    <${Problem} error=${error} />
    ${followed.length > 0 && html`<${HomeworkList} key=${followed[0].code} classId=${classId} />`}
    <${SetSoFar} assignments=${all.filter((each) => !followed.includes(each))} />`;
}

function Practice() {
  const [classId] = useClass();
  const [dated, setDated] = useState(new URLSearchParams(location.search).has("homework"));
  return html`<${ClassHeading} title=${t("Practice and homework")} />
    <${OfClass} key=${classId} classId=${classId} dated=${dated} onDated=${setDated} />`;
}

if (pageData.class) store("class", pageData.class);
mount(html`<${Practice} />`);
