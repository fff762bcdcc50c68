/** The course: the next lesson for the class, all the others, and the teacher's own hands. */

import { ClassHeading, fromAge, useClass } from "../learn/choices.js";
import { HandSets } from "../learn/hand-sets.js";
import { useFetched } from "../lib/api.js";
import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Hand, SmallHand } from "../parts/card.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { Icon } from "../parts/shapes.js";

/** @typedef {{number: number, grade: number, title: string, aim: string, example: any[], taught_at: string | null}} Heading */

/** @param {{lesson: Heading}} props */
function NextLesson({ lesson }) {
  const { number, title, aim, example } = lesson;
  return html`<section class="panel lesson-lead">
    <${Hand} deal=${{ id: number, cards: example }} dealt />
    <div>
      <p class="eyebrow">${t("Next lesson")}</p>
      <h2>${t("Lesson {n}: {title}", { n: number, title })}</h2>
      <p>${aim}</p>
      <div class="buttons">
        <a class="button primary" href="/teacher/course/${number}/projector"
          >${t("Teach it on the big screen")}</a
        >
        <a class="button" href="/teacher/course/${number}">${t("Lesson plan")}</a>
      </div>
    </div>
  </section>`;
}

/** @param {{lessons: Heading[], next: number | null}} props */
function Path({ lessons, next }) {
  const grades = Array.from(new Set(lessons.map(({ grade }) => grade)));
  return html`<section class="panel">
    <h2>
      ${t("Lessons taught: {n} of {of}", { n: lessons.filter((each) => each.taught_at).length, of: lessons.length })}
    </h2>
    ${grades.map(
      (grade, index) =>
        html`<h3 class="grade">${fromAge(grade)}</h3>
          <ol class="lesson-path team-${[5, 3, 4][index]}">
            ${lessons
              .filter((each) => each.grade === grade)
              .map(
                ({ number, title, example, taught_at }) =>
                  html`<li>
                    <a
                      class=${classes(taught_at && "taught")}
                      aria-current=${number === next ? "step" : undefined}
                      href="/teacher/course/${number}"
                    >
                      <span class="lesson-number">${number}</span>
                      <b>${title}</b>
                      <span class="lesson-foot"
                        ><${SmallHand}
                          deal=${{ cards: example }}
                        />${taught_at && html`<span><${Icon} name="tick" /> ${t("Taught")}</span>`}</span
                      >
                    </a>
                  </li>`,
              )}
          </ol>`,
    )}
  </section>`;
}

function Course() {
  const [classId] = useClass();
  const { data, error } = useFetched(`/api/lessons?class=${classId || ""}`);
  return html`<${ClassHeading} title=${t("Course")} />
    <${Problem} error=${error} />
    ${data && (data.next ? html`<${NextLesson} key=${data.next} lesson=${data.lessons[data.next - 1]} />` : html`<p class="panel big"><${Icon} name="crown" /> ${t("This class has reached the end of the course!")}</p>`)}
    ${data && html`<${Path} ...${data} />`}
    <${HandSets} />`;
}

mount(html`<${Course} />`);
