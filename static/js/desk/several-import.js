/** Saving the classes of a list that has several. */

import { api, leaveFor, useFetched, useRequest } from "../lib/api.js";
import { hasAccounts, isAdmin } from "../lib/staff.js";
import { changed, html, useState } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { ClassDrafts, useDrafts } from "./several-lists.js";

/** @import { Source } from "./list-source.js" */
/** @import { Draft, Read } from "./several-lists.js" */

/** @param {Read[]} all */
export function holdsSeveral(all) {
  return (
    all.length > 1 ||
    all.some(
      ({ source, lists }) =>
        lists.classes.length > 1 || lists.problem === "which_class_column" || source.classColumns.length > 0,
    )
  );
}

/** @param {{all: Read[], fresh: boolean, sources: Source[], existing: {id: number, name: string}[], onSources: (sources: Source[]) => void, onOne: () => void}} props */
export function SeveralImport({ all, fresh, sources, existing, onSources, onOne }) {
  const request = useRequest();
  const drafts = useDrafts(all);
  const [teachers, setTeachers] = useState(/** @type {Record<string, number[]>} */ ({}));
  const save = async () => {
    const classes = drafts.chosen.map(({ key, id, name, pupils }) => ({
      id,
      name,
      pupils,
      teachers: teachers[key],
    }));
    await api("POST", "/api/classes/several", { classes });
    await leaveFor("/teacher/classes");
  };
  const show = (/** @type {{id: number, name: string}[]} */ staff) =>
    html`<${ClassDrafts}
      all=${all}
      drafts=${drafts}
      sources=${sources}
      onSources=${onSources}
      existing=${existing}
      more=${(/** @type {Draft} */ { key, id }) =>
        staff.length > 1 &&
        !id &&
        html`<${Choice}
          label=${t("Taught by")}
          value=${teachers[key] || []}
          options=${[[[], t("Me, for now")], ...staff.map((each) => [[each.id], each.name])]}
          onChoose=${(/** @type {number[]} */ chosen) => setTeachers(changed(teachers, { [key]: chosen }))}
        />`}
    />`;
  return html`${isAdmin && existing.length > 0 && html`<p class="note">${t("Are these next year’s lists? Pupils who are added here start with no history.")} <a href="/teacher/school/year">${t("New school year")}</a></p>`}
    ${isAdmin && hasAccounts ? html`<${WithStaff} show=${show} />` : show([])}
    <${Problem} error=${request.error} />
    <p class="buttons">
      <button
        type="button"
        class="primary"
        disabled=${!fresh || !drafts.ready || request.busy}
        onClick=${() => request.run(save)}
      >
        ${plural("Save {n} class", "Save {n} classes", { n: drafts.chosen.length })}
      </button>
      ${all.length === 1 && html`<button type="button" onClick=${onOne}>${t("Read it as one class")}</button>`}
    </p>`;
}

/** @param {{show: (staff: {id: number, name: string}[]) => import("../lib/types.js").Markup}} props */
function WithStaff({ show }) {
  const { data } = useFetched("/api/teachers");
  return show(data ? data.teachers.filter((/** @type {{role: string}} */ { role }) => role !== "cover") : []);
}
