/** Whose a set of hands or a puzzle is, and sharing one's own. */

import { api, useRequest } from "../lib/api.js";
import { hasAccounts } from "../lib/staff.js";
import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";

/** @typedef {{by?: string | null, shared?: boolean, may_change?: boolean}} Whose */

/** @param {{of: Whose}} props */
export function WhoseNote({ of }) {
  const notes = [
    of.by && t("By {name}", { name: of.by }),
    hasAccounts && of.shared && t("Shared with the school"),
  ];
  return notes.some(Boolean) ? html`<small>${notes.filter(Boolean).join(" · ")}</small>` : null;
}

/** @param {{of: Whose, path: string, onChanged: () => Promise<void>}} props */
export function ShareButton({ of, path, onChanged }) {
  const request = useRequest();
  const toggle = () => request.run(() => api("PATCH", path, { shared: !of.shared }).then(onChanged));
  if (!hasAccounts || !of.may_change) return null;
  return html`<button class="quiet" onClick=${toggle}>
      ${of.shared ? t("Stop sharing") : t("Share with the school")}
    </button>
    <${Problem} error=${request.error} />`;
}
