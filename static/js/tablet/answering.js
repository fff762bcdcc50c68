/** Working on a hand, alone or taking turns on a shared tablet. Every format's tablet screen is built on this. */

import { useCountdown } from "../lib/time.js";
import { classes, html, pageData, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Pad, clearDraft } from "../pad/pad.js";
import { Icon } from "../parts/shapes.js";
import { TeamSymbol } from "../parts/team.js";

/** @import { Deal, Markup, Pupil, View } from "../lib/types.js" */

/**
 * @typedef {object} Playing what every part of a tablet's screen is given
 * @property {View} view
 * @property {Pupil[]} pupils
 * @property {ReturnType<typeof import("../lib/connection.js").useRoom>} link
 */

const HOLD_SECONDS = 12; // a pupil who has slapped and taps nothing gives the pad back

/** @param {Pupil} pupil */
export const ownerOf = (pupil) => `${pageData.code}:${pupil.id}`;

/** @param {{pupils: Pupil[], onSlap: (pupil: Pupil) => void}} props */
function SlapButtons({ pupils, onSlap }) {
  return html`<div class="slaps">
    ${pupils.map((pupil) => html`<button class="slap team-${pupil.team || 0}" disabled=${pupil.out} onClick=${() => onSlap(pupil)}><${TeamSymbol} team=${pupil.team} /> <bdi>${pupil.name}</bdi></button>`)}
  </div>`;
}

/**
 * The latest word from the server about this deal.
 * @param {Playing} playing
 */
function verdictOn({ view, link }) {
  const last = link.last;
  if (!last || !view.deal || last.command.deal !== view.deal.id) return null;
  const { reply, command } = last;
  const good = reply.ok && (reply.verdict === "correct" || reply.right || command.type === "suggest");
  const text = reply.won
    ? t("Right, and first! Can you find another method?")
    : reply.message || (command.type === "suggest" ? t("Sent to your team.") : "");
  return text ? { text, good, id: command.id } : null;
}

/**
 * @param {Playing & {prompt: string, floor?: Pupil, suggesting?: boolean, extra?: (pupil: Pupil) => Markup, Entry?: Function}} props
 *   `floor` is the pupil who must answer; `extra` goes under the prompt; `Entry` replaces the card pad
 */
export function Answering({ view, pupils, link, prompt, floor, suggesting, extra, Entry = Pad }) {
  const deal = /** @type {Deal} */ (view.deal);
  const [slapped, setSlapped] = useState({ id: 0, deal: 0 });
  const holder =
    floor ||
    (pupils.length === 1
      ? pupils[0]
      : pupils.find(({ id }) => id === slapped.id && slapped.deal === deal.id));
  const pupil = holder || pupils[0];
  const letGo = () => setSlapped({ id: 0, deal: 0 });
  useEffect(() => {
    const timer = setTimeout(letGo, slapped.id ? HOLD_SECONDS * 1000 : 1e9);
    return () => clearTimeout(timer);
  }, [slapped]);
  const stillThere = () => setSlapped((last) => (last.id ? Object.assign({}, last) : last));

  const current = pupil.deal === deal.id;
  const waiting = useCountdown(current && !suggesting && !floor ? pupil.wait_until : null);
  const callsOpen = useCountdown(view.calls_at) === 0 && view.calls_at !== null && !suggesting;
  const sending = link.unanswered.some((command) => command.deal === deal.id && command.as === pupil.id);

  const send = async (/** @type {string} */ type, /** @type {string | undefined} */ expression) => {
    const reply = await link.send({ type, deal: deal.id, expression, as: pupil.id });
    if (reply.verdict === "correct") clearDraft(ownerOf(pupil));
    if (reply.verdict !== "unreadable") letGo();
  };

  /** @type {Markup} */
  let cover = null;
  if (!holder)
    cover = html`<${SlapButtons}
      pupils=${pupils}
      onSlap=${(/** @type {Pupil} */ { id }) => setSlapped({ id, deal: deal.id })}
    />`;
  else if (current && pupil.out) cover = html`<p class="cover">${t("You sit this hand out.")}</p>`;
  else if (sending && !link.online)
    cover = html`<p class="cover">${t("Your answer is safe. It will be sent when the Wi-Fi is back.")}</p>`;
  else if (waiting) cover = html`<p class="cover">${t("Look again…")} ${Math.ceil(waiting)}</p>`;

  // Word of a suggestion or a buzz must not hide that it is now this pupil's turn.
  const [stale] = useState(link.last);
  const verdict = floor && link.last === stale ? null : verdictOn({ view, pupils, link });
  const solved = current && pupil.found && pupil.found.length > 0;
  const idle = !holder
    ? `${prompt} · ${t("Got it? Slap your name!")}`
    : solved
      ? t("You have it! Can you find another method?")
      : prompt;
  return html`<div class="answering" onClick=${stillThere} onKeyDown=${stillThere}>
    <div class="status">
      <p key=${verdict && verdict.id} class=${classes("verdict", verdict && (verdict.good ? "good" : "bad"))}>
        ${verdict && verdict.good && html`<${Icon} name="star" />`} ${verdict ? verdict.text : idle}
      </p>
      ${holder && !floor && pupils.length > 1 && html`<button onClick=${letGo}><bdi>${pupil.name}</bdi> <${Icon} name="cross" /></button>`}
      ${callsOpen && !cover && html`<button onClick=${() => send("no_solution", undefined)}>${t("No solution")}</button>`}
    </div>
    ${extra && extra(pupil)}
    <${Entry}
      deal=${deal}
      rules=${view.rules}
      owner=${ownerOf(pupil)}
      cover=${cover}
      sendLabel=${suggesting ? t("Suggest") : t("Answer")}
      onSend=${(/** @type {string} */ expression) => sending || send(suggesting ? "suggest" : "answer", expression)}
    />
  </div>`;
}
