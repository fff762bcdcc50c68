/** The hands, any of which can be voided for all, and the way back from every ruling. */

import { useFetched } from "../lib/api.js";
import { classes, html, useEffect } from "../lib/ui.js";
import { plural, signed, t } from "../lib/words.js";
import { SmallHand } from "../parts/card.js";
import { Problem } from "../parts/dialog.js";
import { roundName } from "../parts/rounds.js";
import { hasBegun } from "./heats.js";

/** @import { Card } from "../lib/types.js" */
/** @import { Ruling, Running } from "./shapes.js" */
/** @typedef {{number: number, points: number, solved: number, voided: boolean, cards: Card[] | null, solutions: string[] | null}} Hand */
/** @typedef {{stage: string, heat: number | null, shown: boolean, hands: Hand[]}} Dealt */

/** @param {Running} props */
export function Hands({ cup, group, ask, change }) {
  const { data, error, reload } = useFetched(`/api/tournaments/${cup.id}/hands?group=${group.id}`);
  useEffect(() => void (data && reload()), [JSON.stringify([cup.rulings, group.heats, group.stage])]);
  const line = (/** @type {Dealt} */ { stage, heat }, /** @type {Hand} */ hand) => {
    const { number, cards, solutions, voided } = hand;
    const strike = () =>
      ask({
        title: t("Void hand {n} for all", { n: number }),
        words: t(
          "Everybody loses the points that they won with it, and the standings follow. You can undo this.",
        ),
        onYes: () =>
          change("POST", "/rulings", {
            kind: "void",
            group: group.id,
            stage,
            heat: heat || undefined,
            hand: number,
          }),
      });
    return html`<tr key=${number} class=${classes(voided && "voided")}>
      <th scope="row">${number}</th>
      <td>${cards && html`<${SmallHand} deal=${{ cards }} />`}</td>
      <td><bdi>${solutions && solutions[0]}</bdi></td>
      <td>${stage === "heat" && plural("{n} point", "{n} points", { n: hand.points })}</td>
      <td>${t("Solved by {n}", { n: hand.solved })}</td>
      <td>
        ${voided ? t("Voided") : cup.may_change && html`<button class="quiet" aria-label=${t("Void hand {n} for all", { n: number })} onClick=${strike}>${t("Void for all")}</button>`}
      </td>
    </tr>`;
  };
  /** @type {Dealt[]} */
  const rounds = data ? data.rounds.filter((/** @type {Dealt} */ round) => round.hands.length) : [];
  return html`<${Problem} error=${error} />${rounds.map(
      (round) =>
        html`<h3>${roundName({ stage: round.stage, heat: round.heat, heats: cup.heats })}</h3>
          ${!round.shown && html`<p class="note">${t("The cards stay hidden until this round is over for every class.")}</p>`}
          <div class="sheet of-hands" tabindex="0">
            <table>
              <tbody>
                ${round.hands.map((hand) => line(round, hand))}
              </tbody>
            </table>
          </div>`,
    )}`;
}

/** @param {Ruling} ruling */
function told({ kind, hand, points, pupil, by }) {
  const name = pupil ? pupil.name : "";
  if (kind === "void") return t("Hand {n} is void for all.", { n: Number(hand) });
  if (kind === "correct")
    return t("{name}: score corrected by {n}.", { name, n: points > 0 ? `+${points}` : signed(points) });
  return by
    ? t("{other} plays instead of {name}.", { name, other: by.name })
    : t("{name} is absent.", { name });
}

/** @param {Running} props */
export function Rulings({ cup, group, change }) {
  const rulings = cup.rulings.filter((ruling) => !ruling.group || ruling.group === group.id);
  if (!rulings.length) return null;
  const settled = (/** @type {Ruling} */ { kind, stage }) =>
    kind === "replace" && hasBegun(stage === "semi" ? group.semi : group.final);
  return html`<section class="panel">
    <h2>${t("Rulings")}</h2>
    <ul class="rows">
      ${rulings.map(
        (ruling) =>
          html`<li key=${ruling.id}>
            <span
              >${told(ruling)}<small
                >${ruling.stage === "heat" && !ruling.heat ? t("Heats") : roundName({ stage: ruling.stage, heat: ruling.heat, heats: cup.heats })}</small
              ></span
            >
            ${cup.may_change && !settled(ruling) && html`<button onClick=${() => change("DELETE", `/rulings/${ruling.id}`, {})}>${t("Undo")}</button>`}
          </li>`,
      )}
    </ul>
  </section>`;
}
