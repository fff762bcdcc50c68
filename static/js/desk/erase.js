/** Erasing something for good. */

import { api, useRequest } from "../lib/api.js";
import { html, pageData } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Dialog, Problem } from "../parts/dialog.js";

/** @import { Markup } from "../lib/types.js" */

/**
 * Asks first, and stays open if it goes wrong.
 * @param {{title: string, path: string, onErased: () => void, onClose: () => void, children: Markup}} props
 */
export function Erase({ title, path, onErased, onClose, children }) {
  const request = useRequest();
  const erase = () => request.run(() => api("DELETE", path).then(onErased));
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <div class="stack">
      <p>${children}</p>
      <p>
        ${pageData.district ? t("This cannot be undone here. Downloaded files still hold it, and so do the district’s database files and backups for a while. Whoever runs your servers can say how long.") : t("This cannot be undone here. Downloaded files and earlier backups still hold it: the owner can replace the backups under School.")}
      </p>
    </div>
    <${Problem} error=${request.error} />
    <p class="buttons">
      <button class="danger" disabled=${request.busy} onClick=${erase}>${t("Erase for good")}</button>
      <button onClick=${onClose}>${t("Cancel")}</button>
    </p>
  <//>`;
}
