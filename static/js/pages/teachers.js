/** The school's teachers: inviting them, giving them classes, and removing them. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { namesOf, t, when } from "../lib/words.js";
import { Confirm, Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { ChooseTeachers } from "../staff/class-teachers.js";
import { Invite, InviteAgain, IssuedLink } from "../staff/inviting.js";

/** @import { Markup } from "../lib/types.js" */
/** @import { Issued, Somebody } from "../staff/inviting.js" */
/** @typedef {{id: number, name: string}} Named */
/** @typedef {Named & {role: string, you: boolean, state: string, expires_at: string | null, classes: Named[]}} Member */

/** @param {Member} member */
function stateOf({ state, expires_at }) {
  if (state === "expired") return t("Their link has run out");
  if (state === "invited") return t("Invited, with no password yet");
  return expires_at && t("Until {when}", { when: when(expires_at) });
}

/** @param {{member: Member, children: Markup}} props */
function Row({ member, children }) {
  const roles = /** @type {Record<string, string>} */ ({
    owner: t("Owner"),
    admin: t("Admin"),
    teacher: t("Class teacher"),
    cover: t("Cover"),
  });
  const about = [member.you && t("You"), namesOf(member.classes) || t("No classes"), stateOf(member)];
  return html`<li>
    <span>
      <b><bdi>${member.name}</bdi></b> <span class="role role-${member.role}">${roles[member.role]}</span>
      <small>${about.filter(Boolean).join(" · ")}</small>
    </span>
    ${children}
  </li>`;
}

/** Those with no teacher come first. @param {{classes: Named[], members: Member[], onChoose: (of: Named) => void}} props */
function WhoTeaches({ classes, members, onChoose }) {
  const teachersOf = (/** @type {Named} */ of) =>
    members.filter((member) => member.role !== "cover" && member.classes.some(({ id }) => id === of.id));
  const loose = classes.filter((of) => !teachersOf(of).length);
  return html`<section class="panel">
    <h2>${t("Who teaches each class")}</h2>
    <ul class="rows">
      ${[...loose, ...classes.filter((of) => !loose.includes(of))].map(
        (of) =>
          html`<li key=${of.id}>
            <span>
              <b><bdi>${of.name}</bdi></b>
              <small>${namesOf(teachersOf(of)) || t("No teacher")}</small>
            </span>
            <button class=${loose.includes(of) ? "primary" : "quiet"} onClick=${() => onChoose(of)}>
              ${t("Share or hand on")}
            </button>
          </li>`,
      )}
    </ul>
  </section>`;
}

function Teachers() {
  const { data, error, reload } = useFetched("/api/teachers");
  const listed = useFetched("/api/classes");
  const me = useFetched("/api/me").data;
  const request = useRequest();
  const [dialog, setDialog] = useState(/** @type {Markup} */ (null));
  if (!data || !listed.data) return html`<${Problem} error=${error || listed.error} />`;
  /** @type {Member[]} */
  const members = data.teachers;
  const { classes } = listed.data;
  const refresh = () => Promise.all([reload(), listed.reload()]);
  const onClose = () => setDialog(null);
  const onIssued = (/** @type {Somebody} */ to, /** @type {Issued} */ issued) => {
    // With the first teacher, the bar gains a name and a way to sign out.
    const done = members.length > 1 ? onClose : () => location.reload();
    setDialog(html`<${IssuedLink} to=${to} issued=${issued} onClose=${done} />`);
    refresh();
  };
  const open = (/** @type {Function} */ Form, /** @type {object} */ props) =>
    setDialog(html`<${Form} onIssued=${onIssued} onClose=${onClose} ...${props} />`);
  const confirm = (
    /** @type {Member} */ { id, name },
    /** @type {string[]} */ [yes, what],
    /** @type {string} */ role = "",
  ) => {
    const send = () => api(role ? "PATCH" : "DELETE", `/api/teachers/${id}`, { role }).then(refresh);
    open(Confirm, { title: name, yes, children: what, onYes: () => request.run(send) });
  };
  const remove = [
    t("Remove"),
    t("They are signed out everywhere at once. Their classes, games and sets stay, for an admin to hand on."),
  ];
  const promote = [
    t("Make an admin"),
    t("An admin sees every class, report and diary, and can invite and remove teachers."),
  ];
  const demote = [t("Make a teacher"), t("They will see only their own classes.")];
  const actions = (/** @type {Member} */ member) =>
    html`<span>
      ${member.role === "teacher" && html`<button class="quiet" onClick=${() => confirm(member, promote, "admin")}>${promote[0]}</button>`}
      ${member.role === "admin" && html`<button class="quiet" onClick=${() => confirm(member, demote, "teacher")}>${demote[0]}</button>`}
      <button class="quiet" onClick=${() => open(InviteAgain, { to: member })}>${t("New link")}</button>
      <button class="quiet" onClick=${() => confirm(member, remove)}>${remove[0]}</button>
    </span>`;
  const own = html`<a class="button" href="/teacher/account"
    >${me && me.has_password ? t("Your name and password") : t("Choose a name and password")}</a
  >`;

  return html`<h1>${t("Teachers")}</h1>
    <section class="panel">
      <p>
        ${members.length > 1 ? t("Each teacher sees only their own classes. The owner and admins see the whole school.") : t("Only you use this Class24, so you need no account. To share it with colleagues, invite them: each then sees only their own classes.")}
      </p>
      <p class="buttons">
        <button class="primary" onClick=${() => open(Invite, { cover: false, classes })}>
          ${t("Invite a teacher")}
        </button>
        <button onClick=${() => open(Invite, { cover: true, classes })}>${t("Make a cover link")}</button>
      </p>
      ${
        members.length > 1 &&
        html`<ul class="rows members">
          ${members.map((member) => html`<${Row} key=${member.id} member=${member}>${member.you ? own : member.role !== "owner" && actions(member)}<//>`)}
        </ul>`
      }
      <${Problem} error=${error || request.error} />
    </section>
    ${classes.length > 0 && (members.length > 1 || classes.some((/** @type {any} */ of) => of.taught_by)) && html`<${WhoTeaches} classes=${classes} members=${members} onChoose=${(/** @type {Named} */ of) => open(ChooseTeachers, { of, onSaved: () => refresh().then(onClose) })} />`}
    ${dialog}`;
}

mount(html`<${Teachers} />`);
