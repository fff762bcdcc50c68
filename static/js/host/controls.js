/** The teacher's controls, the same under the projector's picture and on a phone. */

import { hasFullScreen, toggleFullScreen } from "../lib/full-screen.js";
import { isCover } from "../lib/staff.js";
import { html, useEffect, useKeys } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { LanguageSwitch } from "../parts/language.js";
import { Icon } from "../parts/shapes.js";
import { ending } from "../projector/actions.js";
import { stageOf } from "../projector/formats.js";
import { HelpLink, placeOf } from "../teacher/help.js";
import { TabletTest } from "../teacher/tablet-test.js";
import { useSinglePress } from "./clicker.js";
import { NextGame } from "./next-game.js";
import { Pairing } from "./pairing.js";
import { Pupils } from "./pupils.js";
import { JustRemoved } from "./removal.js";
import { Requests } from "./requests.js";

/** @import { Action } from "../projector/actions.js" */
/** @import { Opened } from "./hosted.js" */
/** @import { Command, Hosting, Markup, Overview } from "../lib/types.js" */

/** Where the teacher goes on leaving the room. @param {Overview} view */
const deskOf = ({ tournament }) =>
  tournament && !isCover ? `/teacher/tournaments/${tournament.id}` : "/teacher";

/**
 * The one thing to do next.
 * @param {Overview} view
 * @param {number | null} cue
 * @returns {Action}
 */
function nextAction(view, cue) {
  const { phase, progress, step } = view;
  const own = stageOf(view).action;
  if (phase === "finished" && view.tournament)
    return { label: isCover ? t("First page") : t("Back to the tournament"), page: deskOf(view) };
  if (phase === "finished") return { label: t("Next game"), dialog: "next" };
  if (view.paused) return { label: t("Carry on"), command: { type: "resume" } };
  const special = own && own(view, cue);
  if (special) return special;
  if (phase === "lobby") return { label: t("Start"), command: { type: "start", game: view.game } };
  const after = progress && progress.hand >= progress.of ? t("See the winners") : t("Next hand");
  return {
    label: phase === "reveal" ? after : t("Show the answer"),
    command: { type: "next", game: view.game, step },
  };
}

/** @param {Hosting & {inPublic: boolean, open: (dialog: string) => void, perform: (action: Action) => void}} props */
function Menu({ view, send, inPublic, open, perform }) {
  const { room, deal, reveal, phase } = view;
  const item = (/** @type {string} */ label, /** @type {Command} */ command) =>
    html`<button onClick=${() => send(command).then(({ ok }) => ok && open(""))}>${label}</button>`;
  const playing = !["lobby", "finished"].includes(phase);
  const voidable = (view.tables || []).filter((table) => table.deal);
  return html`<div class="menu">
    ${deal && !(reveal && reveal.voided) && item(t("Void this hand"), { type: "void", deal: deal.id })}
    ${!view.at_board && item(room.locked ? t("Unlock the room") : t("Lock the room"), { type: "lock", locked: !room.locked })}
    <button onClick=${() => open("pair")}>${t("Use a phone as the remote")}</button>
    ${
      inPublic
        ? html`<a class="button" href="/rooms/${room.code}/remote" target="_blank" onClick=${() => open("")}
            >${t("Open the remote in another window")}</a
          >`
        : html`<a class="button" href="/rooms/${room.code}/projector">${t("Open the big screen here")}</a>`
    }
    ${hasFullScreen && html`<button onClick=${() => (toggleFullScreen(), open(""))}>${t("Full screen")}</button>`}
    ${
      playing &&
      html`<a
        class="button"
        href="/teacher"
        onClick=${(/** @type {Event} */ event) => {
          event.preventDefault();
          send({ type: "pause" }).then(({ ok }) => (ok || view.paused) && location.assign("/teacher"));
        }}
        >${t("Stop, and carry on next lesson")}</a
      >`
    }
    ${playing ? html`<button class="danger" onClick=${() => perform(ending(view))}>${t("End the game")}</button>` : html`<a class="button" href="/teacher">${t("First page")}</a>`}
    ${view.tournament && !playing && !isCover && html`<a class="button" href=${deskOf(view)}>${t("Back to the tournament")}</a>`}
    ${phase === "lobby" && !view.settings.no_tablets && html`<button onClick=${() => open("test")}>${t("Test a tablet")}</button>`}
    <${HelpLink} place=${placeOf(view)} onClick=${() => open("")} />
    <${LanguageSwitch} />
    ${voidable.map((table) => table.deal && item(t("Void the hand at table {n}", { n: table.number }), { type: "void", deal: table.deal.id }))}
  </div>`;
}

/**
 * @param {Hosting & {inPublic: boolean, cue: number | null, setCue: (cue: number) => void, dialog: Opened, setDialog: (dialog: Opened) => void, children?: Markup}} props
 */
export function Controls({ view, send, inPublic, cue, setCue, dialog, setDialog, children }) {
  const open = (/** @type {string} */ name) => setDialog({ name });
  const close = () => open("");
  const action = nextAction(view, cue);
  const perform = (/** @type {Action} */ chosen) => {
    if (chosen.warning) setDialog({ name: "confirm", action: chosen });
    else if (chosen.command) send(chosen.command);
    else if (chosen.page) location.assign(chosen.page);
    else if (chosen.cue !== undefined) setCue(chosen.cue);
    else open(chosen.dialog || "");
  };
  const [act, resting] = useSinglePress(() => perform(action));
  const forward = [" ", "PageDown", "ArrowRight", view.at_board && "ArrowDown"];
  useKeys((key) => forward.includes(key) && (act(), true));
  useEffect(
    () => void (dialog.name === "requests" && !view.waiting.length && close()),
    [view.waiting.length],
  );

  const { phase, paused, diary } = view;
  const { Tools } = stageOf(view);
  const running = !["lobby", "finished"].includes(phase) && !paused;
  const hasPeople = !view.at_board || view.players.length > 0 || (view.teams.length > 0 && phase !== "lobby");
  const hosting = { view, send };
  /** @type {Record<string, [string, Markup]>} */
  const dialogs = {
    pupils: [t("Pupils"), html`<${Pupils} ...${hosting} first=${dialog.player} />`],
    requests: [t("Asking to come in"), html`<${Requests} ...${hosting} inPublic=${inPublic} />`],
    menu: [
      t("Room {code}", { code: view.room.code }),
      html`<${Menu} ...${hosting} inPublic=${inPublic} open=${open} perform=${perform} />`,
    ],
    pair: [t("Use a phone as the remote"), html`<${Pairing} room=${view.room.code} onDone=${close} />`],
    test: [t("Test a tablet"), html`<${TabletTest} />`],
    next: [t("Next game"), html`<${NextGame} ...${hosting} onDone=${close} />`],
    settings: [t("Settings"), html`<${NextGame} ...${hosting} changing onDone=${close} />`],
  };
  const shown = dialogs[dialog.name];
  const asked = dialog.action;

  return html`<footer class="controls">
      <div class="tools">
        <button aria-label=${t("Menu")} title=${t("Menu")} onClick=${() => open("menu")}>
          <${Icon} name="menu" />
        </button>
        ${children}
        ${hasPeople && html`<button aria-label=${t("Pupils")} title=${t("Pupils")} onClick=${() => open("pupils")}><${Icon} name="people" /> ${(view.players.length > 0 || !view.at_board) && view.players.length}</button>`}
        ${view.waiting.length > 0 && html`<button class="asking" onClick=${() => open("requests")}>${t("Asking to come in: {n}", { n: view.waiting.length })}</button>`}
        ${phase === "lobby" && !view.tournament && html`<button onClick=${() => open("settings")}>${t("Settings")}</button>`}
        ${running && html`<button aria-label=${t("Pause")} title=${t("Pause")} onClick=${() => send({ type: "pause" })}><${Icon} name="pause" /></button>`}
        ${running && (view.clock || view.tables) && !(view.tournament && view.format === "climb") && html`<button onClick=${() => send({ type: "add_time" })}>${t("+15 s")}</button>`}
        <${JustRemoved} ...${hosting} />
        ${view.interrupted && html`<b role="status">${t("The game was interrupted. Nothing is lost.")}</b>`}
        ${Tools && !paused && html`<${Tools} ...${hosting} cue=${cue} perform=${perform} />`}
        ${
          phase === "finished" &&
          !view.tournament &&
          html`${
            !isCover &&
            html`<a class="button" href="/teacher/reports/games/${view.game}">${t("Report")}</a>
              <a class="button" href="/teacher/reports/games/${view.game}/certificates"
                >${t("Certificates")}</a
              >
              ${view.take_home.length > 0 && html`<a class="button" href="/teacher/worksheets/take-home/${view.game}">${t("Take-home worksheet")}</a>`}`
          }
          ${
            !view.at_board &&
            html`<button onClick=${() => send({ type: "ask_diary", open: !diary.open })}>
              ${diary.open ? t("Close the diary ({n} written)", { n: diary.written }) : t("Maths diary")}
            </button>`
          }`
        }
      </div>
      <button class="primary next" aria-disabled=${resting} onClick=${act}>
        ${action.label}<kbd>${t("space")}</kbd>
      </button>
    </footer>
    ${shown && html`<${Dialog} key=${dialog.name} title=${shown[0]} wide=${/pupils|requests|next|settings|test/.test(dialog.name)} onClose=${close}>${shown[1]}<//>`}
    ${asked && html`<${Confirm} title=${asked.label} yes=${asked.label} onYes=${() => asked.command && send(asked.command)} onClose=${close}>${asked.warning}<//>`}`;
}
