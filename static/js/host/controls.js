/** The teacher's controls, the same under the projector's picture and on a phone. */

import { html, useEffect, useKeys, useState } from "../lib/ui.js";
import { say, t } from "../lib/words.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { LanguageSwitch } from "../parts/language.js";
import { Icon } from "../parts/shapes.js";
import { STAGES } from "../projector/formats.js";
import { Setup } from "../teacher/setup.js";
import { Pairing } from "./pairing.js";
import { Pupils, Requests } from "./pupils.js";

/** @import { Action, Command, Hosting, Markup, Overview } from "../lib/types.js" */

const DOUBLE_PRESS = 450;
/** The settings that suit a class's age, and so go on from one game to the next. */
const CARRIED = ["deck", "faces", "levels", "fractions", "entry", "fill_results"];

/**
 * The one thing to do next.
 * @param {Overview} view
 * @returns {Action}
 */
function nextAction(view) {
  const { phase, progress, step } = view;
  const own = STAGES[view.format].action;
  if (phase === "finished") return { label: t("Next game"), dialog: "next" };
  if (view.paused) return { label: t("Carry on"), command: { type: "resume" } };
  const special = own && own(view);
  if (special) return special;
  if (phase === "lobby") return { label: t("Start"), command: { type: "start" } };
  const after = progress && progress.hand >= progress.of ? t("See the winners") : t("Next hand");
  return { label: phase === "reveal" ? after : t("Show the answer"), command: { type: "next", step } };
}

/** @param {Hosting & {open: (dialog: string) => void}} props */
function Menu({ view, send, open }) {
  const { room, deal, reveal, phase } = view;
  const item = (/** @type {string} */ label, /** @type {Command} */ command) =>
    html`<button onClick=${() => send(command).then(() => open(""))}>${label}</button>`;
  const playing = !["lobby", "finished"].includes(phase);
  const voidable = (view.tables || []).filter((table) => table.deal);
  return html`<div class="menu">
    ${deal && !(reveal && reveal.voided) && item(t("Void this hand"), { type: "void", deal: deal.id })}
    ${item(room.locked ? t("Unlock the room") : t("Lock the room"), { type: "lock", locked: !room.locked })}
    <button onClick=${() => open("pair")}>${t("Use a phone as the remote")}</button>
    ${document.fullscreenEnabled && html`<button onClick=${() => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).then(() => open(""))}>${t("Full screen")}</button>`}
    ${
      playing &&
      html`<a
        class="button"
        href="/teacher"
        onClick=${(/** @type {Event} */ event) => {
          event.preventDefault();
          send({ type: "pause" }).then(() => location.assign("/teacher"));
        }}
        >${t("Stop, and carry on next lesson")}</a
      >`
    }
    ${playing ? html`<button class="danger" onClick=${() => open("end")}>${t("End the game")}</button>` : html`<a class="button" href="/teacher">${t("Teacher’s desk")}</a>`}
    <${LanguageSwitch} />
    ${voidable.map((table) => table.deal && item(t("Void the hand at table {n}", { n: table.number }), { type: "void", deal: table.deal.id }))}
  </div>`;
}

/** @param {Hosting & {changing: boolean, onDone: () => void}} props */
function NextGame({ view, send, changing, onDone }) {
  const choose = async (/** @type {string} */ format, /** @type {object} */ settings) => {
    const reply = await send({
      type: "new_game",
      format,
      settings,
      keep_settings: changing && format === view.format,
    });
    if (!reply.ok) throw new Error(reply.message);
    onDone();
  };
  /** @type {Record<string, any>} */
  const carried = {};
  for (const key of CARRIED) carried[key] = view.settings[key];
  return html`<${Setup}
      carried=${carried}
      action=${changing ? t("Save") : t("Go to the lobby")}
      onChosen=${choose}
      teams=${view.settings.teams}
      current=${changing ? view : undefined}
    />
    ${!changing && html`<p class="buttons"><a class="button" href="/teacher/course">${t("Course")}</a><a class="button" href="/teacher/puzzles">${t("Puzzles")}</a></p>`}`;
}

/**
 * @param {Hosting & {dialog: {name: string, player?: number}, setDialog: (dialog: {name: string}) => void, children?: Markup}} props
 */
export function Controls({ view, send, dialog, setDialog, children }) {
  const open = (/** @type {string} */ name) => setDialog({ name });
  const close = () => open("");
  const action = nextAction(view);
  // A double press would throw away a hand, or its reveal.
  const [resting, setResting] = useState(false);
  const act = () => {
    if (resting) return;
    setResting(true);
    setTimeout(() => setResting(false), DOUBLE_PRESS);
    if (action.command) send(action.command);
    else open(action.dialog || "");
  };
  useKeys((key) => [" ", "PageDown", "ArrowRight"].includes(key) && (act(), true));
  useEffect(
    () => void (dialog.name === "requests" && !view.waiting.length && close()),
    [view.waiting.length],
  );

  const { phase, paused, diary } = view;
  const { Tools } = STAGES[view.format];
  const running = !["lobby", "finished"].includes(phase) && !paused;
  const hosting = { view, send };
  /** @type {Record<string, [string, Markup]>} */
  const dialogs = {
    pupils: [t("Pupils"), html`<${Pupils} ...${hosting} first=${dialog.player} />`],
    requests: [t("Asking to come in"), html`<${Requests} ...${hosting} />`],
    menu: [t("Room {code}", { code: view.room.code }), html`<${Menu} ...${hosting} open=${open} />`],
    pair: [t("Use a phone as the remote"), html`<${Pairing} room=${view.room.code} onDone=${close} />`],
    next: [t("Next game"), html`<${NextGame} ...${hosting} onDone=${close} />`],
    settings: [t("Settings"), html`<${NextGame} ...${hosting} changing onDone=${close} />`],
  };
  const shown = dialogs[dialog.name];

  return html`<footer class="controls">
      <div class="tools">
        <button aria-label=${t("Menu")} title=${t("Menu")} onClick=${() => open("menu")}>
          <${Icon} name="menu" />
        </button>
        ${children}
        <button aria-label=${t("Pupils")} title=${t("Pupils")} onClick=${() => open("pupils")}>
          <${Icon} name="people" /> ${view.players.length}
        </button>
        ${view.waiting.length > 0 && html`<button class="asking" onClick=${() => open("requests")}>${t("Asking to come in: {n}", { n: view.waiting.length })}</button>`}
        ${phase === "lobby" && html`<button onClick=${() => open("settings")}>${t("Settings")}</button>`}
        ${running && html`<button aria-label=${t("Pause")} title=${t("Pause")} onClick=${() => send({ type: "pause" })}><${Icon} name="pause" /></button>`}
        ${running && (view.clock || view.tables) && html`<button onClick=${() => send({ type: "add_time" })}>${t("+15 s")}</button>`}
        ${Tools && !paused && html`<${Tools} ...${hosting} />`}
        ${
          phase === "finished" &&
          html`<a class="button" href="/teacher/reports/games/${view.game}">${t("Report")}</a>
            ${view.take_home.length > 0 && html`<a class="button" href="/teacher/worksheets/take-home/${view.game}">${t("Take-home sheet")}</a>`}
            <button onClick=${() => send({ type: "ask_diary", open: !diary.open })}>
              ${diary.open ? t("Close the diary ({n} written)", { n: diary.written }) : t("Maths diary")}
            </button>`
        }
      </div>
      <button class="primary next" aria-disabled=${resting} onClick=${act}>
        ${action.label}<kbd>${t("space")}</kbd>
      </button>
    </footer>
    ${shown && html`<${Dialog} key=${dialog.name} title=${shown[0]} wide=${/pupils|next|settings/.test(dialog.name)} onClose=${close}>${shown[1]}<//>`}
    ${dialog.name === "end" && html`<${Confirm} title=${t("End the game")} yes=${t("End the game")} onYes=${() => send({ type: "end" })} onClose=${close}>${t("The scores so far become the final scores.")}<//>`}`;
}

/**
 * Whatever the teacher must know at once.
 * @param {{link: ReturnType<typeof import("../lib/connection.js").useRoom>}} props
 */
export function Alerts({ link }) {
  const [refusal, setRefusal] = useState("");
  const { view, last } = link;
  useEffect(() => {
    setRefusal(
      last && !last.reply.ok && last.reply.error !== "moved_on" ? say(last.reply.message || "") : "",
    );
    const timer = setTimeout(() => setRefusal(""), 6000);
    return () => clearTimeout(timer);
  }, [last]);
  let text = refusal;
  if (view && view.trouble)
    text = t(
      "Class24 cannot save: the laptop’s disk may be full. Free some space; nothing saved so far is lost.",
    );
  if (view && !link.online)
    text = t("Class24 is not answering. If it was closed, start it again: the game is saved.");
  return text ? html`<p class="offline" role="alert">${text}</p>` : null;
}
