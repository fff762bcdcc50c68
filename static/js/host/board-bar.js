/** What the teacher does at the board, under the projector's picture and on a phone. */

import { changed, classes, html, useEffect, useKeys, useRef, useState } from "../lib/ui.js";
import { signed, t } from "../lib/words.js";
import { clearDraft } from "../pad/pad.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";
import { TeamSymbol, teamClass, teamName } from "../parts/team.js";
import { SumDialog } from "../projector/umpire.js";
import { DOUBLE_PRESS, useClicker } from "./clicker.js";
import { WhoseHand, nameOfSide } from "./whose-hand.js";

/** @import { Award, Command, Deal, Hosting, Markup, Overview } from "../lib/types.js" */
/** @import { Side } from "./whose-hand.js" */
/** @typedef {{ask: "whose", then: (side: Side) => void} | {ask: "claim" | "sum", side: Side}} Asking */

/** @param {Overview} view @param {Award} award */
function winnerOf(view, { winner }) {
  return winner ? winner.name || teamName(view, winner.team) : t("The class");
}

/** A dialog goes with its hand, or when another screen has settled that. @param {Overview} view */
function useAsking(view) {
  const [asking, setAsking] = useState(/** @type {Asking | null} */ (null));
  const { deal, phase, at_board: board } = view;
  useEffect(() => setAsking(null), [view.game, deal && deal.id, phase, view.paused, board.won]);
  return /** @type {[Asking | null, typeof setAsking]} */ ([asking, setAsking]);
}

/** @param {Hosting & {side: Side, onClose: () => void}} props */
function TheirSum({ view, send, side, onClose }) {
  const owner = `${view.room.code}:board`;
  const deal = /** @type {Deal} */ (view.deal);
  // However it closes, the next child begins afresh. A reload keeps the draft.
  useEffect(() => () => clearDraft(owner), []);
  return html`<${SumDialog}
    view=${view}
    title=${[nameOfSide(view, side) || t("The class"), view.hand_up && view.hand_up.expression].filter(Boolean).join(" · ")}
    owner=${owner}
    onEnter=${(/** @type {Command} */ command) =>
      send(changed(changed(command, side), { deal: deal.id })).then((reply) => {
        if (reply.verdict === "correct" || reply.right) onClose();
        return reply;
      })}
    onClose=${onClose}
  />`;
}

/** @param {{view: Overview, side: Side, onAward: () => void, onCall: () => void, onSum: () => void, onClose: () => void}} props */
function TheirClaim({ view, side, onAward, onCall, onSum, onClose }) {
  return html`<${Dialog} title=${nameOfSide(view, side) || t("The class")} onClose=${onClose}>
    <div class="stack big" data-clicker>
      <button class="primary" autofocus onClick=${onAward}>
        ${t("They made {target}", { target: view.rules.target })}
      </button>
      <button onClick=${onCall}>${t("They say there is no solution")}</button>
      <button onClick=${onSum}>${t("Check a sum")}</button>
    </div>
  <//>`;
}

/** @param {Hosting} props */
export function BoardBar({ view, send }) {
  const { at_board: board, deal, game, step, teams, phase, paused } = view;
  const { last, undone, can_award: open } = board;
  const [asking, setAsking] = useAsking(view);
  const close = () => setAsking(null);
  const running = phase !== "lobby" && phase !== "finished";
  const needsSum = view.format === "methods";
  const hasChoice = teams.length > 0 || view.players.length > 0;

  const rule = (/** @type {string} */ type, /** @type {Side} */ side, id = deal ? deal.id : 0) => {
    close();
    send(changed({ type, game, deal: id }, side));
  };
  const hearSum = (/** @type {Side} */ side) => setAsking({ ask: "sum", side });
  const hear = (/** @type {Side} */ side) => {
    if (needsSum) hearSum(side);
    else if (view.calls_at !== null) setAsking({ ask: "claim", side });
    else rule("award", side);
  };
  const askWhose = (/** @type {(side: Side) => void} */ then) =>
    hasChoice ? setAsking({ ask: "whose", then }) : then({});
  const undo = () => send({ type: "take_back", game, step });

  const lacksSum =
    board.awards.length > 0 && !board.awards[0].expression && view.reveal && view.reveal.solvable;
  const owed = undone && (needsSum || !open || undone.deal !== (deal && deal.id)) && undone;
  /** Each is its key, icon, words and act. @type {[string, string, string, () => void][]} */
  const tools = [];
  if (open && view.players.length) tools.push(["p", "people", t("Whose hand was up?"), () => askWhose(hear)]);
  if (board.hints_left) tools.push(["h", "bulb", t("Hint"), () => send({ type: "show_hint", game, step })]);
  if (open && !needsSum) tools.push(["s", "tick", t("Check a sum"), () => askWhose(hearSum)]);
  if (lacksSum) tools.push(["s", "tick", t("Enter their answer"), () => hearSum(sideOf(board.awards[0]))]);
  if (owed) {
    const label = needsSum ? t("Give that point to…") : t("Give hand {n} to…", { n: owed.hand });
    tools.push(["g", "cards", label, () => askWhose((side) => rule("award", side, owed.deal))]);
  }
  if (last)
    tools.push([
      "u",
      "undo",
      t("Undo: {name}, hand {n}", { name: winnerOf(view, last), n: last.hand }),
      undo,
    ]);

  const keyedAt = useRef(-Infinity);
  useKeys((typed) => {
    const key = typed.toLowerCase();
    const tool = tools.find(([own]) => own === key);
    const team = teams.find(({ id }) => String(id) === key);
    let act = tool && tool[3];
    if (open && (team || (key === "1" && !hasChoice))) act = () => hear(team ? { team: team.id } : {});
    if (running && (key === "b" || key === ".")) act = () => send({ type: paused ? "resume" : "pause" });
    if (!act) return false;
    if (performance.now() - keyedAt.current > DOUBLE_PRESS) act();
    keyedAt.current = performance.now();
    return true;
  });
  useClicker(step, phase === "reveal" && !open && last && deal && last.deal === deal.id ? undo : null);

  /** @type {(side: Side, name: string, score: number) => Markup} */
  const pile = (side, name, score) =>
    html`<button
      key=${side.team}
      id=${side.team ? `pile-${side.team}` : undefined}
      class=${teamClass(view, side.team || null)}
      aria-label=${side.team ? t("Award to {name}", { name }) : name}
      disabled=${!open}
      onClick=${() => hear(side)}
    >
      ${side.team ? html`<${TeamSymbol} team=${side.team} />` : html`<${Icon} name="tick" />`}<bdi
        >${name}</bdi
      ><b key=${score}>${signed(score)}</b>
    </button>`;
  const piles = teams.map(({ id, score }) => pile({ team: id }, teamName(view, id), score));
  if (!hasChoice)
    piles.push(
      pile({}, needsSum || view.calls_at !== null ? t("A hand is up") : t("We solved it!"), board.won),
    );

  if (phase === "lobby" || !(running || tools.length)) return null;
  return html`<section class="board-bar" aria-label=${t("At the board")} data-clicker>
      ${running && piles.length > 0 && html`<div class=${classes("sides", teams.length > 4 && "many")}>${piles}</div>`}
      <div class="rulings">
        ${tools.map(([key, icon, label, act]) => html`<button key=${key} class="ruling-${key}" aria-keyshortcuts=${key} onClick=${act}><${Icon} name=${icon} /><span>${label}</span><kbd aria-hidden="true">${key.toUpperCase()}</kbd></button>`)}
      </div>
    </section>
    ${asking && asking.ask === "whose" && html`<${Dialog} title=${t("Whose hand was up?")} wide onClose=${close}><${WhoseHand} view=${view} onChoose=${asking.then} /><//>`}
    ${asking && asking.ask === "claim" && html`<${TheirClaim} view=${view} side=${asking.side} onAward=${() => rule("award", asking.side)} onCall=${() => rule("no_solution", asking.side)} onSum=${() => hearSum(asking.side)} onClose=${close} />`}
    ${asking && asking.ask === "sum" && deal && !paused && html`<${TheirSum} view=${view} send=${send} side=${asking.side} onClose=${close} />`}`;
}

/** @param {Award} award @returns {Side} */
function sideOf({ winner }) {
  if (winner && winner.id && winner.name) return { player: winner.id };
  return winner && winner.team ? { team: winner.team } : {};
}
