/** Before the game: the team, an animal to choose, and a hand to try. */

import { classes, html, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Pad, clearDraft } from "../pad/pad.js";
import { Aloud } from "../parts/aloud.js";
import { Animal } from "../parts/animals.js";
import { Burst } from "../parts/burst.js";
import { Hand } from "../parts/card.js";
import { Worked } from "../parts/reveal.js";
import { Icon } from "../parts/shapes.js";
import { TeamSymbol, teamClass, teamName } from "../parts/team.js";
import { ownerOf } from "./answering.js";
import { Goal } from "./goal.js";
import { OwnKey } from "./own.js";
import { Holder, colourOf } from "./slapping.js";
import { useTurn } from "./turns.js";

/** @import { Pupil, Reply } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */
/** @typedef {NonNullable<Pupil["warm_up"]>} WarmUp */

/** @param {Playing & {pupil: Pupil, hand: WarmUp, onNext: () => void, onBack: () => void}} props */
function Trying({ view, link, pupils, setTurn, pupil, hand, onNext, onBack }) {
  const [reply, setReply] = useState(/** @type {Reply | null} */ (null));
  useTurn(setTurn, pupil);
  // Its own draft, since a hand of the game may have the same id.
  const owner = `${ownerOf(pupil)}:warm-up`;
  const shared = pupils.length > 1;
  const send = async (/** @type {string} */ expression) => {
    const judged = await link.send({ type: "answer_warm_up", hand: hand.id, expression, as: pupil.id });
    if (judged.verdict === "correct") clearDraft(owner);
    setReply(judged);
  };
  const back = html`<button class="tool" onClick=${onBack}><${Icon} name="undo" />${t("Back")}</button>`;
  if (hand.solved)
    return html`<div class="notice scrolls" tabindex="0">
        <p class="cheering"><${Animal} id=${pupil.own.animal} /><${Burst} /></p>
        <h1>${t("You solved it!")}<${Aloud} text=${t("You solved it!")} /></h1>
        ${reply && reply.worked && html`<${Worked} method=${reply.worked} target=${hand.rules.target} />`}
      </div>
      <div class="going-on">
        ${back}<button class="primary" onClick=${onNext}>${t("Next one")} <${Icon} name="onward" /></button>
      </div>`;
  const wrong = reply && reply.verdict && reply.verdict !== "correct" && reply.message;
  const said = wrong || t("Make {target}", { target: hand.rules.target });
  return html`<div class=${classes("answering", shared && `held ${colourOf(view, pupils, pupil)}`)}>
    <div class="climb-bar">
      <${Goal} target=${hand.rules.target} />
      <p key=${said} class=${wrong ? "verdict bad" : "status"}>
        ${wrong || (shared && html`<${Holder} pupil=${pupil} />`)}
      </p>
      <${Aloud} text=${said} />
      <button class="tool" onClick=${onNext}><${Icon} name="skip" />${t("Skip")}</button>
      ${back}
    </div>
    <${Pad} deal=${hand} rules=${hand.rules} owner=${owner} sendLabel=${t("Answer")} onSend=${send} />
  </div>`;
}

/** @param {Playing & {onShare: false | (() => void), onOwn: (pupil: Pupil) => void}} props */
export function Lobby(props) {
  const { view, link, pupils, onShare, onOwn } = props;
  const [trying, setTrying] = useState(false);
  const [tried, setTried] = useState(0);
  const pupil = pupils[tried % pupils.length];
  const hand = pupil.warm_up;
  const deal = (/** @type {Pupil} */ { id }) => link.send({ type: "warm_up", as: id });
  useEffect(() => void (!hand && link.online && deal(pupil)), [pupil.id, Boolean(hand), link.online]);
  const next = () => {
    deal(pupil);
    setTried(tried + 1);
  };
  const back = () => {
    if (hand && hand.solved) next();
    setTrying(false);
  };
  if (trying && hand)
    return html`<${Trying}
      key="${pupil.id}:${hand.id}"
      ...${props}
      ...${{ pupil, hand }}
      onNext=${next}
      onBack=${back}
    />`;

  const team = pupils[0].team;
  const teamWords = team ? t("Your team: {team}", { team: teamName(view, team) }) : "";
  const tableWords = view.table ? t("Table {n}", { n: view.table.number }) : "";
  const rule =
    view.format === "climb"
      ? view.tournament
        ? t("Harder hands win more points. You can skip one, but it will not come back.")
        : t("Every hand that you solve is a step up the mountain.")
      : view.rules.cards && t("Use every card once to make {target}.", { target: view.rules.target });
  return html`<div class="notice lobby scrolls" tabindex="0">
    <div class="arrived">
      ${team && html`<div class="crest ${teamClass(view, team)}"><${TeamSymbol} team=${team} /></div>`}
      <h1>${t("You’re in!")}<${Aloud} text="${t("You’re in!")} ${teamWords} ${tableWords}" /></h1>
      ${team && html`<p class="big">${teamWords}</p>`}
      ${tableWords && html`<p class="your-table">${tableWords}</p>`} ${rule && html`<p>${rule}</p>`}
      <p>${t("Watch the big screen!")}</p>
    </div>
    <div class="stack">
      ${pupils.map((each) => html`<${OwnKey} key=${each.id} pupil=${each} onOpen=${onOwn} />`)}
      <button class="warm-up" data-means="try" disabled=${!hand} onClick=${() => setTrying(true)}>
        <span aria-hidden="true">${hand && html`<${Hand} deal=${hand} dealt />`}</span>${t("Try a hand")}
      </button>
      ${onShare && html`<button onClick=${onShare}>${t("Add a pupil to this tablet")}</button>`}
    </div>
  </div>`;
}
