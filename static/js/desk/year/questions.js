/** Saying who a line of a new list is. */

import { classes, html, useRef, useState } from "../../lib/ui.js";
import { day, t } from "../../lib/words.js";
import { Dialog } from "../../parts/dialog.js";
import { TextField } from "../../parts/form.js";
import { keyOf } from "../several-lists.js";
import { NEW, OPEN } from "./plan.js";

/** @import { Known, Line, Plan } from "./plan.js" */
/** @typedef {(choices: [Line, number][]) => void} Choose */

const MOST_FOUND = 20;
/** Each kind of question, and whether it can be answered for all its lines at once. @type {[string | null, string, boolean][]} */
const KINDS = [
  ["namesake", t("More than one pupil has this name"), false],
  ["similar", t("The name is nearly the same"), false],
  ["alone", t("The name is the same, but few of their class are on the lists"), true],
  ["spelling", t("The name has other accents, another order or other characters"), true],
  ["former", t("A pupil had this name before"), true],
  ["left", t("A leaver has this name"), true],
  [null, t("Their match has gone to another line"), false],
];

/** @param {Known} pupil */
export function whereFrom({ class_name, left_at }) {
  return left_at ? t("{name}, left on {date}", { name: class_name, date: day(left_at) }) : class_name;
}

/** @param {{line: Line, pupil: Known, plan: Plan, onChoose: () => void}} props */
function Candidate({ line, pupil, plan, onChoose }) {
  const holder = plan.placed.get(pupil.id);
  return html`<button type="button" aria-pressed=${holder === line} onClick=${onChoose}>
    <bdi>${pupil.shown}</bdi>
    <small><bdi>${whereFrom(pupil)}</bdi>${holder && holder !== line && ` → ${holder.className}`}</small>
  </button>`;
}

/** @param {{line: Line, plan: Plan, onChoose: Choose, onClose: () => void}} props */
export function WhoIs({ line, plan, onChoose, onClose }) {
  const [typed, setTyped] = useState("");
  const plain = (/** @type {string} */ text) =>
    keyOf(text)
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "");
  const words = typed.split(/[\s,]+/).map(plain);
  const found = Array.from(plan.known.values())
    .filter((pupil) =>
      typed.trim()
        ? words.every((word) => plain(pupil.shown + pupil.class_name).includes(word))
        : !plan.placed.has(pupil.id) || pupil.id === line.who,
    )
    .sort(
      (a, b) =>
        Number(b.id === line.who) - Number(a.id === line.who) || Number(!!a.left_at) - Number(!!b.left_at),
    );
  const choose = (/** @type {number} */ who) => {
    onChoose([[line, who]]);
    onClose();
  };
  return html`<${Dialog} title=${t("Who is {name}?", { name: line.name })} onClose=${onClose}>
    <div class="stack">
      <${TextField}
        label=${t("Look for a name or a class")}
        value=${typed}
        onType=${setTyped}
        longest=${80}
      />
      <div class="answers">
        <button type="button" aria-pressed=${line.who === NEW} onClick=${() => choose(NEW)}>
          ${t("A new pupil")}
        </button>
        ${found.slice(0, MOST_FOUND).map((pupil) => html`<${Candidate} key=${pupil.id} line=${line} pupil=${pupil} plan=${plan} onChoose=${() => choose(pupil.id)} />`)}
      </div>
      ${found.length > MOST_FOUND && html`<p class="note">${t("…and {n} more", { n: found.length - MOST_FOUND })}</p>`}
    </div>
  <//>`;
}

/** @param {{line: Line, plan: Plan, onChoose: Choose, onSearch: (line: Line) => void}} props */
function Question({ line, plan, onChoose, onSearch }) {
  const chosen = plan.known.get(line.who);
  const offered = chosen && !line.maybe.includes(chosen) ? [...line.maybe, chosen] : line.maybe;
  return html`<div
    class=${classes("asked", line.who === OPEN && "open")}
    role="group"
    aria-label=${`${line.name}, ${line.className}`}
  >
    <span
      ><b><bdi>${line.name}</bdi></b>
      <small>${t("On the list of {name}", { name: line.className })}</small></span
    >
    <div class="answers">
      ${offered.map((pupil) => html`<${Candidate} key=${pupil.id} line=${line} pupil=${pupil} plan=${plan} onChoose=${() => onChoose([[line, pupil.id]])} />`)}
      <button type="button" aria-pressed=${line.who === NEW} onClick=${() => onChoose([[line, NEW]])}>
        ${t("A new pupil")}
      </button>
      <button type="button" onClick=${() => onSearch(line)}>${t("Somebody else…")}</button>
    </div>
  </div>`;
}

/** An answered question keeps its place, so that nothing moves under the finger. @param {{plan: Plan, onChoose: Choose, onSearch: (line: Line) => void}} props */
export function Questions({ plan, onChoose, onSearch }) {
  const asked = useRef(new Set()).current;
  plan.lines.filter(({ who, why }) => why || who === OPEN).forEach(({ key }) => asked.add(key));
  const lines = plan.lines.filter(({ key }) => asked.has(key));
  if (!lines.length) return null;
  return html`<section class="panel">
    <h2>${t("Who is who?")}</h2>
    <p class="note">
      ${t("Class24 is not sure about these names. Choose the pupil whose history each one takes.")}
    </p>
    ${KINDS.map(([why, title, together]) => {
      const these = lines.filter((line) => line.why === why);
      const open = these.filter(({ who, maybe }) => who === OPEN && !plan.placed.has((maybe[0] || {}).id));
      const agree = () => onChoose(open.map((line) => [line, line.maybe[0].id]));
      return (
        these.length > 0 &&
        html`<div class="questions" key=${title}>
          <h3>${title} <small>${these.length}</small></h3>

          ${these.map((line) => html`<${Question} key=${line.key} line=${line} plan=${plan} onChoose=${onChoose} onSearch=${onSearch} />`)}
          ${together && these.length > 1 && html`<p class="buttons"><button type="button" disabled=${!open.length} onClick=${agree}>${t("Each of the rest is the same pupil")}</button></p>`}
        </div>`
      );
    })}
  </section>`;
}
