/**
 * Pupils who are asking to come in, or for their seat back. A name that the teacher has yet to allow is
 * never put on the projector's page: a number stands for it there, as on the pupil's tablet.
 */

import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Naming } from "./naming.js";

/** @import { Hosting, Overview } from "../lib/types.js" */

/** @param {Hosting & {request: Overview["waiting"][number], inPublic: boolean}} props */
function Request({ send, request, inPublic }) {
  const { seat, player, number, returning, flagged } = request;
  const [naming, setNaming] = useState(false);
  const name = inPublic && !returning ? "" : request.name;
  const letIn = () => send({ type: "approve", seat });
  const letInAs = (/** @type {string | undefined} */ given) =>
    send({ type: "rename", player, name: given }).then((reply) => (reply.ok ? letIn() : reply));

  let note = "";
  if (returning)
    note = request.still_online
      ? t("wants this seat, but its tablet is still in use")
      : t("wants their seat on another tablet");
  else if (flagged)
    note = inPublic ? t("Read this name first, or give another.") : t("The word list flagged this name.");
  return html`<li class="request">
    <p class="asker">
      <b class="request-number">${number}</b>
      <span
        ><b><bdi>${name}</bdi></b
        ><small class=${flagged && "flagged"}>${note}</small></span
      >
    </p>
    <p class="buttons">
      <button class=${!flagged && "primary"} onClick=${letIn}>${t("Let in")}</button>
      <button onClick=${() => send({ type: "decline", seat })}>${t("Refuse")}</button>
      ${!returning && html`<button aria-expanded=${naming} onClick=${() => setNaming(!naming)}>${t("Give a name")}</button>`}
    </p>
    ${naming && html`<${Naming} name=${name} action=${t("Let in with this name")} onName=${letInAs} />`}
  </li>`;
}

/** @param {Hosting & {inPublic: boolean}} props */
export function Requests({ view, send, inPublic }) {
  const unflagged = view.waiting.filter(({ flagged }) => !flagged);
  const letAllIn = () => unflagged.forEach(({ seat }) => send({ type: "approve", seat }));
  return html`<div class="stack">
    ${
      unflagged.length > 1 &&
      html`<button onClick=${letAllIn}>
        ${unflagged.length < view.waiting.length ? t("Let in all but the marked ones") : t("Let them all in")}
      </button>`
    }
    ${
      inPublic &&
      view.waiting.some(({ returning }) => !returning) &&
      html`<p>
        ${t("New names stay off the big screen. Each tablet shows its number, and the remote shows the names.")}
        ${" "}<a href="/rooms/${view.room.code}/remote" target="_blank"
          >${t("Open the remote in another window")}</a
        >
      </p>`
    }
    <ul class="stack">
      ${view.waiting.map((request) => html`<${Request} key=${request.seat} view=${view} send=${send} request=${request} inPublic=${inPublic} />`)}
    </ul>
  </div>`;
}
