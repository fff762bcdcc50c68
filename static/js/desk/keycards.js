/** A class's cards: printing them, replacing a lost one, and requiring them. */

import { api, leaveFor, useFetched, useRequest } from "../lib/api.js";
import { recall } from "../lib/stored.js";
import { html, useState } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Tick } from "../parts/choice.js";
import { Confirm, Dialog, Problem } from "../parts/dialog.js";

/** @typedef {{id: number, name: string, code: string | null}} Holder */

/** With the address that the teacher has chosen for the projector. @param {string} path */
const printed = (path) => `${path}?origin=${encodeURIComponent(recall("origin", ""))}`;

/** @param {{pupils: Holder[], onClose: () => void}} props */
function OnePupil({ pupils, onClose }) {
  const [lost, setLost] = useState(/** @type {Holder | null} */ (null));
  const request = useRequest();
  const replace = (/** @type {Holder} */ { id }) =>
    request.run(() =>
      api("POST", `/api/pupils/${id}/card`).then(() => leaveFor(printed(`/teacher/pupils/${id}/card`))),
    );
  if (lost)
    return html`<${Confirm}
      title=${t("Replace the sign-in card of {name}", { name: lost.name })}
      yes=${t("Replace it")}
      onYes=${() => replace(lost)}
      onClose=${() => setLost(null)}
    >
      ${t("The old sign-in card stops at once, also where it is signed in. Their level, stars and work stay.")}
    <//>`;
  return html`<${Dialog} title=${t("One pupil’s sign-in card")} onClose=${onClose} wide>
    <${Problem} error=${request.error} />
    <ul class="rows">
      ${pupils.map(
        (pupil) =>
          html`<li key=${pupil.id}>
            <span
              ><b><bdi>${pupil.name}</bdi></b></span
            >
            <a class="button" href=${printed(`/teacher/pupils/${pupil.id}/card`)}>${t("Show or print")}</a>
            ${pupil.code && html`<button onClick=${() => setLost(pupil)}>${t("Lost: replace it")}</button>`}
          </li>`,
      )}
    </ul>
  <//>`;
}

/** Give it a `key` that changes with the class's pupils. @param {{classId: number}} props */
export function Keycards({ classId }) {
  const path = `/api/classes/${classId}/cards`;
  const { data, error, reload } = useFetched(path);
  const [choosing, setChoosing] = useState(false);
  const request = useRequest();
  if (!data) return html`<${Problem} error=${error} />`;
  /** @type {Holder[]} */
  const pupils = data.pupils;
  const without = pupils.filter(({ code }) => !code).length;
  const require = () => request.run(() => api("PATCH", path, { required: !data.required }).then(reload));
  return html`<section class="panel">
    <h2>${t("Sign-in cards")}</h2>
    <p class="note">
      ${t("A sign-in card opens a pupil’s own page: their level, badges, homework and your open room. Printing again keeps the same codes.")}
    </p>
    <p class="buttons">
      <a class="button" href=${printed(`/teacher/classes/${classId}/cards`)}
        >${t("Print the sign-in cards")}</a
      >
      <button onClick=${() => setChoosing(true)}>${t("One pupil’s sign-in card")}</button>
    </p>
    <${Tick} checked=${data.required !== request.busy} onChange=${require}>
      <b>${t("Require sign-in cards in this class")}</b>
    <//>
    <p class="note">
      ${data.required ? t("No code shows this class’s names. A pupil who forgot their sign-in card types their name, and you let them in.") : t("Pupils can also join by tapping their name.")}
    </p>
    ${data.required && without > 0 && html`<p class="problem">${plural("{n} pupil has no sign-in card yet. Print the sign-in cards.", "{n} pupils have no sign-in card yet. Print the sign-in cards.", { n: without })}</p>`}
    <${Problem} error=${request.error} />
    ${choosing && html`<${OnePupil} pupils=${pupils} onClose=${() => setChoosing(false)} />`}
  </section>`;
}
