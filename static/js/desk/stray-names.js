/** Names that were typed in a room but are in no game's results, so that no report can erase them. */

import { useFetched } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { t, when } from "../lib/words.js";
import { Erase } from "./erase.js";

/** @typedef {{id: number, name: string, room: string, class: string | null, used_at: string}} StrayName */

const PATH = "/api/stray-names";

export function StrayNames() {
  const { data, reload } = useFetched(PATH);
  const [erasing, setErasing] = useState(/** @type {{title: string, path: string} | null} */ (null));
  if (!data || !data.names.length) return null;
  /** @type {StrayName[]} */
  const names = data.names;
  const onClose = () => setErasing(null);
  return html`<details class="panel stray-names">
      <summary>${t("Names that are in no game")}</summary>
      <p class="note">${t("They were typed in a room that never started, or left before it did.")}</p>
      <ul class="rows">
        ${names.map((stray) => {
          const title = t("Erase {name}", { name: stray.name });
          return html`<li key=${stray.id}>
            <span>
              <bdi>${stray.name}</bdi>
              <small>${[stray.class, when(stray.used_at), stray.room].filter(Boolean).join(" · ")}</small>
            </span>
            <button
              aria-label=${title}
              onClick=${() => setErasing({ title, path: `/api/players/${stray.id}` })}
            >
              ${t("Erase")}
            </button>
          </li>`;
        })}
      </ul>
      ${data.more && html`<p class="note">${t("There are older ones too.")}</p>`}
      <p>
        <button class="danger" onClick=${() => setErasing({ title: t("Erase them all"), path: PATH })}>
          ${t("Erase them all")}
        </button>
      </p>
    </details>
    ${
      erasing &&
      html`<${Erase} ...${erasing} onErased=${() => reload().then(onClose)} onClose=${onClose}>
        ${t("No class list or game’s result changes.")}
      <//>`
    }`;
}
