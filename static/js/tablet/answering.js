/** Working on a hand, alone or taking turns on a shared tablet. Every format's tablet screen is built on this. */

import { useCountdown } from "../lib/time.js";
import { classes, html, pageData, useMemo, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Pad, clearDraft, useWorkSoFar } from "../pad/pad.js";
import { withName } from "../parts/named.js";
import { Icon } from "../parts/shapes.js";
import { Holder, SlapButtons, colourOf, useIdleWarning } from "./slapping.js";

/** @import { Deal, Markup, Pupil, View } from "../lib/types.js" */

/**
 * @typedef {object} Playing what every part of a tablet's screen is given
 * @property {View} view
 * @property {Pupil[]} pupils
 * @property {ReturnType<typeof import("../lib/connection.js").useRoom>} link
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
function verdictOn({ view, link, pupils }, holder) {
  const last = link.last;
  if (!last || !view.deal || last.command.deal !== view.deal.id) return null;
  const { reply, command } = last;
  const sender = pupils.find(({ id }) => id === command.as);
  if (!sender || (holder && holder !== sender)) return null;
  if (command.type === "buzz" && view.phase === "answering") return null;
  const good = reply.ok && (reply.verdict === "correct" || reply.right || command.type === "suggest");
  const text = reply.won
    ? t("Right, and first! Can you find another method?")
    : reply.message || (command.type === "suggest" ? t("Sent to your team.") : "");
  return text ? { text: holder ? text : addressed(pupils, sender, text), good, id: command.id } : null;
}

/**
 * @param {Playing & {prompt: string, floor?: Pupil, suggesting?: boolean, extra?: (pupil: Pupil, held: boolean) => Markup, Entry?: Function}} props
 *   `floor` is the pupil who must answer; `extra` goes under the prompt; `Entry` replaces the card pad
 */
export function Answering({ view, pupils, link, prompt, floor, suggesting, extra, Entry = Pad }) {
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
  const waiting = useCountdown(current && !suggesting && !floor ? pupil.wait_until : null);
  const callsOpen = useCountdown(view.calls_at) === 0 && view.calls_at !== null && !suggesting;
  const sending = link.unanswered.some(
    (command) => command.deal === deal.id && command.as === pupil.id && command.type !== "buzz",
  );
  const work = useWorkSoFar(ownerOf(pupil), deal);
  const mayLetGo = shared && holder && !floor;
  const idleFor = useIdleWarning(mayLetGo ? `${pupil.id}:${slap.taps}:${work}` : null, Boolean(work), letGo);

  const send = async (/** @type {string} */ type, /** @type {string | undefined} */ expression) => {
    const reply = await link.send({ type, deal: deal.id, expression, as: pupil.id });
    if (reply.verdict === "correct") clearDraft(ownerOf(pupil));
    if (reply.verdict !== "unreadable") letGo();
  };

  /** @type {Markup} */
  let cover = null;
  if (!holder) cover = html`<${SlapButtons} pupils=${pupils} onSlap=${take} />`;
  else if (pupil.next_hand) cover = html`<p class="cover">${t("You join at the next hand.")}</p>`;
  else if (current && pupil.out) cover = html`<p class="cover">${t("You sit this hand out.")}</p>`;
  else if (sending && !link.online)
    cover = html`<p class="cover">${t("Your answer is safe. It will be sent when the Wi-Fi is back.")}</p>`;
  else if (waiting) cover = html`<p class="cover">${t("Look again…")} ${Math.ceil(waiting)}</p>`;

  // Word of a suggestion or a buzz must not hide that the buzzers have opened, or whose turn it is now.
  const stale = useMemo(() => link.last, [view.phase, view.floor]);
  const outdated = link.last === stale && (floor || suggesting);
  const verdict = idleFor
    ? { text: t("Still working? Tap to keep the pad. {n}", { n: idleFor }), good: false, id: "idle" }
    : !outdated && verdictOn({ view, pupils, link }, holder);
  const solved = current && pupil.found && pupil.found.length > 0;
  const standing = !holder
    ? `${prompt} · ${t("Got it? Slap your name!")}`
    : solved
      ? t("You have it! Can you find another method?")
      : prompt;
  const said = verdict ? verdict.text : standing;
  const about = [view.turn, ...pupils].find((one) => one && said.includes(one.name));
  return html`<div
    class=${classes("answering", shared && holder && `held ${colourOf(pupils, holder)}`)}
    onClick=${stillThere}
  >
    <div class="status">
      ${shared && holder && html`<${Holder} pupil=${holder} onLetGo=${mayLetGo && letGo} />`}
      <p key=${verdict && verdict.id} class=${classes("verdict", verdict && (verdict.good ? "good" : "bad"))}>
        ${verdict && verdict.good && html`<${Icon} name="star" />`} ${withName(said, about ? about.name : "")}
      </p>
      ${callsOpen && !cover && html`<button onClick=${() => send("no_solution", undefined)}>${t("No solution")}</button>`}
    </div>
    ${extra && extra(pupil, Boolean(holder))}
    <${Entry}
      deal=${deal}
      rules=${view.rules}
      owner=${ownerOf(pupil)}
      cover=${cover}
      oneTry=${Boolean(floor)}
      sendLabel=${suggesting ? t("Suggest") : t("Answer")}
      onSend=${(/** @type {string} */ expression) => sending || send(suggesting ? "suggest" : "answer", expression)}
    />
  </div>`;
}
