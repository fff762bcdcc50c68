/** Who teaches a class: sharing it, and handing it on. */

import { api, leaveFor, useFetched } from "../lib/api.js";
import { html, pageData, useState } from "../lib/ui.js";
import { namesOf, t } from "../lib/words.js";
import { Dialog, Problem } from "../parts/dialog.js";
import { Form } from "../parts/form.js";
import { Ticks } from "./fields.js";

/** @typedef {{id: number, name: string, you: boolean}} Colleague */

const pathOf = (/** @type {number} */ classId) => `/api/classes/${classId}/teachers`;

/** @param {{path: string, teachers: Colleague[], colleagues: Colleague[], onSaved: () => void}} props */
function Sharing({ path, teachers, colleagues, onSaved }) {
  const [ticked, setTicked] = useState(teachers.map(({ id }) => id));
  const leaving =
    pageData.role === "teacher" && !colleagues.some(({ id, you }) => you && ticked.includes(id));
  const save = async () => {
    await api("PUT", path, { teachers: ticked });
    return leaving ? leaveFor("/teacher/classes") : onSaved();
  };
  return html`<${Form} action=${leaving ? t("Hand the class on") : t("Save")} onSave=${save}>
    <p>${t("Each of them can play with the class, read its reports and diaries, and change or erase it.")}</p>
    <${Ticks}
      label=${t("Teachers")}
      options=${colleagues.map(({ id, name }) => [id, name])}
      ticked=${ticked}
      onChange=${setTicked}
    />
    ${leaving && html`<p role="status"><b>${t("You will no longer see this class, or its games.")}</b></p>`}
  <//>`;
}

/** @param {{of: {id: number, name: string}, onSaved: () => void, onClose: () => void}} props */
export function ChooseTeachers({ of, onSaved, onClose }) {
  const { data, error } = useFetched(pathOf(of.id));
  return html`<${Dialog} title=${t("Who teaches {name}?", { name: of.name })} onClose=${onClose}>
    <${Problem} error=${error} />
    ${data && html`<${Sharing} path=${pathOf(of.id)} ...${data} onSaved=${onSaved} />`}
  <//>`;
}

/** @param {{of: {id: number, name: string}}} props */
export function ClassTeachers({ of }) {
  const { data, reload } = useFetched(pathOf(of.id));
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (!data || (data.colleagues.length < 2 && data.teachers.length)) return null;
  return html`<section class="panel">
    <h2>${t("Teachers")}</h2>
    <p><bdi>${namesOf(data.teachers) || t("No teacher")}</bdi></p>
    <p class="buttons"><button onClick=${() => setOpen(true)}>${t("Share or hand on")}</button></p>
    ${open && html`<${ChooseTeachers} of=${of} onSaved=${() => reload().then(close)} onClose=${close} />`}
  </section>`;
}
