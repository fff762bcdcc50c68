/** Looking after pupils: renaming, moving, removing, and putting a score right. */

import { classes, html, useState } from "../lib/ui.js";
import { byName, signed, t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { AnimalOf, NameTag, TeamSymbol, teamClass, teamName } from "../parts/team.js";
import { Naming } from "./naming.js";
import { UndoRemoval } from "./removal.js";

/** @import { Hosting, Player } from "../lib/types.js" */

/** At a table. */
const SEATS = 4;

/** @param {Hosting & {whose: object, label: string}} props */
function Corrections({ view, send, whose, label }) {
  const inMetres = view.mountain && "team" in whose;
  let steps = view.captains ? [-10, -1, 1, 10] : [-4, -1, 1, 4];
  if (inMetres) steps = [-100, -10, 10, 100];
  return html`<span class="corrections" role="group" aria-label=${label}>
    ${steps.map((points) => html`<button onClick=${() => send(Object.assign({ type: "correct", points }, whose))}>${points > 0 ? `+${points}` : signed(points)}</button>`)}
  </span>`;
}

/** @param {Hosting & {player: Player, onDone: () => void}} props */
function OnePupil({ view, send, player, onDone }) {
  const about = (/** @type {string} */ type, fields = {}) =>
    send(Object.assign({ type, player: player.id }, fields));
  const tables = (view.tables || []).filter((table) => !table.finished);
  const table = tables.find(({ seats }) => seats.some(({ id }) => id === player.id));
  const [asking, setAsking] = useState(/** @type {number | "free" | null} */ (null));
  const free = () => about("remove", { wrong_pupil: true }).then(({ ok }) => ok && onDone());
  const seat = (/** @type {number} */ number, /** @type {number | null} */ swap_with = null) =>
    about("seat", { table: number, swap_with }).then(() => setAsking(null));
  const isFull = (/** @type {number} */ number) =>
    tables.some((other) => other !== table && other.number === number && other.seats.length >= SEATS);
  const cancel = html`<button onClick=${() => setAsking(null)}>${t("Cancel")}</button>`;

  const full = tables.find(({ number }) => number === asking);
  if (full)
    return html`<div class="stack">
      <p>${t("Table {n} is full. Who changes places with {name}?", { n: full.number, name: player.name })}</p>
      <p class="buttons">
        ${full.seats.map(({ id, name }) => html`<button key=${id} onClick=${() => seat(full.number, id)}><bdi>${name}</bdi></button>`)}
        ${cancel}
      </p>
    </div>`;
  if (asking === "free")
    return html`<div class="stack">
      <p>
        ${t("This game’s answers will no longer count as {name}’s. Do this if somebody tapped the wrong name.", { name: player.name })}
      </p>
      <p>
        ${t("A pupil who is only changing tablet should tap their name on the new one, and ask for their seat.")}
      </p>
      <p class="buttons"><button class="danger" onClick=${free}>${t("Free this seat")}</button>${cancel}</p>
    </div>`;
  const inPlay = !["lobby", "finished"].includes(view.phase);
  return html`<div class="stack">
    <${Naming}
      key=${player.name}
      name=${player.name}
      action=${t("Rename")}
      onName=${(/** @type {string | undefined} */ name) => about("rename", { name })}
    />
    ${view.teams.length > 0 && html`<${Choice} label=${t("Team")} value=${player.team} options=${view.teams.map(({ id }) => [id, teamName(view, id)])} onChoose=${(/** @type {number} */ team) => about("move", { team })} />`}
    ${table && !view.tournament && html`<${Choice} label=${t("Table")} value=${table.number} options=${tables.map(({ number }) => [number, String(number)])} onChoose=${(/** @type {number} */ number) => (isFull(number) ? setAsking(number) : seat(number))} />`}
    <p>
      ${t("Score")}: <b>${signed(player.score)}</b>
      <${Corrections}
        view=${view}
        send=${send}
        whose=${{ player: player.id }}
        label=${t("Correct the score")}
      />
    </p>
    <p class="buttons">
      ${view.captains && html`<button disabled=${view.captains.includes(player.id)} onClick=${() => about("name_captain")}>${t("Make captain")}</button>`}
      ${view.turn && view.turn.team === player.team && html`<button disabled=${view.floor === player.id} onClick=${() => about("give_floor")}>${t("Give the floor")}</button>`}
      ${!view.at_board && (view.room.class || view.tournament) && html`<button onClick=${() => (inPlay ? setAsking("free") : free())}>${t("Free this seat")}</button>`}
      ${!view.at_board && html`<button class="danger" onClick=${() => about("remove").then(({ ok }) => ok && onDone())}>${t("Remove from the room")}</button>`}
      <button onClick=${onDone}>${t("Back")}</button>
    </p>
  </div>`;
}

/**
 * By name and with no scores, because this may be on the projector.
 * @param {Hosting & {first?: number}} props
 */
export function Pupils({ view, send, first }) {
  const [chosen, setChosen] = useState(first || 0);
  const player = view.players.find(({ id }) => id === chosen);
  const undo =
    view.corrections > 0 &&
    html`<button onClick=${() => send({ type: "undo_correction" })}>
      ${t("Undo the last correction")}
    </button>`;
  if (player)
    return html`<${OnePupil}
        key=${player.id}
        view=${view}
        send=${send}
        player=${player}
        onDone=${() => setChosen(0)}
      />${undo}`;
  const namings = [
    ["typed", t("Pupils type their names")],
    ["approved", t("I approve each name")],
    ["generated", t("Names are generated")],
  ];
  return html`<div class="stack">
    <div class="pupil-list">
      ${byName(view.players).map(
        ({ id, name, team }) =>
          html`<button
            key=${id}
            class=${classes(teamClass(view, team), view.away.includes(id) && "away")}
            onClick=${() => setChosen(id)}
          >
            <${TeamSymbol} team=${team} /><${AnimalOf} view=${view} player=${id} />
            <bdi>${name}</bdi>${view.away.includes(id) && html` <small>${t("away")}</small>`}
          </button>`,
      )}
    </div>
    <${UndoRemoval} view=${view} send=${send} />
    ${view.phase !== "lobby" && view.teams.map(({ id, score }) => html`<p class="team-line"><${NameTag} view=${view} team=${id} /> <b>${signed(score)}</b> <${Corrections} view=${view} send=${send} whose=${{ team: id }} label=${teamName(view, id)} /></p>`)}
    ${undo}
    ${
      !view.tournament &&
      !view.at_board &&
      html`<${Choice}
        label=${t("Names")}
        value=${view.room.naming}
        options=${namings}
        onChoose=${(/** @type {string} */ naming) => send({ type: "set_naming", naming })}
      />`
    }
  </div>`;
}
