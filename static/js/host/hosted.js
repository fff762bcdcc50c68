import { useRoom } from "../lib/connection.js";
import { html, pageData, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { useCommentary } from "../parts/commentary.js";
import { Alerts } from "./alerts.js";
import { BoardBar } from "./board-bar.js";
import { Controls } from "./controls.js";

/** @import { Markup, Overview } from "../lib/types.js" */
/** @typedef {{name: string, player?: number, action?: import("../projector/actions.js").Action}} Opened */

const NONE = { name: "" };
const RELOAD_AFTER = 1000; // A changed password’s new cookie may still be on its way.

/**
 * A dialog belongs to the game as it stood, and goes when another screen starts or replaces that game.
 * One that asks whether to send a command also goes when it is too late for the command.
 * @param {Overview | null} view
 * @returns {[Opened, (dialog: Opened) => void]}
 */
function useDialog(view) {
  const [{ dialog, during }, setOpened] = useState({ dialog: /** @type {Opened} */ (NONE), during: "" });
  const game = view ? `${view.game}:${view.phase === "lobby"}` : "";
  const command = dialog.action && dialog.action.command;
  const tooLate = view && command && (view.phase === "finished" || (command.step || view.step) !== view.step);
  return [
    during !== game || tooLate ? NONE : dialog,
    (opened) => setOpened({ dialog: opened, during: game }),
  ];
}

/**
 * A teacher's page of a room: its picture, with the controls beneath.
 * @param {{name: string, Picture: Function, inPublic?: boolean, children?: Markup}} props
 *   `inPublic` if the class can see it; the children join the controls
 */
export function Hosted({ name, Picture, inPublic = false, children }) {
  const link = useRoom(pageData.code, undefined, !inPublic);
  const { view, send, gone } = link;
  const [dialog, setDialog] = useDialog(view);
  const [cue, setCue] = useState(0);
  useCommentary(view);
  // The server then shows the sign-in page, or lets in a browser that has a newer sign-in.
  const shutOut = Boolean(view) && gone === "signed_out";
  useEffect(() => void (shutOut && setTimeout(() => location.reload(), RELOAD_AFTER)), [shutOut]);
  if (gone || !view) {
    const whys = /** @type {Record<string, string>} */ ({
      closed: t("This room is closed."),
      signed_out: t("You are signed out."),
      not_yours: t("This class is no longer yours."),
    });
    const why = gone ? whys[gone] || t("The game is open in another tab.") : t("Connecting…");
    return html`<main class="centred">
      <h1>${why}</h1>
      ${gone && html`<a class="button primary" href="/teacher">${t("First page")}</a>`}
    </main>`;
  }
  return html`<div
    class=${name}
    data-step=${view.step}
    data-format=${view.format}
    data-at-board=${view.at_board ? "" : undefined}
    data-round=${view.tournament ? view.tournament.stage : undefined}
  >
    <${Picture}
      view=${view}
      send=${send}
      needs=${link.needs}
      cue=${cue}
      onTest=${() => setDialog({ name: "test" })}
      onPupil=${(/** @type {number} */ player) => setDialog({ name: "pupils", player })}
    />
    ${view.at_board && html`<${BoardBar} view=${view} send=${send} />`}
    <${Controls}
      view=${view}
      send=${send}
      inPublic=${inPublic}
      cue=${inPublic ? cue : null}
      setCue=${setCue}
      dialog=${dialog}
      setDialog=${setDialog}
      >${children}<//
    >
    <${Alerts} link=${link} />
  </div>`;
}
