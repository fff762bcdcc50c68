/** What a teacher sets privately for one pupil, and the age from which a class's pupils start. */

import { announce } from "../lib/announce.js";
import { api, useFetched, useRequest } from "../lib/api.js";
import { changed, html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice, Tick } from "../parts/choice.js";
import { Dialog, Problem } from "../parts/dialog.js";
import { Form } from "../parts/form.js";
import { AgeChoice } from "../teacher/ages.js";

/** @typedef {{number: number, name: string, can: string}} Level */
/** @typedef {Record<string, any>} Support */

const TICKS = [
  ["hide_timer", t("Hide the timer"), t("The clock still runs, but they do not see it.")],
  ["fill_results", t("Fill in the results"), t("They choose each step, and the tablet works it out.")],
  [
    "plain_numerals",
    t("Plain numerals"),
    t("Cards show only a number, on the tablet and on their worksheets."),
  ],
  ["read_aloud", t("Read aloud"), t("Where the tablet has a voice.")],
];

/** @param {{path: string, saved: Support, levels: Level[], onDone: () => void}} props */
function SupportForm({ path, saved, levels, onDone }) {
  const [support, setSupport] = useState(saved);
  const set = (/** @type {Support} */ change) => setSupport(changed(support, change));
  const options = levels.map(({ number, name, can }) => [number, `${number} ${name} · ${can}`]);
  const { start_level: start, highest_level: highest } = support;
  return html`<${Form} onSave=${() => api("PATCH", path, { support }).then(onDone)}>
    <p class="note">${t("Only you see this. It follows the pupil to any tablet.")}</p>
    <${Choice}
      label=${t("Starting level, until their own answers take over")}
      value=${start}
      options=${[[null, t("By the class’s age")], ...options.slice(0, highest || options.length)]}
      onChoose=${(/** @type {number | null} */ level) => set({ start_level: level })}
    />
    <${Choice}
      label=${t("Highest level of their own hands")}
      value=${highest}
      options=${[[null, t("No limit")], ...options]}
      onChoose=${(/** @type {number | null} */ level) => set({ highest_level: level, start_level: level && start > level ? level : start })}
    />
    <div>
      ${TICKS.map(([key, label, meaning]) => html`<${Tick} key=${key} checked=${support[key]} onChange=${() => set({ [key]: !support[key] })}><b>${label}</b><small>${meaning}</small><//>`)}
    </div>
  <//>`;
}

/** @param {{pupil: {id: number, shown: string}, onDone: () => void, onClose: () => void}} props */
export function EditSupport({ pupil, onDone, onClose }) {
  const path = `/api/pupils/${pupil.id}`;
  const own = useFetched(path);
  const scale = useFetched("/api/levels");
  return html`<${Dialog} title=${t("Support for {name}", { name: pupil.shown })} onClose=${onClose}>
    <${Problem} error=${own.error || scale.error} />
    ${own.data && scale.data && html`<${SupportForm} path=${path} saved=${own.data.support} levels=${scale.data.levels} onDone=${onDone} />`}
  <//>`;
}

/** Saved as soon as it is chosen. @param {{of: {id: number, age: number | null}, onSaved: () => void}} props */
export function ClassAge({ of, onSaved }) {
  const request = useRequest();
  const save = (/** @type {number | null} */ age) =>
    request.run(async () => {
      await api("PATCH", `/api/classes/${of.id}`, { age });
      await onSaved();
      announce(t("The age is saved."));
    });

  return html`<p class="note">
      ${t("A pupil with no results starts at a level that suits the class’s age.")}
    </p>
    <div class="add-one">
      <${AgeChoice} age=${of.age} onChoose=${save} />
    </div>
    <${Problem} error=${request.error} />`;
}
