/** A district's schools at a glance, for its owner: adding one, inviting its admin, and going into it. */

import { api, leaveFor, useFetched, useRequest } from "../lib/api.js";
import { schoolHere, schoolName } from "../lib/staff.js";
import { html, pageData, useState } from "../lib/ui.js";
import { listed, t } from "../lib/words.js";
import { Confirm, Problem } from "../parts/dialog.js";
import { FormDialog, TextField } from "../parts/form.js";
import { mount } from "../parts/mount.js";
import { IssuedLink } from "../staff/inviting.js";

/** @import { Markup } from "../lib/types.js" */
/** @typedef {{id: number, name: string, admins: {name: string, state: string}[], teachers: number, classes: number, pupils: number, games: number}} School */

/** @param {{title: string, label: string, yes: string, was?: string, note?: string, save: (name: string) => Promise<any>, onClose: () => void}} props */
function Naming({ title, label, yes, was = "", note, save, onClose }) {
  const [name, setName] = useState(was);
  return html`<${FormDialog} title=${title} action=${yes} onSave=${() => save(name)} onClose=${onClose}>
    ${note && html`<p>${note}</p>`}
    <${TextField} label=${label} value=${name} onType=${setName} longest=${60} required autofocus />
  <//>`;
}

/** @param {Omit<School, "id" | "name" | "admins">} counts */
const figures = ({ teachers, classes, pupils, games }) =>
  [
    t("Teachers: {n}", { n: teachers }),
    t("Classes: {n}", { n: classes }),
    t("Pupils: {n}", { n: pupils }),
    t("Games in {days} days: {n}", { days: pageData.days, n: games }),
  ].join(" · ");

/** @param {School} school */
function adminsOf({ admins }) {
  const names = admins.map(({ name, state }) =>
    state === "active" ? name : t("{name} (has not joined yet)", { name }),
  );
  return names.length ? t("Admin: {names}", { names: listed(names) }) : t("No admin yet");
}

function Schools() {
  const { data, error, reload } = useFetched("/api/schools");
  const request = useRequest();
  const [dialog, setDialog] = useState(/** @type {Markup} */ (null));
  if (!data) return html`<${Problem} error=${error} />`;
  /** @type {School[]} */
  const schools = data.schools;
  const onClose = () => setDialog(null);
  // The line above the page names the school that the owner is in.
  const loadAgain = () => leaveFor(location.pathname);
  const ask = (/** @type {object} */ props) => setDialog(html`<${Naming} onClose=${onClose} ...${props} />`);

  const add = () =>
    ask({
      title: t("Add a school"),
      label: t("Name of the school"),
      yes: t("Add"),
      save: (/** @type {string} */ name) => api("POST", "/api/schools", { name }).then(loadAgain),
    });
  const rename = (/** @type {School} */ { id, name: was }) =>
    ask({
      title: t("Rename"),
      label: t("Name of the school"),
      yes: t("Save"),
      was,
      save: (/** @type {string} */ name) => api("PATCH", `/api/schools/${id}`, { name }).then(loadAgain),
    });
  const invite = (/** @type {School} */ school) =>
    ask({
      title: t("Invite an admin of {school}", { school: schoolName(school) }),
      note: t("They see all of this school and no other, and invite its teachers."),
      label: t("Their name"),
      yes: t("Make the link"),
      save: async (/** @type {string} */ name) => {
        const to = { name, role: "admin", school: school.id };
        const issued = await api("POST", "/api/teachers", to);
        setDialog(html`<${IssuedLink} to=${to} issued=${issued} onClose=${onClose} />`);
        reload();
      },
    });
  const remove = (/** @type {School} */ { id, name }) =>
    setDialog(
      html`<${Confirm}
        title=${name}
        yes=${t("Remove")}
        onYes=${() => request.run(() => api("DELETE", `/api/schools/${id}`).then(loadAgain))}
        onClose=${onClose}
        >${t("A school can be removed only while it is empty.")}<//
      >`,
    );

  const row = (/** @type {School} */ school) => {
    const which = html`<span class="unseen"> ${schoolName(school)}</span>`;
    const mayGo = school.id !== pageData.first && !school.teachers && !school.classes;
    return html`<li key=${school.id}>
      <span>
        <b><bdi>${schoolName(school)}</bdi></b>
        ${schoolHere && schoolHere.id === school.id && html` <span class="role role-owner">${t("You are here")}</span>`}
        <small>${adminsOf(school)}</small>
        <small>${figures(school)}</small>
      </span>
      <span class="buttons">
        ${!school.admins.length && html`<button onClick=${() => invite(school)}>${t("Invite its admin")}${which}</button>`}
        ${mayGo && html`<button class="quiet" onClick=${() => remove(school)}>${t("Remove")}${which}</button>`}
        <button class="quiet" onClick=${() => rename(school)}>${t("Rename")}${which}</button>
        <a class="button" href="/teacher/school?school=${school.id}">${t("Work here")}${which}</a>
      </span>
    </li>`;
  };
  const sum = (/** @type {"teachers" | "classes" | "pupils" | "games"} */ key) =>
    schools.reduce((total, school) => total + school[key], 0);
  const all = {
    teachers: sum("teachers"),
    classes: sum("classes"),
    pupils: sum("pupils"),
    games: sum("games"),
  };
  return html`<h1>${t("All schools")}</h1>
    <section class="panel">
      <p>
        ${t("Each school’s admins see only their own school. You work in one school at a time: its classes and teachers are listed, and what you add goes into it.")}
      </p>
      ${schools.length > 1 && html`<p><b>${figures(all)}</b></p>`}
      <p class="buttons"><button class="primary" onClick=${add}>${t("Add a school")}</button></p>
      <${Problem} error=${error || request.error} />
      <ul class="rows members">
        ${schools.map(row)}
      </ul>
    </section>
    ${dialog}`;
}

mount(html`<${Schools} />`);
