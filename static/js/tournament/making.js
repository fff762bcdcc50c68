/** A new tournament. A name and the classes are enough. */

import { api, leaveFor, useFetched, useRequest } from "../lib/api.js";
import { schoolHere, schoolName } from "../lib/staff.js";
import { changed, html, submitting, useState } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Choice, NO_YES, numbers } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { TextField } from "../parts/form.js";
import { AgeChoice } from "../teacher/ages.js";
import { lengths } from "../teacher/fields.js";
import { ClassTicks, schoolsOf, withSchool } from "./class-ticks.js";

/** @import { Choosable, Who } from "./shapes.js" */

const MOST_GROUPS = 6;

/** @param {{value: {semi_finalists: number | null, each_class: boolean}, onChange: (change: object) => void}} props */
export function Cut({ value, onChange }) {
  return html`<${Choice}
      label=${t("Pupils who go through")}
      value=${value.semi_finalists}
      options=${[[null, t("16, or half of a small field")], [4, t("4: straight to the final")], ...numbers(8, 12, 16, 24, 32)]}
      onChoose=${(/** @type {number | null} */ semi_finalists) => onChange({ semi_finalists })}
    />
    <${Choice}
      label=${t("At least one from each class")}
      value=${value.each_class}
      options=${NO_YES}
      onChoose=${(/** @type {boolean} */ each_class) => onChange({ each_class })}
    />`;
}

/** @param {{chosen: Choosable[], names: string[], setNames: (names: string[]) => void, groupOf: (id: number) => number, onMove: (id: number, group: number) => void}} props */
function AgeGroups({ chosen, names, setNames, groupOf, onMove }) {
  const rename = (/** @type {number} */ at) => (/** @type {string} */ typed) =>
    setNames(names.map((name, index) => (index === at ? typed : name)));
  if (names.length < 2) return null;
  return html`<div class="fields">
      ${names.map((name, at) => html`<${TextField} label=${t("Name of group {n}", { n: at + 1 })} value=${name} onType=${rename(at)} longest=${40} />`)}
    </div>
    <div class="fields">
      ${chosen.map((of) => html`<${Choice} key=${of.id} label=${withSchool(of)} value=${groupOf(of.id)} options=${names.map((each, at) => [at, each])} onChoose=${(/** @type {number} */ at) => onMove(of.id, at)} />`)}
    </div>`;
}

/** @param {{host: number, onChoose: (host: number) => void}} props */
function Host({ host, onChoose }) {
  /** @type {Who[]} */
  const schools = (useFetched("/api/schools").data || { schools: [schoolHere] }).schools;
  return html`<div>
    <div class="fields">
      <${Choice}
        label=${t("Host school")}
        value=${host}
        options=${schools.map((each) => [each.id, schoolName(each)])}
        onChoose=${onChoose}
      />
    </div>
    <p class="note">
      ${t("You and the host’s admins run the tournament. No school sees the name of another’s pupil until the pupil reaches the semi-finals or the final.")}
    </p>
  </div>`;
}

/** @param {{classes: Choosable[], defaults: {heats: number, hands: number, seconds: number}}} props */
export function Making({ classes, defaults }) {
  const request = useRequest();
  const [name, setName] = useState("");
  const [ticked, setTicked] = useState(/** @type {number[]} */ ([]));
  const [rules, setRules] = useState(Object.assign({ semi_finalists: null, each_class: false }, defaults));
  const [tried, setTried] = useState(false);
  const [names, setNames] = useState([""]);
  const [moved, setMoved] = useState(/** @type {Record<number, number>} */ ({}));
  const [agesChosen, setAgesChosen] = useState(/** @type {Record<number, number | undefined>} */ ({}));
  const chosen = classes.filter(({ id }) => ticked.includes(id));
  const set = (/** @type {object} */ change) => setRules(changed(rules, change));
  const [host, setHost] = useState(schoolHere && schoolHere.id);
  const schools = schoolsOf(chosen);

  // Until the organiser says otherwise, the youngest classes are in the first group.
  const ages = Array.from(new Set(chosen.map(({ age }) => age || 0))).sort((a, b) => a - b);
  const groupOf = (/** @type {number} */ id) => {
    if (moved[id] < names.length) return moved[id];
    const at = chosen.findIndex((each) => each.id === id);
    const share =
      ages.length >= names.length ? ages.indexOf(chosen[at].age || 0) / ages.length : at / chosen.length;
    return Math.floor(share * names.length);
  };
  const divide = (/** @type {number} */ count) =>
    setNames(Array.from({ length: count }, (_, at) => names[at] || t("Group {n}", { n: at + 1 })));

  const isAgeless = (/** @type {number} */ at) =>
    !agesChosen[at] && !chosen.some(({ id, age }) => age && groupOf(id) === at);

  const make = async () => {
    setTried(true);
    if (!chosen.length) return;
    const groups = names
      .map((each, at) => ({
        name: each,
        age: agesChosen[at],
        classes: ticked.filter((id) => groupOf(id) === at),
      }))
      .filter((group) => group.classes.length);
    const { heats, hands, seconds, semi_finalists, each_class } = rules;
    const { id } = await api("POST", "/api/tournaments", {
      name,
      school: schools.length === 1 ? schools[0].id : host,
      classes: chosen.map((each) => each.id),
      heats,
      hands,
      semi_finalists,
      each_class,
      settings: { shared_seconds: seconds, age: groups.length === 1 ? groups[0].age : undefined },
      groups: groups.length > 1 ? groups : undefined,
    });
    await leaveFor(`/teacher/tournaments/${id}`);
  };
  const number = (
    /** @type {"heats" | "hands" | "seconds"} */ key,
    /** @type {string} */ label,
    /** @type {any[]} */ options,
  ) =>
    html`<${Choice}
      label=${label}
      value=${rules[key]}
      options=${options}
      onChoose=${(/** @type {number} */ n) => set({ [key]: n })}
    />`;
  return html`<form class="making stack" onSubmit=${submitting(() => request.run(make))}>
    <${TextField}
      label=${t("Name of the tournament")}
      placeholder=${t("Spring Cup")}
      value=${name}
      onType=${setName}
      longest=${60}
      required
    />
    <${ClassTicks} classes=${classes} ticked=${ticked} onChange=${setTicked} />
    ${schools.length > 1 && html`<${Host} host=${host} onChoose=${setHost} />`}
    <details>
      <summary>${t("More: age groups, heats and who goes through")}</summary>
      <div class="fields">
        ${number("heats", t("Heats for each class"), numbers(1, 2, 3, 4, 5, 6))}
        ${number("hands", t("Hands in a heat"), numbers(5, 10, 15, 20, 30, 40))}
        ${number("seconds", t("Length of a heat"), lengths(5, 8, 10, 15, 20, 30))}
        <${Cut} value=${rules} onChange=${set} />
        <${Choice}
          label=${t("Age groups")}
          value=${names.length}
          options=${Array.from({ length: MOST_GROUPS }, (_, at) => [at + 1, at ? String(at + 1) : t("Everybody together")])}
          onChoose=${divide}
        />
      </div>
      <${AgeGroups}
        ...${{ chosen, names, setNames, groupOf }}
        onMove=${(/** @type {number} */ id, /** @type {number} */ at) => setMoved(changed(moved, { [id]: at }))}
      />
      <div class="fields">
        ${names.map(
          (each, at) =>
            html`<${AgeChoice}
              label=${names.length > 1 ? t("Hands for {group} suit age", { group: each }) : t("The hands suit age")}
              age=${agesChosen[at]}
              none=${t("That of the youngest class")}
              onChoose=${(/** @type {number | null} */ age) => setAgesChosen(changed(agesChosen, { [at]: age || undefined }))}
            />`,
        )}
      </div>
    </details>
    <p class="note">
      ${plural("Each class plays {n} heat of {minutes} minutes, on any day. The best pupils then meet in the semi-finals and the final.", "Each class plays {n} heats of {minutes} minutes, on any day. The best pupils then meet in the semi-finals and the final.", { n: rules.heats, minutes: rules.seconds / 60 })}
    </p>
    ${chosen.some(({ id }) => isAgeless(groupOf(id))) && html`<p class="note">${t("Where no age is known, the hands suit age 10 and use J, Q and K. You can choose the age under More.")}</p>`}
    <${Problem} error=${tried && !chosen.length ? t("Tick the classes that will play.") : request.error} />
    <p><button class="primary large" disabled=${request.busy}>${t("Make the tournament")}</button></p>
  </form>`;
}
