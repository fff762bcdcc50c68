/** The teacher's classes, and adding one. */

import { ClassCards } from "../desk/class-cards.js";
import { ListImport } from "../desk/list-import.js";
import { stemOf } from "../desk/list-source.js";
import { PastClasses } from "../desk/past-classes.js";
import { SeveralImport, holdsSeveral } from "../desk/several-import.js";
import { useLists } from "../desk/several-lists.js";
import { StrayNames } from "../desk/stray-names.js";
import { api, leaveFor, useFetched } from "../lib/api.js";
import { isAdmin } from "../lib/staff.js";
import { store } from "../lib/stored.js";
import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { TextField } from "../parts/form.js";
import { mount } from "../parts/mount.js";

/** @import { Source } from "../desk/list-source.js" */

function Classes() {
  const { data, error } = useFetched("/api/classes");
  const [typed, setName] = useState(/** @type {string | null} */ (null));
  const [sources, setSources] = useState(/** @type {Source[]} */ ([]));
  const [asOne, setAsOne] = useState(false);
  const { all, fresh } = useLists(sources);
  const file = sources.length > 0 && sources[0].file;
  const name = typed === null ? (file ? stemOf(file).slice(0, 60) : "") : typed;
  const take = (/** @type {Source[]} */ taken) => {
    setSources(taken);
    if (taken[0].file || file) setAsOne(false);
  };
  const several =
    !asOne &&
    holdsSeveral(all) &&
    html`<${SeveralImport}
      all=${all}
      fresh=${fresh}
      sources=${sources}
      existing=${data ? data.classes : []}
      onSources=${setSources}
      onOne=${() => setAsOne(true)}
    />`;
  const save = async (/** @type {object[]} */ pupils) => {
    const { id } = await api("POST", "/api/classes", { name, pupils });
    store("class", id); // The next room is opened for it.
    await leaveFor(`/teacher/classes/${id}`);
  };
  return html`<h1>${t("Class lists")}</h1>
    <${Problem} error=${error} />
    ${data && html`<${ClassCards} classes=${data.classes} path="/teacher/classes" />`}
    <section class="panel">
      <h2>${t("Add a class")}</h2>
      <p class="note">
        ${t("Pupils then tap their own name to join, and reports follow them from game to game.")}
      </p>
      <${ListImport}
        action=${t("Save the class")}
        onSave=${save}
        onSources=${take}
        waiting=${!fresh}
        instead=${several}
      >
        <${TextField} label=${t("The class’s name")} value=${name} onType=${setName} longest=${60} required />
      <//>
    </section>
    ${isAdmin && data && data.classes.length > 0 && html`<p class="buttons new-year"><a class="button" href="/teacher/school/year">${t("New school year")}</a></p>`}
    <${PastClasses} path="/teacher/classes" />
    <${StrayNames} />`;
}

mount(html`<${Classes} />`);
