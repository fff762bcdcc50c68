/** One class: its pupils in their usual teams, and the guests who have played with it. */

import { Erase } from "../desk/erase.js";
import { Keycards } from "../desk/keycards.js";
import { ListImport } from "../desk/list-import.js";
import { ClassLeavers, erasingNote } from "../desk/moving.js";
import { EditPupil, EnrolGuest } from "../desk/pupil-dialogs.js";
import { ClassAge } from "../desk/support.js";
import { announce } from "../lib/announce.js";
import { api, leaveFor, useFetched, useRequest } from "../lib/api.js";
import { hasAccounts } from "../lib/staff.js";
import { store } from "../lib/stored.js";
import { html, pageData, submitting, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice, numbers } from "../parts/choice.js";
import { Dialog, Problem } from "../parts/dialog.js";
import { FormDialog, TextField } from "../parts/form.js";
import { mount } from "../parts/mount.js";
import { teamColours } from "../parts/team-colours.js";
import { TeamSymbol } from "../parts/team.js";
import { ClassTeachers } from "../staff/class-teachers.js";

/** @import { Markup } from "../lib/types.js" */
/** @import { Props, Pupil, SchoolClass } from "../desk/pupil-dialogs.js" */

const PATH = `/api/classes/${pageData.id}`;
const MOST_TEAMS = 8;

/** @param {Props} props */
function Rename({ of, onDone, onClose }) {
  const [name, setName] = useState(of.name);
  const save = () => api("PATCH", PATH, { name }).then(onDone);
  return html`<${FormDialog} title=${t("Rename")} onSave=${save} onClose=${onClose}>
    <${TextField} label=${t("The class’s name")} value=${name} onType=${setName} longest=${60} required />
  <//>`;
}

/** @param {Props} props */
function MakeTeams({ of, onDone, onClose }) {
  const [count, setCount] = useState(of.teams.length > 1 ? Math.min(of.teams.length, MOST_TEAMS) : 4);
  const options = [[0, t("No teams")], ...numbers(2, 3, 4, 5, 6, 7, 8)];
  const make = () => api("POST", `${PATH}/teams`, { count }).then(onDone);
  return html`<${FormDialog} title=${t("Balance teams")} onSave=${make} onClose=${onClose}>
    <p>
      ${t("Pupils are shared out by their past results, so that the teams are evenly matched. These replace the usual teams.")}
    </p>
    <${Choice} label=${t("Teams")} value=${count} options=${options} onChoose=${setCount} />
  <//>`;
}

/** @param {{onAdded: () => void}} props */
function AddOne({ onAdded }) {
  const request = useRequest();
  const [name, setName] = useState("");
  const add = async () => {
    await api("POST", `${PATH}/pupils`, { pupils: [{ name }], namesakes: true });
    announce(t("Added: {name}", { name }));
    // The teacher may have begun the next name meanwhile.
    setName((/** @type {string} */ typed) => (typed.startsWith(name) ? typed.slice(name.length) : typed));
    onAdded();
  };
  return html`<form class="add-one" onSubmit=${submitting(() => request.run(add))}>
      <${TextField} label=${t("A new pupil")} value=${name} onType=${setName} longest=${80} required />
      <button>${t("Add")}</button>
    </form>
    <${Problem} error=${request.error} />`;
}

/** @param {{of: SchoolClass, onPupil: (pupil: Pupil) => void}} props */
function Pupils({ of, onPupil }) {
  const playable = of.teams.length > 1 && of.teams.length <= MOST_TEAMS;
  const colours = teamColours(of.teams.map(({ name }) => name));
  const groups = [
    ...of.teams.map(({ name, title }, at) => ({
      name,
      title,
      team: playable ? at + 1 : 0,
      colour: playable ? colours[at] : 0,
    })),
    { name: null, title: of.teams.length ? t("No team") : t("Pupils"), team: 0, colour: 0 },
  ];
  return html`${groups.map(({ name, title, team, colour }) => {
    const members = of.pupils.filter((pupil) => pupil.team === name);
    return (
      members.length > 0 &&
      html`<section class="usual-team team-${colour}" key=${name}>
        <h2><${TeamSymbol} team=${team} /> <bdi>${title}</bdi> <small>${members.length}</small></h2>
        <ul class="name-chips">
          ${members.map(
            (pupil) =>
              html`<li key=${pupil.id}>
                <button onClick=${() => onPupil(pupil)}><bdi>${pupil.shown}</bdi></button>
              </li>`,
          )}
        </ul>
      </section>`
    );
  })}
  ${of.teams.length > 0 && !playable && html`<p class="note">${t("A game has two to eight teams, so it will not use these.")}</p>`}`;
}

function ClassPage() {
  const { data, error, reload } = useFetched(PATH);
  const [dialog, setDialog] = useState(/** @type {Markup} */ (null));
  if (!data) return html`<${Problem} error=${error} />`;
  /** @type {SchoolClass} */
  const of = data;
  const onClose = () => setDialog(null);
  const onDone = () => reload().then(onClose);
  const open = (/** @type {Function} */ Form, more = {}) =>
    setDialog(html`<${Form} of=${of} onDone=${onDone} onClose=${onClose} ...${more} />`);
  const addList = () =>
    setDialog(
      html`<${Dialog} title=${t("Add from a list")} onClose=${onClose} wide>
        <${ListImport}
          action=${t("Save")}
          to=${of}
          onSave=${(/** @type {object[]} */ pupils) => api("POST", `${PATH}/pupils`, { pupils, update_teams: true }).then(onDone)}
        >
          <p>${t("Pupils who are already in the class are not added twice.")}</p>
        <//>
      <//>`,
    );
  const erase = () =>
    setDialog(
      html`<${Erase}
        title=${t("Erase {name}", { name: of.name })}
        path=${PATH}
        onErased=${() => leaveFor("/teacher/classes")}
        onClose=${onClose}
      >
        ${t("The class is erased with all its pupils ({pupils}), its games ({games}), their diaries and their practice.", { pupils: of.pupils.length, games: of.games })}
        ${erasingNote(of)}
      <//>`,
    );

  return html`<header class="page-head">
      <div>
        <h1><bdi>${of.name}</bdi></h1>
        <p>${t("Pupils: {n}", { n: of.pupils.length })} · ${t("Games: {n}", { n: of.games })}</p>
      </div>
      <div class="buttons">
        <a class="button primary" href="/teacher" onClick=${() => store("class", of.id)}
          >${t("Play with this class")}</a
        >
        <a class="button" href="/teacher/course/practice?class=${of.id}">${t("Practice and homework")}</a>
        <a class="button" href="/teacher/reports/classes/${of.id}">${t("Report")}</a>
      </div>
    </header>
    <${Problem} error=${error} />
    <div class="panel">
      ${of.pupils.length > 0 && html`<p class="note">${t("Tap a name to set that pupil’s support, or to rename, move, merge or erase them.")}</p>`}
      ${of.pupils.some(({ label }) => /^\d$/.test(label || "")) && html`<p class="note"><b>${t("Some pupils share a name, so they are numbered. Give each a label that they will know, such as an initial.")}</b></p>`}
      <${Pupils} of=${of} onPupil=${(/** @type {Pupil} */ pupil) => open(EditPupil, { pupil })} />
      <${AddOne} onAdded=${reload} />
      <p class="buttons">
        <button onClick=${addList}>${t("Add from a list")}</button>
        ${of.pupils.length > 1 && html`<button onClick=${() => open(MakeTeams)}>${t("Balance teams")}</button>`}
      </p>
    </div>
    <section class="panel">
      <h2>${t("Every pupil at their own level")}</h2>
      <${ClassAge} of=${of} onSaved=${reload} />
    </section>
    ${of.pupils.length > 0 && html`<${Keycards} key=${of.pupils.map(({ id, shown }) => id + shown).join()} classId=${of.id} />`}
    ${
      of.guests.length > 0 &&
      html`<section class="panel">
        <h2>${t("Guests")}</h2>
        <p class="note">
          ${t("They typed a name, so the class’s reports leave them out. Tap one to say who it was.")}
        </p>
        <ul class="name-chips team-0">
          ${of.guests.map(
            (name) =>
              html`<li key=${name}>
                <button onClick=${() => open(EnrolGuest, { name })}><bdi>${name}</bdi></button>
              </li>`,
          )}
        </ul>
      </section>`
    }
    <${ClassLeavers} leavers=${of.leavers} onChanged=${reload} />
    ${hasAccounts && html`<${ClassTeachers} of=${of} />`}
    <p class="buttons">
      <button onClick=${() => open(Rename)}>${t("Rename the class")}</button>
      <button class="danger" onClick=${erase}>${t("Erase the class")}</button>
    </p>
    ${dialog}`;
}

mount(html`<${ClassPage} />`);
