/** Choosing the classes that play. A district's owner has them school by school. */

import { schoolHere, schoolName } from "../lib/staff.js";
import { html } from "../lib/ui.js";
import { byName, t } from "../lib/words.js";
import { Tick } from "../parts/choice.js";

/** @import { Choosable, Who } from "./shapes.js" */
/** @typedef {{classes: Choosable[], ticked: number[], onChange: (ticked: number[]) => void}} Ticking */

/** Two schools may each have a 3B. @param {Choosable} of */
export const withSchool = ({ name, school }) => (school ? `${name} · ${schoolName(school)}` : name);

/** In the order of their names. @param {Choosable[]} classes @returns {Who[]} */
export function schoolsOf(classes) {
  const byId = new Map();
  for (const { school } of classes) if (school) byId.set(school.id, school);
  return byName(Array.from(byId.values()));
}

/** @param {Ticking} props */
function Ticks({ classes, ticked, onChange }) {
  const set = (/** @type {Choosable[]} */ some, /** @type {boolean} */ on) => {
    const ids = some.map(({ id }) => id);
    onChange(ticked.filter((id) => !ids.includes(id)).concat(on ? ids : []));
  };
  const all = classes.every(({ id }) => ticked.includes(id));
  return html`<div class="class-ticks">
      ${classes.map(
        (of) =>
          html`<${Tick}
            key=${of.id}
            checked=${ticked.includes(of.id)}
            onChange=${() => set([of], !ticked.includes(of.id))}
          >
            <bdi>${of.name}</bdi>
            <small
              >${t("Pupils: {n}", { n: of.pupils })}${of.own && classes.some((each) => !each.own) && ` · ${t("yours")}`}</small
            >
          <//>`,
      )}
    </div>
    ${classes.length > 2 && html`<button type="button" onClick=${() => set(classes, !all)}>${all ? t("Untick all") : t("Tick all")}</button>`}`;
}

/** @param {Ticking} props */
export function ClassTicks(props) {
  const schools = schoolsOf(props.classes);
  const ofSchool = (/** @type {Who} */ school) => {
    const classes = props.classes.filter((each) => each.school && each.school.id === school.id);
    const n = classes.filter(({ id }) => props.ticked.includes(id)).length;
    return html`<details
      key=${school.id}
      class="school-ticks"
      open=${schools.length < 4 || schoolHere.id === school.id}
    >
      <summary>
        <bdi>${schoolName(school)}</bdi>
        <small>${t("{n} of {total} ticked", { n, total: classes.length })}</small>
      </summary>
      <${Ticks} ...${props} classes=${classes} />
    </details>`;
  };
  return html`<fieldset>
    <legend>${t("Which classes play?")}</legend>
    ${schools.length ? schools.map(ofSchool) : html`<${Ticks} ...${props} />`}
  </fieldset>`;
}
