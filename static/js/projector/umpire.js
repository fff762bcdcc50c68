/** The contest's extra controls: what the teacher does for pupils with no tablet, and for a tie. */

import { changed, html, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Pad } from "../pad/pad.js";
import { Dialog, Problem } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";
import { TeamSymbol, teamClass, teamName } from "../parts/team.js";

/** @import { Command, Deal, Hosting } from "../lib/types.js" */

/** The answer of the team on the floor, or of anybody in the warm-up. @param {Hosting & {deal: Deal}} props */
function EnterAnswer({ view, send, deal }) {
  const [entering, setEntering] = useState(false);
  const [why, setWhy] = useState("");
  useEffect(() => {
    setEntering(false);
    setWhy("");
  }, [view.step]);
  const team = view.turn && view.turn.team;
  const enter = (/** @type {Command} */ command) =>
    send(changed(command, { deal: deal.id })).then((reply) =>
      setWhy(reply.verdict === "correct" || reply.right ? "" : reply.message || ""),
    );
  return html`<button class=${view.settings.no_tablets && "asking"} onClick=${() => setEntering(true)}>
      ${t("Enter their answer")}
    </button>
    ${
      entering &&
      html`<${Dialog}
        title=${team ? teamName(view, team) : t("Warm-up")}
        wide
        onClose=${() => setEntering(false)}
      >
        <${Problem} error=${why} />
        <${Pad}
          deal=${deal}
          rules=${changed(view.rules, { entry: "expression" })}
          owner="${view.room.code}:team-${team}"
          oneTry=${Boolean(team)}
          sendLabel=${t("Answer")}
          onSend=${(/** @type {string} */ expression) => enter({ type: "answer", expression })}
        />
        ${view.calls_at !== null && html`<button onClick=${() => enter({ type: "no_solution" })}>${t("No solution")}</button>`}
      <//>`
    }`;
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
  if (phase === "lobby") {
    const without = () =>
      send({
        type: "new_game",
        game,
        format: view.format,
        settings: { no_tablets: true },
        keep_settings: true,
      });
    return view.obstacle && !view.players.length
      ? html`<button onClick=${without}>${t("Play with no tablets")}</button>`
      : null;
  }
  const answering = phase === "answering" && deal;
  return html`${phase === "reveal" && view.tie.length > 0 && html`<button onClick=${() => send({ type: "next", game, step })}>${t("Share first place")}</button>`}
    ${byHand && ["thinking", "buzzing"].includes(phase) && html`<${WhoWasFirst} ...${hosting} />`}
    ${(answering || (byHand && phase === "playing")) && html`<${EnterAnswer} ...${hosting} deal=${deal} />`}
    ${byHand && answering && html`<button onClick=${() => send({ type: "miss", deal: answering.id })}>${t("No answer")}</button>`}
    <${TakeBack} ...${hosting} />`;
}
