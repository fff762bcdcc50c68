/** The tablet's screens between hands, which every format shares. */

import { useStored } from "../lib/stored.js";
import { html, pageData, submitting, valueOf } from "../lib/ui.js";
import { namesOf, signed, t } from "../lib/words.js";
import { FaceDown, Hand } from "../parts/card.js";
import { Problem } from "../parts/dialog.js";
import { OtherMethods, Solution, headline } from "../parts/reveal.js";
import { Count, Icon } from "../parts/shapes.js";
import { TakeHome } from "../parts/take-home.js";
import { Badge, TeamSymbol, teamName } from "../parts/team.js";

/** @import { Markup, Pupil, Reveal } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */

/** @param {{title: string, children?: Markup}} props */
export function Notice({ title, children }) {
  return html`<div class="notice">
    <${FaceDown} />
    <h1>${title}</h1>
    ${children}
  </div>`;
}

/** @param {Playing & {onShare: () => void}} props */
export function Lobby({ view, pupils, onShare }) {
  const team = pupils[0].team;
  return html`<div class="notice">
    ${team ? html`<div class="crest team-${team}"><${TeamSymbol} team=${team} /></div>` : html`<${FaceDown} />`}
    <h1>${t("You’re in!")}</h1>
    ${team && html`<p class="big">${t("Your team: {team}", { team: teamName(view, team) })}</p>`}
    ${view.table && html`<p class="big">${t("Table {n}", { n: view.table.number })}</p>`}
    ${view.rules.cards && html`<p>${t("Use every card once to make {target}.", { target: view.rules.target })}</p>`}
    <p>${t("Watch the big screen!")}</p>
    ${pupils.length < 4 && html`<button onClick=${onShare}>${t("Add a pupil to this tablet")}</button>`}
  </div>`;
}

/** @param {Playing & {title?: string}} props */
export function Revealed({ view, pupils, title }) {
  const reveal = /** @type {Reveal} */ (view.reveal);
  const solved = pupils.some((pupil) => pupil.found && pupil.found.length > 0) && !reveal.voided;
  return html`<div class="revealed scrolls" tabindex="0">
    <h1>${title || headline(view)}</h1>
    ${solved && html`<p class="verdict good"><${Icon} name="star" /> ${t("You solved it!")}</p>`}
    <${Hand} deal=${view.deal} />
    <${Solution} view=${view} />
    <${OtherMethods} reveal=${reveal} most=${3} />
  </div>`;
}

/** @param {Playing} props */
export function Finished({ view, pupils }) {
  const winners = view.teams.filter((team) => team.place === 1 && team.honoured);
  const placeOf = (/** @type {Pupil} */ pupil) =>
    view.leaders.find((leader) => leader.id === pupil.id && leader.place <= 3);
  return html`<div class="notice scrolls" tabindex="0">
    <h1>${t("Well played!")}</h1>
    ${pupils.map(
      (pupil) =>
        html`<p class="own-score panel">
          ${placeOf(pupil) && html`<${Icon} name="crown" />`}<bdi>${pupil.name}</bdi>
          <${Count} icon="cards" label=${t("Score")} n=${signed(pupil.score)} />
          <${Count} icon="star" label=${t("Stars")} n=${pupil.stars} />
        </p>`,
    )}
    ${view.table && view.table.champions.length > 0 && html`<p class="big">${t("Table champion: {name}", { name: namesOf(view.table.champions) })}</p>`}
    ${winners.length > 0 && html`<p class="big">${t("First place:")} ${winners.map((team) => html`<${Badge} view=${view} team=${team.id} />`)}</p>`}
    <${TakeHome} view=${view} most=${12} />
    <p>${t("Stay here for the next game.")}</p>
  </div>`;
}

/** @param {Playing & {writer: Pupil}} props */
export function Diary({ link, writer }) {
  const [text, setText] = useStored(`diary:${pageData.code}:${writer.id}`, "");
  const handIn = async () =>
    (await link.send({ type: "write_diary", text, as: writer.id })).ok && setText(null);
  const refused = link.last && link.last.command.type === "write_diary" && link.last.reply.message;
  return html`<form class="diary panel" onSubmit=${submitting(handIn)}>
    <h1>${t("Maths diary")}</h1>
    <label for="diary"
      >${t("{name}, what did you learn today? Only your teacher will read it.", { name: writer.name })}</label
    >
    <textarea
      id="diary"
      rows="4"
      maxlength="500"
      required
      value=${text}
      onInput=${(/** @type {Event} */ event) => setText(valueOf(event))}
    />
    <${Problem} error=${refused} />
    <button class="primary">${t("Hand it in")}</button>
  </form>`;
}
