/** One assignment's link, QR code and results. */

import { CLASSES, NobodyNamed } from "../learn/choices.js";
import { Results } from "../learn/results.js";
import { api, leaveFor, useRequest } from "../lib/api.js";
import { html, pageData, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Confirm, Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { QrCode, useAddress } from "../teacher/address.js";

const { code, title, closed, pupil } = pageData;
const setFor = CLASSES.find(({ id }) => id === pageData.class);
const PATH = `/api/assignments/${code}`;

/** Folded away, because the QR code goes on the projector, where no pupil's results belong. */
function FoldedResults() {
  const [open, setOpen] = useState(new URLSearchParams(location.search).has("results"));
  return html`<details
    class="panel practice-results screen-only"
    open=${open}
    onToggle=${(/** @type {any} */ event) => setOpen(event.currentTarget.open)}
  >
    <summary>${t("Results")}</summary>
    ${open && html`<${Results} code=${code} />`}
  </details>`;
}

function Assignment() {
  const { origin, reachable } = useAddress();
  const request = useRequest();
  const [deleting, setDeleting] = useState(false);
  const url = `${origin}/practice/${code}`;
  const toggle = () =>
    request.run(() => api("PATCH", PATH, { closed: !closed }).then(() => location.reload()));
  const drop = () => request.run(() => api("DELETE", PATH).then(() => leaveFor("/teacher/course/practice")));
  return html`<h1>${title}${setFor && html` · <bdi>${setFor.name}</bdi>`}</h1>
    <section class="panel invite">
      ${origin && !closed && html`<${QrCode} url=${url} />`}
      <div>
        ${
          closed
            ? html`<h2>${t("Closed")}</h2>`
            : html`<h2>${t("Scan to practise")}</h2>
                ${pupil && html`<p><b>${t("Only for {name}", { name: pupil.name })}</b></p>`}
                ${origin && html`<p class="link"><a href=${url}>${url}</a></p>`}
                <p>${t("Or type this code where you join a game:")}</p>
                <p class="practice-code">${code.slice(0, 4)} ${code.slice(4)}</p>
                <p class="note">
                  ${reachable ? t("The link works while Class24 is running, on tablets that can reach it.") : t("No tablet can reach this computer now. Join the class Wi-Fi.")}
                </p>`
        }
        <${Problem} error=${request.error} />
        <p class="buttons">
          ${!closed && html`<button onClick=${() => print()}>${t("Print")}</button>`}
          <button onClick=${toggle}>${closed ? t("Open it again") : t("Close this practice")}</button>
          <button class="quiet" onClick=${() => setDeleting(true)}>${t("Erase")}</button>
        </p>
      </div>
    </section>
    ${pageData.pupils ? html`<${FoldedResults} />` : html`<section class="panel screen-only"><${NobodyNamed} classId=${pageData.class} /></section>`}
    ${deleting && html`<${Confirm} title=${title} yes=${t("Erase")} onYes=${drop} onClose=${() => setDeleting(false)}>${t("Its link stops working, and its results are erased.")}<//>`}`;
}

document.title = title;
mount(html`<${Assignment} />`);
