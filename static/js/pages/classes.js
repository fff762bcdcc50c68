/** The teacher's classes, and adding one. */

import { ClassCards } from "../desk/class-cards.js";
import { TextField } from "../desk/fields.js";
import { ListImport } from "../desk/list-import.js";
import { StrayNames } from "../desk/stray-names.js";
import { api, useFetched } from "../lib/api.js";
import { store } from "../lib/stored.js";
import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

function Classes() {
  const { data, error } = useFetched("/api/classes");
  const [typed, setName] = useState(/** @type {string | null} */ (null));
  const [fileName, setFileName] = useState("");
  const name = typed === null ? fileName.slice(0, 60) : typed;
  const save = async (/** @type {object[]} */ pupils) => {
    const { id } = await api("POST", "/api/classes", { name, pupils });
    store("class", id); // The next room is opened for it.
    location.assign(`/teacher/classes/${id}`);
  };
  return html`<h1>${t("Classes")}</h1>
    <${Problem} error=${error} />
    ${data && html`<${ClassCards} classes=${data.classes} path="/teacher/classes" />`}
    <section class="panel">
      <h2>${t("Add a class")}</h2>
      <p class="note">
        ${t("Pupils then tap their own name to join, and reports follow them from game to game.")}
      </p>
      <${ListImport} action=${t("Save the class")} onSave=${save} onFile=${setFileName}>
        <${TextField} label=${t("The class’s name")} value=${name} onType=${setName} longest=${60} required />
      <//>
    </section>
    <${StrayNames} />`;
}

mount(html`<${Classes} />`);
