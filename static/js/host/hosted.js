import { useRoom } from "../lib/connection.js";
import { html, pageData, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { useCommentary } from "../parts/commentary.js";
import { Alerts, Controls } from "./controls.js";

/** @import { Markup } from "../lib/types.js" */

/**
 * A teacher's page of a room: its picture, with the controls beneath.
 * @param {{name: string, Picture: Function, children?: Markup}} props the children join the controls
 */
export function Hosted({ name, Picture, children }) {
  const link = useRoom(pageData.code);
  const { view, send, gone } = link;
  const [dialog, setDialog] = useState(/** @type {{name: string, player?: number}} */ ({ name: "" }));
  useCommentary(view);
  if (gone || !view) {
    const why =
      gone === "closed"
        ? t("This room is closed.")
        : gone
          ? t("The game is open in another tab.")
          : t("Connecting…");
    return html`<main class="centred">
      <h1>${why}</h1>
      ${gone && html`<a class="button primary" href="/teacher">${t("Teacher’s desk")}</a>`}
    </main>`;
  }
  return html`<div class=${name} data-step=${view.step}>
    <${Picture}
      view=${view}
      send=${send}
      onPupil=${(/** @type {number} */ player) => setDialog({ name: "pupils", player })}
    />
    <${Controls} view=${view} send=${send} dialog=${dialog} setDialog=${setDialog}>${children}<//>
    <${Alerts} link=${link} />
  </div>`;
}
