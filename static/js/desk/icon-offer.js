/** Offered once, to a teacher who started Class24 by typing. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";

export function IconOffer() {
  const { data } = useFetched("/api/laptop");
  const request = useRequest();
  const [wanted, setWanted] = useState(/** @type {boolean | null} */ (null));
  const answer = (/** @type {boolean} */ yes) => () =>
    request.run(() => api("POST", "/api/laptop/icon", { wanted: yes }).then(() => setWanted(yes)));
  if (!data || !data.offers_icon || wanted === false) return null;
  if (wanted)
    return html`<p class="panel" role="status">
      ${t("Done. Next time, start Class24 from its icon, among this computer’s applications.")}
    </p>`;
  return html`<section class="panel">
    <p>${t("Start Class24 from an icon next time, with nothing to type?")}</p>
    <p class="buttons">
      <button onClick=${answer(true)}>${t("Make the icon")}</button>
      <button class="quiet" onClick=${answer(false)}>${t("No, thank you")}</button>
    </p>
    <${Problem} error=${request.error} />
  </section>`;
}
