/** A pupil's hints for one hand, asked for or sent by the teacher. One is shown at a time. */

import { announce } from "../lib/announce.js";
import { classes, html, useEffect, useMemo, useState } from "../lib/ui.js";
import { say, t } from "../lib/words.js";
import { Icon } from "../parts/shapes.js";

/** @import { Deal, Pupil } from "../lib/types.js" */

/**
 * @param {import("./answering.js").Playing["link"]} link
 * @param {Deal} deal
 * @param {Pupil | undefined} pupil who has the pad
 * @returns {{text: string, id: string, cards: number[], sign: string | undefined, ask: (() => void) | null}} `text` is "" once an answer has followed it
 */
export function useHints(link, deal, pupil) {
  const [repeats, setRepeats] = useState(0);
  const open = pupil && pupil.deal === deal.id && !(pupil.found || []).length;
  const [hints, left] = pupil && open ? [pupil.hints || [], pupil.hints_left] : [[], 0];
  const hint = hints[hints.length - 1];
  const id = `hint:${pupil && pupil.id}:${deal.id}:${hints.length}:${repeats}`;
  const before = useMemo(() => link.last, [id]);
  const { last } = link;
  const fresh = hint && (!last || last === before || (last.command.type === "hint" && last.reply.ok));
  const words = hint ? say(hint.text) : "";
  const text = fresh ? (hint.sent ? t("From your teacher: {hint}", { hint: words }) : words) : "";
  useEffect(() => void (text && announce(text)), [id]);
  // A hint that a wrong answer has pushed aside comes back before another is spent.
  const ask = () =>
    pupil && left && (fresh || !hint)
      ? link.send({ type: "hint", deal: deal.id, as: pupil.id })
      : setRepeats(repeats + 1);
  const sign = hint && typeof hint.text === "object" ? hint.text.values.sign : undefined;
  return { text, id, cards: hint ? hint.cards : [], sign, ask: left || hint ? ask : null };
}

/** @param {{ask: (() => void) | null, offered?: boolean}} props */
export function HintKey({ ask, offered }) {
  return html`<button class=${classes("tool hint-key", offered && "offered")} disabled=${!ask} onClick=${ask}>
    <${Icon} name="bulb" />${t("Hint")}
  </button>`;
}
