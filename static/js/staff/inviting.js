/** Making a teacher's link, and passing it on. */

import { api } from "../lib/api.js";
import { classLabel } from "../lib/staff.js";
import { html, useRef, useState } from "../lib/ui.js";
import { plural, t, when } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Dialog } from "../parts/dialog.js";
import { FormDialog, TextField } from "../parts/form.js";
import { QrCode, useAddress } from "../teacher/address.js";
import { Ticks } from "./fields.js";

/** @typedef {{name: string, role: string}} Somebody */
/** @typedef {{invitation: string, key: string, expires_at: string}} Issued */
/** @typedef {{onIssued: (to: Somebody, issued: Issued) => void, onClose: () => void}} Issuing */

/** @param {{value: number, onChoose: (days: number) => void}} props */
function Days({ value, onChoose }) {
  const options = [1, 2, 3, 7, 14, 30].map((n) => [n, plural("{n} day", "{n} days", { n })]);
  return html`<${Choice}
    label=${t("The link works for")}
    value=${value}
    options=${options}
    onChoose=${onChoose}
  />`;
}

/** @param {Issuing & {cover: boolean, classes: {id: number, name: string}[]}} props */
export function Invite({ cover, classes, onIssued, onClose }) {
  const [name, setName] = useState("");
  const [role, setRole] = useState(cover ? "cover" : "teacher");
  const [ticked, setTicked] = useState(/** @type {number[]} */ ([]));
  const [days, setDays] = useState(1);
  const invite = async () => {
    if (cover && classes.length && !ticked.length)
      throw new Error(t("Tick the classes that they will take."));
    onIssued({ name, role }, await api("POST", "/api/teachers", { name, role, classes: ticked, days }));
  };
  const roles = [
    ["teacher", t("Teacher: sees their own classes")],
    ["admin", t("Admin: sees the whole school")],
  ];
  return html`<${FormDialog}
    title=${cover ? t("Make a cover link") : t("Invite a teacher")}
    action=${t("Make the link")}
    onSave=${invite}
    onClose=${onClose}
  >
    ${cover && html`<p>${t("A cover teacher can run games and lessons. They read no report or diary, and erase nothing.")}</p>`}
    <${TextField} label=${t("Their name")} value=${name} onType=${setName} longest=${60} required autofocus />
    ${cover ? html`<${Days} value=${days} onChoose=${setDays} />` : html`<${Choice} label=${t("Role")} value=${role} options=${roles} onChoose=${setRole} />`}
    ${classes.length > 0 && html`<${Ticks} label=${cover ? t("Classes") : t("Classes that they also teach")} options=${classes.map((each) => [each.id, classLabel(each)])} ticked=${ticked} onChange=${setTicked} />`}
  <//>`;
}

/** @param {Issuing & {to: Somebody & {id: number}}} props */
export function InviteAgain({ to, onIssued, onClose }) {
  const [days, setDays] = useState(1);
  const issue = async () => onIssued(to, await api("POST", `/api/teachers/${to.id}/invitation`, { days }));
  return html`<${FormDialog}
    title=${t("A new link for {name}", { name: to.name })}
    action=${t("Make the link")}
    onSave=${issue}
    onClose=${onClose}
  >
    <p>
      ${t("They are signed out everywhere, and their old link and any password stop working. They keep their classes.")}
    </p>
    ${to.role === "cover" && html`<${Days} value=${days} onChoose=${setDays} />`}
  <//>`;
}

/** The clipboard's own interface is missing over plain HTTP. @param {{label: string, text: string}} props */
function Copied({ label, text }) {
  const field = useRef(/** @type {any} */ (null));
  const [copied, setCopied] = useState(false);
  const copy = () => {
    field.current.focus();
    field.current.setSelectionRange(0, text.length);
    setCopied(document.execCommand("copy"));
  };
  return html`<div class="copied">
    <input readonly aria-label=${label} value=${text} ref=${field} />
    <button onClick=${copy}>${copied ? t("Copied") : t("Copy")}</button>
  </div>`;
}

/** @param {{to: Somebody, issued: Issued, onClose: () => void}} props */
export function IssuedLink({ to, issued, onClose }) {
  const { reachable } = useAddress();
  const until = { when: when(issued.expires_at) };
  return html`<${Dialog} title=${t("The link for {name}", { name: to.name })} onClose=${onClose}>
    <div class="stack issued">
      <p>
        ${to.role === "cover" ? t("It needs no password, and works until {when}. Keep it from pupils.", until) : t("They open it and choose a password. It works once, until {when}.", until)}
      </p>
      <p><b>${t("Send it now, or let them scan it. It is not shown again.")}</b></p>
      <${Copied} label=${t("Link")} text=${issued.invitation} />
      <${QrCode} url=${issued.invitation} />
      ${!reachable && html`<p class="problem">${t("No other computer can reach Class24 just now, so this link works only on this one.")}</p>`}
      <details>
        <summary>${t("Their key, for scripts")}</summary>
        <${Copied} label=${t("Their key, for scripts")} text=${issued.key} />
      </details>
      <p><button class="primary" onClick=${onClose}>${t("Done")}</button></p>
    </div>
  <//>`;
}
