/** The homework that a class has been set, and who has finished, kept up to date. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { dayName } from "../lib/days.js";
import { classes, html, submitting, useInterval, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";

const EVERY = 3000;

/** @typedef {{id: number, name: string, done: number, started: boolean, finished: boolean, late: boolean}} Progress */
/** @typedef {{code: string, title: string, due: string, closed: boolean, for_chosen: boolean, pupil: object | null, at_level: boolean, tasks: number, pupils: number, finished: number, results: Progress[]}} Homework */

/** @param {{title: string, pupils: Progress[], tasks: number}} props */
function Group({ title, pupils, tasks }) {
  if (!pupils.length) return null;
  return html`<h3>${title} <small>${pupils.length}</small></h3>
    <ul class="progress-chips">
      ${pupils.map(
        ({ id, name, done, started, finished, late }) =>
          html`<li key=${id} class=${classes(finished && "finished", late && "late")}>
            <bdi>${name}</bdi
            >${late && html` <b>${t("Late")}</b>`}${started && !finished && html` <b>${done}/${tasks}</b>`}
          </li>`,
      )}
    </ul>`;
}

/** @param {{code: string, due: string, today: string, onChanged: () => Promise<void>}} props */
function MoveDate({ code, due, today, onChanged }) {
  const [day, setDay] = useState(due);
  const request = useRequest();
  const move = () =>
    request.run(() => api("PATCH", `/api/assignments/${code}`, { due: day }).then(onChanged));
  return html`<form class="moving-date" onSubmit=${submitting(move)}>
      <label class="field">
        <span>${t("Change the date")}</span>
        <input
          type="date"
          required
          min=${today}
          value=${day}
          onInput=${(/** @type {Event} */ event) => setDay(valueOf(event))}
        />
      </label>
      ${day !== due && html`<button class="primary">${t("Save")}</button>`}
    </form>
    <${Problem} error=${request.error} />`;
}

/** @param {{homework: Homework, classId: number}} props */
function OnPaper({ homework, classId }) {
  const link = (/** @type {string} */ path, /** @type {string} */ words) =>
    html`<a class="button" href="/teacher/worksheets/${path}">${words}</a>`;
  if (!homework.at_level) return link(`sheet?practice=${homework.code}`, t("Worksheet"));
  if (!homework.for_chosen && !homework.pupil) return link(`classes/${classId}`, t("Named worksheets"));
  return homework.results.map(({ id, name }) => link(`pupils/${id}`, t("Worksheet for {name}", { name })));
}

/** @param {{homework: Homework, classId: number, today: string, onChanged: () => Promise<void>}} props */
function HomeworkSet({ homework, classId, today, onChanged }) {
  const { code, title, due, closed, tasks, results } = homework;
  const state = closed ? t("Closed") : t("Due: {day}", { day: dayName(due, today) });
  return html`<section class="panel homework-set">
    <header>
      <div>
        <h2>${title}</h2>
        <p>
          ${`${t("Homework")} · ${state} · `}
          <b
            >${t("Finished: {finished} of {pupils}", { finished: homework.finished, pupils: homework.pupils })}</b
          >
        </p>
      </div>
      <${MoveDate} key=${due} ...${{ code, due, today, onChanged }} />
    </header>
    <${Group} title=${t("All done")} pupils=${results.filter(({ finished }) => finished)} tasks=${tasks} />
    <${Group}
      title=${t("Under way")}
      pupils=${results.filter(({ started, finished }) => started && !finished)}
      tasks=${tasks}
    />
    <${Group} title=${t("Not started")} pupils=${results.filter(({ started }) => !started)} tasks=${tasks} />
    <p class="buttons">
      <a class="button" href="/teacher/course/practice/${code}?results">${t("Link and results")}</a>
      <${OnPaper} homework=${homework} classId=${classId} />
    </p>
  </section>`;
}

/** @param {{classId: number}} props */
export function HomeworkList({ classId }) {
  const { data, error, reload } = useFetched(`/api/classes/${classId}/homework`);
  useInterval(() => document.hidden || reload(), EVERY);
  return html`<${Problem} error=${error} />
    ${data && data.homework.map((/** @type {Homework} */ each) => html`<${HomeworkSet} key=${each.code} homework=${each} classId=${classId} today=${data.today} onChanged=${reload} />`)}`;
}
