/** What a tablet must tell its pupils, whichever screen it is on. */

import { announce } from "../lib/announce.js";
import { recall, store } from "../lib/stored.js";
import { html, pageData, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";

/** @import { Me } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */

const SHOWN_MS = 12000;
/** A refusal of one of these means only that the game has moved on. */
const UNREMARKED = ["buzz", "carry_on", "draft_diary"];
const TOLD = `told:${pageData.code}`;

/** @param {{name: string, reason: string}} lost */
export function whyLost({ name, reason }) {
  if (reason === "removed") return t("{name}, your teacher took you out of the room.", { name });
  if (reason === "freed")
    return t("That was the seat of {name}. Tap or type your own name to join in.", { name });
  if (reason === "declined")
    return t("{name}, your teacher did not let you in. Check the name, or ask why.", { name });
  if (reason === "taken") return t("{name}, your seat has moved to another tablet.", { name });
  return t("This tablet has lost its seat. Join again, or ask your teacher.");
}

/** Those who did not choose to go, and have yet to be told. @param {Me | null} me */
function untold(me) {
  const told = recall(TOLD, /** @type {number[]} */ ([]));
  return (me ? me.lost : []).filter(({ seat, reason }) => reason !== "left" && !told.includes(seat));
}

/** The pad gives the verdict on a hand that is still open. This is for every other reply. @param {Playing["link"]} link */
function aboutLastCommand({ last, view, me }) {
  if (!last || UNREMARKED.includes(last.command.type)) return "";
  const { command, reply } = last;
  const pupil = me && me.players.find(({ id }) => id === command.as);
  if (reply.ok)
    return pupil && command.type === "write_diary"
      ? t("{name}, your diary is handed in.", { name: pupil.name })
      : "";
  if (pupil && reply.error === "old_deal")
    return ["hint", "skip", "pass_turn"].includes(command.type)
      ? ""
      : t("{name}, that hand was over before your answer arrived.", { name: pupil.name });
  const onThePad = view && view.deal && !view.reveal && !view.paused && command.deal === view.deal.id;
  return onThePad ? "" : reply.message || "";
}

/** @param {{text: string, onRead?: () => void}} props */
function Passing({ text, onRead }) {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    announce(text);
    const timer = setTimeout(() => {
      setShown(false);
      if (onRead) onRead();
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown ? html`<p class="news" role="status" aria-live="off">${text}</p>` : null;
}

/** @param {{link: Playing["link"]}} props */
export function News({ link }) {
  const { me, last } = link;
  const [reply, setReply] = useState({ id: "", text: "" });
  useEffect(() => {
    const text = aboutLastCommand(link);
    if (last && (text || last.reply.ok)) setReply({ id: last.command.id, text });
    if (last && !text && last.reply.message) announce(last.reply.message);
  }, [last]);
  // A pupil who is brought back may lose the same seat again.
  useEffect(() => {
    const told = recall(TOLD, /** @type {number[]} */ ([]));
    if (me && told.length)
      store(
        TOLD,
        told.filter((seat) => me.lost.some((lost) => lost.seat === seat)),
      );
  }, [me]);
  const requests = me && me.players.length ? me.requests : [];
  const markTold = (/** @type {number} */ seat) => store(TOLD, [...recall(TOLD, []), seat]);
  return html`${me && !link.online && !link.gone && html`<p class="offline" role="alert">${t("Offline. Reconnecting…")}</p>`}
  ${requests.map(({ name, number }) => html`<p class="news" role="status">${t("{name} is waiting for the teacher, with number {number}.", { name, number })}</p>`)}
  ${untold(me).map((lost) => html`<${Passing} key=${lost.seat} text=${whyLost(lost)} onRead=${() => markTold(lost.seat)} />`)}
  ${reply.text && html`<${Passing} key=${reply.id} text=${reply.text} />`}`;
}
