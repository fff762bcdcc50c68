/** One lesson's plan, for the teacher's eyes. */

import { ClassHeading, PlayAs, SourceLinks, fromAge, useClass } from "../learn/choices.js";
import { api, useFetched, useRequest } from "../lib/api.js";
import { isCover } from "../lib/staff.js";
import { html, pageData } from "../lib/ui.js";
import { t, when } from "../lib/words.js";
import { Hand, SmallHand } from "../parts/card.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

const { lesson } = pageData;
const { number } = lesson;

function Progress() {
  const [classId] = useClass();
  const { data, error, reload } = useFetched(`/api/lessons?class=${classId || ""}`);
  const request = useRequest();
  const taughtAt = data && data.lessons[number - 1].taught_at;
  const toggle = () =>
    request.run(() =>
      api("PUT", `/api/lessons/${number}/taught`, { class: classId, taught: !taughtAt }).then(reload),
    );
  return html`${data && !isCover && html`<button class="quiet" onClick=${toggle}>${taughtAt ? t("Mark as not taught") : t("Mark as taught")}</button>`}
    ${taughtAt && html`<span class="taught-at">${t("Taught: {when}", { when: when(taughtAt) })}</span>`}
    <${Problem} error=${error || request.error} />`;
}

function Plan() {
  return html`<${ClassHeading} title=${t("Lesson {n}: {title}", { n: number, title: lesson.title })} />
    <section class="panel lesson-lead">
      <${Hand} deal=${{ id: number, cards: lesson.example }} dealt />
      <div>
        <p class="eyebrow">${fromAge(lesson.grade)}</p>
        <p class="big">${lesson.aim}</p>
        <div class="buttons">
          <a class="button primary" href="/teacher/course/${number}/projector"
            >${t("Teach it on the big screen")}</a
          >
          <${PlayAs} games=${lesson.games} plain />
          <${SourceLinks} source="lesson:${number}" />
          <${Progress} />
        </div>
      </div>
    </section>
    <section class="panel">
      <h2>${t("What to watch for")}</h2>
      <p>${lesson.note}</p>
    </section>
    <div class="side-by-side">
      <section class="panel">
        <h2>${t("Warm-up")}</h2>
        <ol class="rows">
          ${lesson.warm_up.map((/** @type {any} */ { ask, answer }) => html`<li><span>${ask}</span><b>${answer}</b></li>`)}
        </ol>
      </section>
      <section class="panel">
        <h2>${t("Worked example")}</h2>
        <ol class="rows">
          ${lesson.steps.map((/** @type {any} */ { say, sum }) => html`<li><span>${say}</span><b>${sum}</b></li>`)}
        </ol>
      </section>
    </div>
    <section class="panel">
      <h2>${t("The game’s hands, to make {target}", { target: lesson.target })}</h2>
      <p class="hand-row">
        ${lesson.hands.map((/** @type {any[]} */ cards) => html`<${SmallHand} deal=${{ cards }} />`)}
      </p>
    </section>
    <nav class="buttons" aria-label=${t("Lessons")}>
      ${number > 1 && html`<a class="button" href="/teacher/course/${number - 1}">${t("Previous lesson")}</a>`}
      ${!lesson.last && html`<a class="button" href="/teacher/course/${number + 1}">${t("Next lesson")}</a>`}
    </nav>`;
}

mount(html`<${Plan} />`);
