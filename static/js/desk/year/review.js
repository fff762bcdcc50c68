/** What a new year will do, to be answered and corrected before it starts. */

import { changed, classes, html, useState } from "../../lib/ui.js";
import { listed, t } from "../../lib/words.js";
import { Choice } from "../../parts/choice.js";
import { AgeChoice } from "../../teacher/ages.js";
import { NEW, OPEN, choosing } from "./plan.js";
import { Questions, WhoIs, whereFrom } from "./questions.js";

/** @import { Answers, Line, Plan, Preview } from "./plan.js" */
/** @typedef {(kind: keyof Answers, more: object) => void} Answer */

/** @param {{of: Plan["classes"][0], plan: Plan, staff: Preview["teachers"], onAnswer: Answer, onSearch: (line: Line) => void}} props */
function NewClass({ of, plan, staff, onAnswer, onSearch }) {
  const [open, setOpen] = useState(false);
  const count = (/** @type {(who: number) => boolean} */ fits) =>
    of.lines.filter(({ who }) => fits(who)).length;
  const together = staff.filter(({ id }) => of.usualTeachers.includes(id)).map(({ name }) => name);
  const teachers = [
    ...(together.length > 1 ? [[of.usualTeachers, listed(together)]] : []),
    ...staff.map(({ id, name }) => [[id], name]),
  ];
  const about = (/** @type {Line} */ { who, name }) => {
    const pupil = plan.known.get(who);
    if (!pupil) return who === OPEN ? t("Not answered yet") : t("A new pupil");
    return t("From {name}", { name: whereFrom(pupil) }) + (pupil.shown === name ? "" : ` · ${pupil.shown}`);
  };
  return html`<div class="asked" role="group" aria-label=${of.name}>
    <span>
      <b><bdi>${of.name}</bdi></b>
      <small
        >${t("With their history: {carried} · New: {added}", { carried: count((who) => who > 0), added: count((who) => who === NEW) })}</small
      >
    </span>
    <div class="class-settings">
      ${staff.length > 1 && html`<${Choice} label=${t("Taught by")} value=${of.teachers} options=${teachers} onChoose=${(/** @type {number[]} */ ids) => onAnswer("teachers", { [of.key]: ids })} />`}
      <${AgeChoice}
        age=${of.age}
        onChoose=${(/** @type {number | null} */ age) => onAnswer("ages", { [of.key]: age })}
      />
      <button type="button" aria-expanded=${open} onClick=${() => setOpen(!open)}>
        ${t("Check the names")}
      </button>
    </div>
    ${
      open &&
      html`<div class="answers whole-row">
        ${of.lines.map(
          (line) =>
            html`<button type="button" key=${line.key} onClick=${() => onSearch(line)}>
              <bdi>${line.name}</bdi> <small><bdi>${about(line)}</bdi></small>
            </button>`,
        )}
      </div>`
    }
  </div>`;
}

/** @param {{of: Plan["old"][0], onAnswer: Answer}} props */
function OldClass({ of, onAnswer }) {
  const option = (/** @type {boolean} */ ends, /** @type {string} */ words) =>
    html`<button
      type="button"
      aria-pressed=${of.ends === ends}
      onClick=${() => onAnswer("ends", { [of.id]: ends })}
    >
      ${words}
    </button>`;
  const n = of.rest.length;
  return html`<div
    class=${classes("asked", of.ends === null && "open")}
    role="group"
    aria-label=${t("{name}, this year", { name: of.name })}
  >
    <span>
      <b><bdi>${of.name}</bdi></b>
      <small>${t("On the new lists: {carried} · Not on them: {n}", { carried: of.carried, n })}</small>
    </span>
    <div class="answers">${option(true, t("Its year ends"))} ${option(false, t("It carries on"))}</div>
    <div class="whole-row">
      ${of.ends && n > 0 && html`<p>${t("Leaving the school: {names}", { names: of.rest.map(({ shown }) => shown) })}</p>`}
      ${of.ends && of.playing && html`<p class="problem">${t("It is in the middle of a game, which will be ended.")}</p>`}
      ${of.ends && of.open_practice > 0 && html`<p class="note">${t("Its open practice ({n}) will be closed.", { n: of.open_practice })}</p>`}
    </div>
  </div>`;
}

/** @param {{plan: Plan, preview: Preview, onAnswers: (change: (last: Answers) => Answers) => void}} props */
export function Review({ plan, preview, onAnswers }) {
  const [sought, setSought] = useState(/** @type {Line | null} */ (null));
  /** @type {Answer} */
  const onAnswer = (kind, more) => onAnswers((last) => changed(last, { [kind]: changed(last[kind], more) }));
  const onChoose = (/** @type {[Line, number][]} */ choices) => onAnswer("who", choosing(plan, choices));
  return html`<${Questions} plan=${plan} onChoose=${onChoose} onSearch=${setSought} />
    <section class="panel questions">
      <h2>${t("The new classes")}</h2>

      ${plan.classes.map((of) => html`<${NewClass} key=${of.key} of=${of} plan=${plan} staff=${preview.teachers} onAnswer=${onAnswer} onSearch=${setSought} />`)}
    </section>
    ${
      plan.old.length > 0 &&
      html`<section class="panel questions">
        <h2>${t("This year’s classes")}</h2>
        <p class="note">
          ${t("A class whose year ends is archived, and its pupils who are on no new list become leavers. A class that carries on keeps them.")}
        </p>

        ${plan.old.map((of) => html`<${OldClass} key=${of.id} of=${of} onAnswer=${onAnswer} />`)}
      </section>`
    }
    ${sought && html`<${WhoIs} line=${sought} plan=${plan} onChoose=${onChoose} onClose=${() => setSought(null)} />`}`;
}
