/** A tournament on a tablet: a heat's hands, and how each round begins and ends. */

import { html, useKeys } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Pad } from "../pad/pad.js";
import { Aloud, spokenHand } from "../parts/aloud.js";
import { Animal } from "../parts/animals.js";
import { Burst } from "../parts/burst.js";
import { Trophy } from "../parts/rounds.js";
import { Icon } from "../parts/shapes.js";
import { ownerOf, useAttempt, verdictOn } from "./answering.js";
import { gainsOf } from "./gains.js";
import { Goal } from "./goal.js";
import { Notice } from "./screens.js";

/** @import { Deal, Pupil, Reveal, View } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */

const pointsOf = (/** @type {number} */ n) => plural("{n} point", "{n} points", { n });

/** A coin for each point, for a child who cannot read. @param {{points: number}} props */
function Worth({ points }) {
  return html`<b class="worth">${Array.from({ length: points }, () => html`<i />`)}${pointsOf(points)}</b>`;
}

/** @param {Playing} props */
function Sitting(props) {
  const { view, pupils } = props;
  const [pupil, deal] = [pupils[0], /** @type {Deal} */ (view.deal)];
  const { send, sending, cover } = useAttempt(props, pupil, true);
  const verdict = verdictOn(props, pupil);
  const wrong = verdict && !verdict.good && verdict;
  const goal = t("Make {target}", { target: view.rules.target });
  const points = deal.points || 1;
  return html`<div class="answering climbing">
    <div class="climb-bar">
      <${Goal} target=${view.rules.target} />
      ${
        wrong
          ? html`<p key=${wrong.id} class="verdict bad">${wrong.text}</p>`
          : html`<p class="standing">
              <${Worth} points=${points} />${view.progress && t("Hand {hand} of {of}", view.progress)}
            </p>`
      }
      <${Aloud}
        text=${wrong ? wrong.text : `${spokenHand(deal)}. ${goal}. ${pointsOf(points)}`}
        occasion=${wrong && wrong.id}
      />
      <button class="tool" onClick=${() => send("skip")}><${Icon} name="skip" />${t("Skip")}</button>
    </div>
    <${Pad}
      deal=${deal}
      rules=${view.rules}
      owner=${ownerOf(pupil)}
      cover=${cover}
      sendLabel=${t("Answer")}
      onSend=${(/** @type {string} */ expression) => sending || send("answer", expression)}
    />
  </div>`;
}

/** @param {Playing} props */
function HandOver({ view, link, pupils: [pupil] }) {
  const { voided, winner, points } = /** @type {Reveal} */ (view.reveal);
  const solved = Boolean(winner) && !voided;
  const title = solved ? t("You solved it!") : voided ? t("This hand does not count.") : t("On to the next!");
  const onward = () => void link.send({ type: "carry_on", deal: view.deal && view.deal.id, as: pupil.id });
  useKeys((key) => key === "Enter" && onward());
  return html`<div class="notice scrolls" tabindex="0">
      <p class="cheering mascot"><${Animal} id=${pupil.own.animal} />${solved && html`<${Burst} />`}</p>
      <h1>${title}<${Aloud} text=${title} /></h1>
      ${solved ? html`<p class="big"><${Worth} points=${points} /></p>` : html`<p>${t("Answers stay secret until every class has played.")}</p>`}
    </div>
    <div class="going-on">
      <button class="primary" onClick=${onward}>${t("Next one")} <${Icon} name="onward" /></button>
    </div>`;
}

/** They alone are ahead at their table, or in the final. @param {View} view @param {Pupil} pupil */
function hasWon({ table, leaders }, { id }) {
  const first = table ? table.champions : leaders.filter(({ place }) => place === 1);
  return first.length === 1 && first[0].id === id;
}

/** What is true of this child, and kind. No place is told but the first. @param {string} stage @param {boolean} won @param {number} n their score */
function farewell(stage, won, n) {
  if (stage === "final") return won ? t("You won the final!") : t("You played in the final. Be proud!");
  if (stage === "semi") return won ? t("You won your table!") : t("You played in the semi-finals. Be proud!");
  return n > 0
    ? plural("You won {n} point for your class!", "You won {n} points for your class!", { n })
    : t("Thank you for playing for your class!");
}

/** The next round, or the next pupil's go on this tablet, is in another room. @param {Playing} props */
export function RoundOver({ view, pupils: [pupil] }) {
  const { stage } = /** @type {NonNullable<View["tournament"]>} */ (view.tournament);
  const won = stage !== "heat" && hasWon(view, pupil);
  const words = farewell(stage, won, pupil.score);
  const over = view.phase === "finished";
  let next = t("Watch the big screen!");
  if (stage === "heat")
    next = over
      ? t("Keep the hands secret until every class has played.")
      : t("Others are still playing. Wait quietly for the clock.");
  return html`<div class="notice scrolls" tabindex="0">
    <p class="cheering mascot">
      <${Animal} id=${pupil.own.animal} />${won && html`<${Trophy} />`}<${Burst} />
    </p>
    <h1>${t("Well played!")}<${Aloud} text="${t("Well played!")} ${words} ${next}" /></h1>
    <p class="big">${words}</p>
    ${gainsOf(view, pupil).map(({ picture, text }) => html`<p class="gain">${picture} ${text}</p>`)}
    <p>${next}</p>
    ${over && stage !== "final" && html`<a class="button" href="/">${t("Join a game")}</a>`}
  </div>`;
}

/** @param {Playing} playing */
export function Heat(playing) {
  const { view } = playing;
  if (view.done) return html`<${RoundOver} ...${playing} />`;
  if (!view.deal) return html`<${Notice} title=${t("Your cards are on their way…")} />`;
  return html`<${view.reveal ? HandOver : Sitting} key=${view.deal.id} ...${playing} />`;
}
