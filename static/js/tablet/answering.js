/** Working on a hand, alone or taking turns on a shared tablet. Every format's tablet screen is built on this. */

import { useSupport } from "../lib/support.js";
import { useCountdown } from "../lib/time.js";
import { classes, html, pageData, useMemo, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Pad, clearDraft, useWorkSoFar } from "../pad/pad.js";
import { Aloud, spokenHand } from "../parts/aloud.js";
import { Burst } from "../parts/burst.js";
import { withName } from "../parts/named.js";
import { Icon } from "../parts/shapes.js";
import { HintKey, useHints } from "./hints.js";
import { Holder, SlapButtons, colourOf, useIdleWarning } from "./slapping.js";
import { useTurn } from "./turns.js";

/** @import { Deal, Markup, Pupil, View } from "../lib/types.js" */

/**
 * @typedef {object} Playing what every part of a tablet's screen is given
 * @property {View} view
 * @property {Pupil[]} pupils
 * @property {ReturnType<typeof import("../lib/connection.js").useRoom>} link
 * @property {(pupil: number) => void} setTurn says whose support to follow
 */

const NOBODY = { id: 0, deal: 0, taps: 0 };

/** @param {Pupil} pupil */
export const ownerOf = (pupil) => `${pageData.code}:${pupil.id}`;

/**
 * On a shared tablet, words for one pupil carry their name.
 * @param {Pupil[]} pupils @param {Pupil} pupil @param {string} words
 */
export function addressed(pupils, pupil, words) {
  return pupils.length > 1 ? t("{name}: {words}", { name: pupil.name, words }) : words;
}

/**
 * The latest word from the server about this deal, unless it is for another pupil than the pad's holder.
 * @param {Playing} playing
 * @param {Pupil | undefined} holder
 */
export function verdictOn({ view, link, pupils }, holder) {
  const last = link.last;
  if (!last || !view.deal || last.command.deal !== view.deal.id) return null;
  const { reply, command } = last;
  const sender = pupils.find(({ id }) => id === command.as);
  if (!sender || (holder && holder !== sender)) return null;
  if (command.type === "buzz" && view.phase === "answering") return null;
  const good = reply.ok && (reply.verdict === "correct" || reply.right || command.type === "suggest");
  const text = reply.won
    ? t("Right, and first! Is there another method?")
    : reply.message || (command.type === "suggest" ? t("Sent to your team.") : "");
  return text ? { text: holder ? text : addressed(pupils, sender, text), good, id: command.id } : null;
}

/**
 * Sending a pupil's work on the view's hand, and what covers their keys meanwhile.
 * @param {Playing} playing
 * @param {Pupil} pupil
 * @param {boolean} pauses whether a wrong answer makes them wait
 */
export function useAttempt({ view, link }, pupil, pauses) {
  const deal = /** @type {Deal} */ (view.deal);
  const waiting = useCountdown(pupil.deal === deal.id && pauses ? pupil.wait_until : null);
  const untimed = useSupport().hide_timer;
  const sending = link.unanswered.some(
    ({ deal: about, as, type }) => about === deal.id && as === pupil.id && !["buzz", "hint"].includes(type),
  );
  const send = async (/** @type {string} */ type, /** @type {string} */ expression = "") => {
    const reply = await link.send({ type, deal: deal.id, expression: expression || undefined, as: pupil.id });
    if (reply.verdict === "correct") clearDraft(ownerOf(pupil));
    return reply;
  };
  /** @type {Markup} */
  let cover = null;
  if (sending && (link.delayed || !link.online))
    cover = html`<p class="cover">${t("Your answer is safe. Wait a moment.")}</p>`;
  else if (waiting) cover = html`<p class="cover">${t("Look again…")} ${!untimed && Math.ceil(waiting)}</p>`;
  return { send, sending, cover };
}

/**
 * @param {Playing & {prompt: string, floor?: Pupil, suggesting?: boolean, extra?: (pupil: Pupil, held: boolean) => Markup, Entry?: Function}} props
 *   `floor` is the pupil who must answer; `extra` goes under the prompt; `Entry` replaces the card pad
 */
export function Answering(props) {
  const { view, pupils, link, setTurn, prompt, floor, suggesting, extra, Entry = Pad } = props;
  const deal = /** @type {Deal} */ (view.deal);
  const shared = pupils.length > 1;
  const [slap, setSlap] = useState(NOBODY);
  // A pupil who has had the pad to themselves keeps it when a partner is let in.
  const alone = shared ? undefined : pupils[0];
  const slapper = pupils.find(({ id }) => id === slap.id && slap.deal === deal.id);
  const holder = floor || alone || slapper;
  const pupil = holder || pupils[0];
  const take = (/** @type {Pupil} */ { id }) => setSlap({ id, deal: deal.id, taps: 0 });
  const letGo = () => setSlap((last) => (last.id === pupil.id ? NOBODY : last));
  const stillThere = () =>
    holder &&
    setSlap((last) =>
      alone || last.id === holder.id ? { id: holder.id, deal: deal.id, taps: last.taps + 1 } : last,
    );

  const current = pupil.deal === deal.id;
  useTurn(setTurn, holder);
  const untimed = useSupport().hide_timer;
  const attempt = useAttempt(props, pupil, !suggesting && !floor);
  const hint = useHints(link, deal, holder);
  const callsOpen = useCountdown(view.calls_at) === 0 && view.calls_at !== null && !suggesting;
  const work = useWorkSoFar(ownerOf(pupil), deal);
  const mayLetGo = shared && holder && !floor;
  const idleFor = useIdleWarning(mayLetGo ? `${pupil.id}:${slap.taps}:${work}` : null, Boolean(work), letGo);

  const send = async (/** @type {string} */ type, /** @type {string | undefined} */ expression) => {
    const reply = await attempt.send(type, expression);
    if (reply.verdict !== "unreadable") letGo();
  };

  let { cover } = attempt;
  if (!holder) cover = html`<${SlapButtons} view=${view} pupils=${pupils} onSlap=${take} />`;
  else if (pupil.next_hand) cover = html`<p class="cover">${t("You join at the next hand.")}</p>`;
  else if (current && pupil.out) cover = html`<p class="cover">${t("You sit this hand out.")}</p>`;

  // Word of a suggestion or a buzz must not hide that the buzzers have opened, or whose turn it is now.
  const stale = useMemo(() => link.last, [view.phase, view.floor]);
  const outdated = link.last === stale && (floor || suggesting);
  const verdict = idleFor
    ? {
        text: t("Still working? Tap to keep the pad. {n}", { n: untimed ? "" : idleFor }),
        good: false,
        id: "idle",
      }
    : !outdated && !hint.text && verdictOn(props, holder);
  const solved = current && pupil.found && pupil.found.length > 0;
  const helped = pupils.find(
    (one) => one.deal === deal.id && !(one.found || []).length && (one.hints || []).some(({ sent }) => sent),
  );
  const invitation = helped
    ? t("{name}, slap your name for a hint.", { name: helped.name })
    : suggesting // A child who has it must not take the name for the buzzer.
      ? t("Slap your name to suggest.")
      : t("Got it? Slap your name!");
  const standing = !holder
    ? `${prompt}${/[.!?。！？]”?$/.test(prompt) ? " " : " · "}${invitation}`
    : solved
      ? t("You have it! Is there another method?")
      : hint.text || prompt;
  const said = verdict ? verdict.text : standing;
  // A prompt counts those who have solved it, and must not be read out again for each.
  const task = useMemo(() => `${spokenHand(deal)}. ${prompt}`, [deal.id, view.phase, view.floor]);
  const about = [view.turn, ...pupils].find((one) => one && said.includes(one.name));
  return html`<div
    class=${classes("answering", shared && holder && `held ${colourOf(view, pupils, holder)}`)}
    onClick=${stillThere}
  >
    <h1 class="unseen">${t("Make {target}", { target: (deal.puzzle || view.rules).target })}</h1>
    <div class="status">
      ${shared && holder && html`<${Holder} pupil=${holder} onLetGo=${mayLetGo && letGo} />`}
      <p
        key=${verdict ? verdict.id : hint.id}
        class=${classes("verdict", verdict ? (verdict.good ? "good" : "bad") : hint.text && "hint")}
      >
        ${verdict && verdict.good && html`<${Icon} name="star" />`} ${withName(said, about ? about.name : "")}
        ${verdict && verdict.good && !suggesting && html`<${Burst} />`}
      </p>
      <${Aloud} text=${idleFor ? "" : verdict || hint.text || solved ? said : task} occasion=${hint.id} />
      ${hint.ask && !cover && html`<${HintKey} ask=${hint.ask} />`}
      ${callsOpen && !cover && html`<button onClick=${() => send("no_solution", undefined)}>${t("No solution")}</button>`}
    </div>
    ${extra && extra(pupil, Boolean(holder))}
    <${Entry}
      deal=${deal}
      rules=${view.rules}
      owner=${ownerOf(pupil)}
      hinted=${hint.cards}
      hintedSign=${hint.sign}
      cover=${cover}
      oneTry=${Boolean(floor)}
      sendLabel=${suggesting ? t("Suggest") : t("Answer")}
      onSend=${(/** @type {string} */ expression) => attempt.sending || send(suggesting ? "suggest" : "answer", expression)}
    />
  </div>`;
}
