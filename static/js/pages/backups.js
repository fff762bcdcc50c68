/** The server's backups: taking one, downloading one, and going back to one. */

import { announce } from "../lib/announce.js";
import { api, useFetched, useRequest } from "../lib/api.js";
import { html, pageData, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Confirm, Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

/** @typedef {{name: string, when: string, kind: string, own: boolean, bytes: number}} Backup */

const PATH = "/api/backups";
const pathOf = (/** @type {Backup} */ { name }) => `${PATH}/${encodeURIComponent(name)}`;

/** @param {Backup} backup */
function whyTaken({ kind, name }) {
  if (kind.startsWith("before-upgrade")) return t("Before an upgrade");
  /** @type {Record<string, string>} */
  const reasons = {
    daily: t("Daily"),
    "by-hand": t("Taken by hand"),
    "new-year": t("Before a new school year"),
    "before-going-back": t("Before going back"),
    backup: t("Taken in a terminal"),
    damaged: t("The damaged file, before going back"),
  };
  return reasons[kind] || name;
}

/** @param {{backup: Backup, busy: boolean, onAsk: (what: string) => void}} props */
function Row({ backup, busy, onAsk }) {
  const size = t("{n} MB", { n: Math.ceil(backup.bytes / 1e5) / 10 });
  return html`<li>
    <div>
      <b>${backup.when}</b>
      <small>${whyTaken(backup)} · ${size}</small>
      ${!backup.own && html`<small>${t("Stays until you erase it, and may hold names that have since been erased.")}</small>`}
    </div>
    ${
      pageData.owner &&
      html`<p class="buttons">
        <a class="button" href=${pathOf(backup)} download>${t("Download")}</a>
        <button disabled=${busy} onClick=${() => onAsk("go back")}>${t("Go back to this")}</button>
        <button disabled=${busy} onClick=${() => onAsk("delete")}>${t("Erase")}</button>
      </p>`
    }
  </li>`;
}

/** @param {{to: Backup, onStay: () => void}} props */
function GoingBack({ to, onStay }) {
  return html`<section class="panel stack going-back" role="status">
    <h2>${t("At its next start, Class24 will go back to {when}", { when: to.when })}</h2>
    <p>
      ${t("Nothing has changed yet. When no class is playing, quit Class24 or close its window, and start it again. On a school server, ask whoever runs it to restart it. If it is not started again within a day, it does not go back.")}
    </p>
    ${pageData.owner && html`<p><button onClick=${onStay}>${t("Do not go back")}</button></p>`}
  </section>`;
}

/** @param {{folder: string}} props */
function HowToGoBack({ folder }) {
  return html`<section class="panel">
    <h2>${t("How to go back to a backup")}</h2>
    <ol class="readings">
      <li>
        ${t("If it is one that you downloaded, copy it into this folder on the computer that runs Class24, and load this page again:")}
        ${" "}<b class="backup-folder" translate="no">${folder}</b>
      </li>
      <li>${t("Press “Go back to this” beside it.")}</li>
      <li>
        ${t("Start Class24 again. It first takes a backup of everything as it is, so you can change your mind.")}
      </li>
    </ol>
  </section>`;
}

function Backups() {
  const { data, error, reload } = useFetched(PATH);
  const request = useRequest();
  const [asking, setAsking] = useState(/** @type {{what: string, backup: Backup} | null} */ (null));
  const [taking, setTaking] = useState(false);
  const [replacing, setReplacing] = useState(false);
  if (!data) return html`<${Problem} error=${error} />`;

  const thenReload = (/** @type {() => Promise<unknown>} */ work) =>
    request.run(async () => {
      try {
        await work();
      } finally {
        await reload();
      }
    });
  const send = (/** @type {string} */ method, /** @type {string} */ path) =>
    thenReload(() => api(method, path)).then(() => scrollTo(0, 0));
  const take = async () => {
    setTaking(true);
    await thenReload(() => api("POST", PATH).then(() => announce(t("The backup is saved."))));
    setTaking(false);
  };
  const close = () => setAsking(null);
  const { backups, kept, failure, going_back_to: goingTo, went_back_to: wentTo } = data;
  const failed = failure && `${failure.when} · ${failure.message}`;
  return html`<h1>${t("Backups")}</h1>
    <${Problem} error=${failure && request.error === failure.message ? "" : request.error || error} />
    <${Problem}
      error=${data.did_not_go_back && t("Class24 did not go back, and nothing was changed. {why}", { why: data.did_not_go_back })}
    />
    ${
      failure &&
      html`<p class="problem" role="alert">
        ${failed}<br />${t("The earlier backups are as they were. If the disk is full, make room on it, and try again.")}
      </p>`
    }
    ${goingTo && html`<${GoingBack} to=${goingTo} onStay=${() => send("DELETE", "/api/going-back")} />`}
    ${!goingTo && wentTo && html`<p class="panel going-back" role="status">${t("Class24 has gone back to {when}.", { when: wentTo.when })}</p>`}
    <section class="panel stack">
      <p>
        ${t("Class24 takes a backup on each day that it is used, and keeps the last {daily}. Of each other kind it keeps the last {others}.", kept)}
      </p>
      <p>
        ${t("They are on the same disk as Class24, so download one now and then, and keep it somewhere else. It holds every pupil’s name and work.")}
      </p>
      <p>${t("What has been erased stays in the backups taken before then, until they go.")}</p>
      ${
        pageData.owner
          ? html`<p class="buttons">
              <button class="primary" disabled=${request.busy} onClick=${take}>
                ${taking ? t("Taking a backup…") : t("Take a backup now")}
              </button>
              ${backups.some((/** @type {Backup} */ each) => each.own) && html`<button disabled=${request.busy} onClick=${() => setReplacing(true)}>${t("Replace them with a fresh one")}</button>`}
            </p>`
          : html`<p><b>${t("Only the owner of this server can take, download or go back to one.")}</b></p>`
      }
      ${!backups.length && html`<p>${t("There is no backup yet. The first is taken within ten minutes of adding a class or opening a room.")}</p>`}
      <ul class="rows">
        ${backups.map((/** @type {Backup} */ backup) => html`<${Row} key=${backup.name} backup=${backup} busy=${request.busy} onAsk=${(/** @type {string} */ what) => setAsking({ what, backup })} />`)}
      </ul>
    </section>
    ${
      replacing &&
      html`<${Confirm}
        title=${t("Replace the backups?")}
        yes=${t("Replace them with a fresh one")}
        onYes=${() => thenReload(() => api("POST", PATH, { replace: true }))}
        onClose=${() => setReplacing(false)}
      >
        ${t("The fresh one holds nothing that has been erased. You can then no longer go back to an earlier day.")}
      <//>`
    }
    ${pageData.owner && html`<${HowToGoBack} folder=${data.folder} />`}
    ${
      asking &&
      (asking.what === "delete"
        ? html`<${Confirm}
            title=${t("Erase the backup of {when}?", { when: asking.backup.when })}
            yes=${t("Erase")}
            onYes=${() => send("DELETE", pathOf(asking.backup))}
            onClose=${close}
          >
            ${t("Only this copy is erased. Your classes and games stay as they are.")}
          <//>`
        : html`<${Confirm}
            title=${t("Go back to {when}?", { when: asking.backup.when })}
            yes=${t("Go back at the next start")}
            onYes=${() => send("POST", `${pathOf(asking.backup)}/go-back`)}
            onClose=${close}
          >
            ${t("The whole school will be as it was then: every class, game and level. Passwords and sign-in cards stay as they are now. Teachers who were invited since then must be invited again.")}
            ${" "}<b>${t("Pupils who have been erased since then come back: erase them again.")}</b>
          <//>`)
    }`;
}

function InADistrict() {
  return html`<h1>${t("Backups")}</h1>
    <section class="panel stack">
      <p><b>${t("Class24 takes no backups of a district’s database. Ask whoever runs your servers.")}</b></p>
      <p>
        ${t("Class24 cannot see whether they take any. Going back to one takes every school in the district back.")}
      </p>
      <p>
        ${t("What you erase is gone from Class24 at once. It stays in the database’s files until they are rewritten, and in its copies and backups until those are erased.")}
      </p>
    </section>`;
}

mount(html`<${pageData.district ? InADistrict : Backups} />`);
