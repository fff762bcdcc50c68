/** Changing one pupil of a class, and making a guest into one. */

import { api } from "../lib/api.js";
import { changed, html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { FormDialog, TextField } from "../parts/form.js";
import { Erase } from "./erase.js";
import { MovePupil } from "./moving.js";
import { EditSupport } from "./support.js";

/** @typedef {{id: number, name: string, label: string | null, shown: string, team: string | null}} Pupil */
/** @typedef {{id: number, name: string, age: number | null, pupils: Pupil[], teams: {name: string, title: string}[], guests: string[], games: number, leavers: {id: number, shown: string}[], moved_on: number}} SchoolClass */
/** @typedef {{of: SchoolClass, onDone: () => void, onClose: () => void}} Props */

const NEW_TEAM = 0;

/** @param {Props & {pupil: Pupil}} props */
function Merge({ of, pupil, onDone, onClose }) {
  const [into, setInto] = useState(0);
  const others = of.pupils.filter(({ id }) => id !== pupil.id).map(({ id, shown }) => [id, shown]);
  const merge = () => api("POST", `/api/pupils/${pupil.id}/merge`, { into }).then(onDone);
  return html`<${FormDialog}
    title=${t("Merge {name}", { name: pupil.shown })}
    action=${t("Merge")}
    ready=${into > 0}
    onSave=${merge}
    onClose=${onClose}
  >
    <p>
      ${t("For a pupil who is on the list twice. All their results go to the name that you keep. This cannot be undone.")}
    </p>
    <${Choice}
      label=${t("The name to keep")}
      value=${into}
      options=${[[0, t("Choose…")], ...others]}
      onChoose=${setInto}
    />
  <//>`;
}

/** @param {Props & {pupil: Pupil}} props */
export function EditPupil({ of, pupil, onDone, onClose }) {
  const [step, setStep] = useState("");
  const [form, setForm] = useState({ name: pupil.name, label: pupil.label || "", team: pupil.team });
  const [naming, setNaming] = useState(false);
  const path = `/api/pupils/${pupil.id}`;
  if (step === "merge") return html`<${Merge} of=${of} pupil=${pupil} onDone=${onDone} onClose=${onClose} />`;
  if (step === "move")
    return html`<${MovePupil} pupil=${pupil} from=${of.id} onDone=${onDone} onClose=${onClose} />`;
  if (step === "support")
    return html`<${EditSupport} pupil=${pupil} onDone=${() => setStep("")} onClose=${() => setStep("")} />`;
  if (step === "erase")
    return html`<${Erase}
      title=${t("Erase {name}", { name: pupil.shown })}
      path=${path}
      onErased=${onDone}
      onClose=${onClose}
    >
      ${t("Their name, scores, practice and diary are erased from the class and from every game that it played.")}
    <//>`;

  const set = (/** @type {string} */ key) => (/** @type {string | null} */ value) =>
    setForm(changed(form, { [key]: value }));
  const chooseTeam = (/** @type {string | null | 0} */ team) => {
    setNaming(team === NEW_TEAM);
    set("team")(team || null);
  };
  const teams = [
    [null, t("No team")],
    ...of.teams.map(({ name, title }) => [name, title]),
    [NEW_TEAM, t("A new team…")],
  ];
  const more = html`<button type="button" onClick=${() => setStep("support")}>${t("Support")}</button>
    <a class="button" href="/teacher/reports/pupils/${pupil.id}">${t("Report")}</a>
    <button type="button" onClick=${() => setStep("move")}>${t("Move")}</button>
    ${of.pupils.length > 1 && html`<button type="button" onClick=${() => setStep("merge")}>${t("Merge")}</button>`}
    <button type="button" class="danger" onClick=${() => setStep("erase")}>${t("Erase")}</button>`;
  const save = () => api("PATCH", path, form).then(onDone);
  return html`<${FormDialog} title=${pupil.shown} more=${more} onSave=${save} onClose=${onClose}>
    <${TextField} label=${t("Name")} value=${form.name} onType=${set("name")} longest=${80} required />
    <${TextField}
      label=${t("Label, to tell namesakes apart")}
      value=${form.label}
      onType=${set("label")}
      longest=${12}
    />
    <${Choice}
      label=${t("Usual team")}
      value=${naming ? NEW_TEAM : form.team}
      options=${teams}
      onChoose=${chooseTeam}
    />
    ${naming && html`<${TextField} label=${t("The team’s name")} value=${form.team || ""} onType=${set("team")} longest=${30} required />`}
  <//>`;
}

/** @param {Props & {name: string}} props */
export function EnrolGuest({ of, name, onDone, onClose }) {
  const [pupil, setPupil] = useState(/** @type {number | null} */ (null));
  const options = [[null, t("A new pupil")], ...of.pupils.map(({ id, shown }) => [id, shown])];
  const save = () => api("POST", `/api/classes/${of.id}/guests`, { name, pupil }).then(onDone);
  return html`<${FormDialog} title=${name} onSave=${save} onClose=${onClose}>
    <${Choice} label=${t("Who is this?")} value=${pupil} options=${options} onChoose=${setPupil} />
    <p>${t("The games played under this name will count as theirs.")}</p>
  <//>`;
}
