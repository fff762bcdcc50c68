/** What the teacher does for pupils with no tablet, and the contest's controls for a tie. */

import { changed, html, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Pad } from "../pad/pad.js";
import { Dialog, Problem } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";
import { TeamSymbol, teamClass, teamName } from "../parts/team.js";

/** @import { Command, Deal, Hosting, Overview, Send } from "../lib/types.js" */

/**
 * The teacher taps in what a child says. It stays open on a wrong answer, with the reason, in case of a slip.
 * @param {{view: Overview, title: string, owner: string, oneTry?: boolean, onEnter: Send, onClose: () => void}} props
 */
export function SumDialog({ view, title, owner, oneTry, onEnter, onClose }) {
  const [why, setWhy] = useState("");
  const enter = (/** @type {Command} */ command) =>
    onEnter(command).then((reply) =>
      setWhy(reply.verdict === "correct" || reply.right ? "" : reply.message || ""),
    );
  return html`<${Dialog} title=${title} wide onClose=${onClose}>
    <div class="their-sum" data-clicker>
      <${Problem} error=${why} />
      <${Pad}
        deal=${view.deal}
        rules=${changed(view.rules, { entry: "expression" })}
        owner=${owner}
        oneTry=${oneTry}
        sendLabel=${t("Answer")}
        onSend=${(/** @type {string} */ expression) => enter({ type: "answer", expression })}
      />
      ${view.calls_at !== null && html`<button onClick=${() => enter({ type: "no_solution" })}>${t("No solution")}</button>`}
    </div>
  <//>`;
}

/** The answer of the team on the floor, or of anybody in the warm-up. @param {Hosting & {deal: Deal}} props */
function EnterAnswer({ view, send, deal }) {
  const [entering, setEntering] = useState(false);
  useEffect(() => setEntering(false), [view.step]);
  const team = view.turn && view.turn.team;
  return html`<button class=${view.settings.no_tablets && "asking"} onClick=${() => setEntering(true)}>
      ${t("Enter their answer")}
    </button>
    ${
      entering &&
      html`<${SumDialog}
        view=${view}
        title=${team ? teamName(view, team) : t("Warm-up")}
        owner="${view.room.code}:team-${team}"
        oneTry=${Boolean(team)}
        onEnter=${(/** @type {Command} */ command) => send(changed(command, { deal: deal.id }))}
        onClose=${() => setEntering(false)}
      />`
    }`;
}

/** Offered in a lobby that nobody has come to. @param {Hosting} props */
export function WithoutTablets({ view, send }) {
  if (view.phase !== "lobby" || !view.obstacle || view.players.length) return null;
  const { game, format } = view;
  const without = () =>
    send({ type: "new_game", game, format, settings: { no_tablets: true }, keep_settings: true });
  return html`<button onClick=${without}>${t("Play with no tablets")}</button>`;
}

/** @param {Hosting} props */
function WhoWasFirst({ view, send }) {
  const give = (/** @type {number} */ team) =>
    html`<button
      key=${team}
      class="${teamClass(view, team)} give"
      title=${teamName(view, team)}
      aria-label=${t("Give the floor to {team}", { team: teamName(view, team) })}
      onClick=${() => send({ type: "give_floor", game: view.game, team })}
    >
      <${TeamSymbol} team=${team} />
    </button>`;
  return html`<b>${t("Who was first?")}</b>${view.teams_in.map(give)}`;
}

/** @param {Hosting} props */
function TakeBack({ view, send }) {
  if (!view.take_back || view.title) return null;
  const label = view.take_back.what === "floor" ? t("Take the floor back") : t("Undo the miss");
  return html`<button onClick=${() => send({ type: "take_back", game: view.game, step: view.step })}>
    <${Icon} name="undo" /> ${label}
  </button>`;
}

/** @param {Hosting} props */
export function Tools({ view, send }) {
  const { phase, deal, game, step } = view;
  const byHand = view.settings.no_tablets;
  const hosting = { view, send };
  if (phase === "finished") return null;
  if (phase === "lobby") return html`<${WithoutTablets} ...${hosting} />`;
  const answering = phase === "answering" && deal;
  return html`${phase === "reveal" && view.tie.length > 0 && html`<button onClick=${() => send({ type: "next", game, step })}>${t("Share first place")}</button>`}
    ${byHand && ["thinking", "buzzing"].includes(phase) && html`<${WhoWasFirst} ...${hosting} />`}
    ${(answering || (byHand && phase === "playing")) && html`<${EnterAnswer} ...${hosting} deal=${deal} />`}
    ${byHand && answering && html`<button onClick=${() => send({ type: "miss", deal: answering.id })}>${t("No answer")}</button>`}
    <${TakeBack} ...${hosting} />`;
}
