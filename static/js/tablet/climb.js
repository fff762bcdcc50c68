/** The Climb: a pupil's own hands at their own pace, and turn about on a shared tablet. */

import { useCountdown } from "../lib/time.js";
import { classes, html, useKeys, useRef } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Pad } from "../pad/pad.js";
import { Aloud, spokenHand } from "../parts/aloud.js";
import { Animal } from "../parts/animals.js";
import { Hand } from "../parts/card.js";
import { withName } from "../parts/named.js";
import { Worked, headline } from "../parts/reveal.js";
import { Icon } from "../parts/shapes.js";
import { ownerOf, useAttempt, verdictOn } from "./answering.js";
import { Goal } from "./goal.js";
import { HintKey, useHints } from "./hints.js";
import { Level } from "./own.js";
import { Notice } from "./screens.js";
import { WholeName, colourOf } from "./slapping.js";
import { Camps, Slope, arrival } from "./slope.js";

/** @import { Deal, Pupil, Reveal, View } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */

/** Whose hand is on this tablet, if a Climb is on. @param {View | null} view @param {Pupil[]} pupils */
export function climberOf(view, pupils) {
  const deal = view && view.format === "climb" && view.phase !== "finished" && !view.done && view.deal;
  return deal ? pupils.find(({ id }) => id === deal.player) : undefined;
}

/** In the top bar of a shared tablet. @param {Playing & {pupil: Pupil}} props */
export function WhoseTurn({ view, link, pupils, pupil }) {
  const deal = /** @type {Deal} */ (view.deal);
  const pass = () => link.send({ type: "pass_turn", deal: deal.id, as: pupil.id });
  return html`<div class="who whose-turn ${colourOf(view, pupils, pupil)}" role="status">
      <${Animal} id=${pupil.own.animal} /><${WholeName} name=${pupil.name} />
    </div>
    ${!view.reveal && !view.paused && view.next_up && view.next_up.id !== pupil.id && html`<button key=${deal.id} class="quiet not-here" onClick=${pass}>${t("Not here")}</button>`}`;
}

/** For those whose turns are being passed over. @param {{pupils: Pupil[], send: import("../lib/types.js").Send}} props */
export function BackKeys({ pupils, send }) {
  return pupils
    .filter(({ resting }) => resting)
    .map(
      ({ id, name, own }) =>
        html`<button key=${id} onClick=${() => send({ type: "take_turns", as: id })}>
          <${Animal} id=${own.animal} /> ${withName(t("{name} is back", { name }), name)}
        </button>`,
    );
}

/** @param {Playing & {pupil: Pupil}} props */
function Climbing(props) {
  const { view, link, pupils, pupil } = props;
  const deal = /** @type {Deal} */ (view.deal);
  const shared = pupils.length > 1;
  const { send, sending, cover } = useAttempt(props, pupil, true);
  const hint = useHints(link, deal, pupil);
  const offered =
    useCountdown(view.hint_at) === 0 &&
    view.hint_at !== null &&
    Boolean(pupil.hints_left) &&
    !(pupil.hints || []).length;
  const verdict = verdictOn(props, pupil);
  const wrong = verdict && !verdict.good && verdict;
  const offer = offered && t("Stuck? Tap the bulb.");
  const message = hint.text || (wrong && wrong.text) || offer;
  const occasion = hint.text ? hint.id : wrong && wrong.id;

  const goal = t("Make {target}", { target: view.rules.target });
  const turn = shared ? t("{name}, your turn!", { name: pupil.name }) : "";
  return html`<div class=${classes("answering climbing", shared && `held ${colourOf(view, pupils, pupil)}`)}>
    <div class="climb-bar">
      <${Goal} target=${view.rules.target} />
      ${
        message
          ? html`<p key=${occasion} class="verdict ${hint.text || !wrong ? "hint" : "bad"}">${message}</p>`
          : html`<p class="standing">
              <${Level} level=${pupil.own.level} /><${Camps} view=${view} pupil=${pupil} />
            </p>`
      }
      <${Aloud}
        text=${verdict && verdict.good ? "" : message || `${turn} ${spokenHand(deal)}. ${goal}`}
        occasion=${occasion}
      />
      <${HintKey} ask=${hint.ask} offered=${offered} />
      <button class="tool" onClick=${() => send("skip")}><${Icon} name="skip" />${t("Skip")}</button>
    </div>
    <${Pad}
      deal=${deal}
      rules=${view.rules}
      owner=${ownerOf(pupil)}
      hinted=${hint.cards}
      hintedSign=${hint.sign}
      cover=${cover}
      sendLabel=${t("Answer")}
      onSend=${(/** @type {string} */ expression) => sending || send("answer", expression)}
    />
    ${shared && html`<p class="handing-over" aria-hidden="true"><${Animal} id=${pupil.own.animal} /><span>${withName(turn, pupil.name)}</span></p>`}
  </div>`;
}

/** @param {Playing & {pupil: Pupil, camp: number}} props `camp` is where the team was before this hand */
function HandOver({ view, link, pupils, pupil, camp }) {
  const deal = /** @type {Deal} */ (view.deal);
  const { voided, worked, methods, winner } = /** @type {Reveal} */ (view.reveal);
  const solved = Boolean(winner) && !voided;
  const method = worked || methods[0];
  const arrived = solved && (pupil.camp || 0) > camp && arrival(pupil);
  const title = solved ? arrived || t("You solved it!") : headline(view);
  const next = pupils.find(({ id }) => pupils.length > 1 && view.next_up && id === view.next_up.id);
  const onward = () => void link.send({ type: "carry_on", deal: deal.id, as: pupil.id });
  useKeys((key) => key === "Enter" && onward());
  return html`<div class=${classes("hand-over scrolls", solved && "solved")} tabindex="0">
      <h1>${title}<${Aloud} text=${solved || !method ? title : `${title} ${method.steps.join(". ")}`} /></h1>
      ${solved ? html`<${Slope} view=${view} pupil=${pupil} />` : html`<${Hand} deal=${deal} />`}
      ${method && html`<${Worked} method=${method} target=${view.rules.target} />`}
    </div>
    <div class="going-on">
      <${BackKeys} pupils=${pupils} send=${link.send} />
      <button class=${next ? `next-up ${colourOf(view, pupils, next)}` : "primary"} onClick=${onward}>
        ${next ? html`<${Animal} id=${next.own.animal} /> ${withName(t("Next: {name}", { name: next.name }), next.name)}` : t("Next one")}
        <${Icon} name="onward" />
      </button>
    </div>`;
}

/** @param {Playing} playing */
export function Climb(playing) {
  const { view, link, pupils } = playing;
  const pupil = climberOf(view, pupils);
  const camp = useRef(Infinity);
  if (view.done)
    return html`<div class="notice">
      <${Slope} view=${view} pupil=${pupils[0]} />
      <h1>${t("All done. Well played!")}</h1>
      <p>${t("The others are still climbing.")}</p>
    </div>`;
  if (!pupil || !view.deal)
    return html`<${Notice} title=${t("Your cards are on their way…")}
      ><${BackKeys} pupils=${pupils} send=${link.send}
    /><//>`;
  if (view.reveal)
    return html`<${HandOver} key=${view.deal.id} ...${playing} pupil=${pupil} camp=${camp.current} />`;
  if (pupil.deal === view.deal.id && !(pupil.found || []).length) camp.current = pupil.camp || 0;
  return html`<${Climbing} key=${view.deal.id} ...${playing} pupil=${pupil} />`;
}
