/** Choosing whose hand was up: a team, or a pupil from the class list. */

import { html, useKeys, useRef } from "../lib/ui.js";
import { byName, language } from "../lib/words.js";
import { TeamSymbol, teamClass, teamName } from "../parts/team.js";

/** @import { Overview } from "../lib/types.js" */
/** @typedef {{player?: number, team?: number}} Side with neither, the whole class */

const IN_A_ROW = 6;
const TYPING_GAP = 1200;

/** @param {Overview} view @param {Side} side */
export function nameOfSide(view, { player, team }) {
  const pupil = view.players.find(({ id }) => id === player);
  return pupil ? pupil.name : teamName(view, team || null);
}

/**
 * In the order of the alphabet, since a teacher knows a child's name and may not know their team.
 * Typing the start of a name goes to it.
 * @param {{view: Overview, onChoose: (side: Side) => void}} props
 */
export function WhoseHand({ view, onChoose }) {
  const root = useRef(/** @type {any} */ (null));
  const typed = useRef({ letters: "", at: 0 }).current;
  const pupils = byName(view.players);
  const rows = pupils
    .filter((_, n) => n % IN_A_ROW === 0)
    .map((_, n) => pupils.slice(n * IN_A_ROW, (n + 1) * IN_A_ROW));
  useKeys((key) => {
    if (key.length > 1 || key === " ") return false;
    typed.letters = performance.now() - typed.at < TYPING_GAP ? typed.letters : "";
    if (!typed.letters && view.teams.some(({ id }) => String(id) === key))
      return (onChoose({ team: Number(key) }), true);
    Object.assign(typed, { letters: typed.letters + key, at: performance.now() });
    const start = (/** @type {string} */ name) => name.replace(/\s/g, "").slice(0, typed.letters.length);
    const found = pupils.findIndex(
      ({ name }) => !start(name).localeCompare(typed.letters, language, { sensitivity: "base" }),
    );
    if (found >= 0) root.current.querySelectorAll(".names button")[found].focus();
    return true;
  }, root);
  const choice = (/** @type {Side} */ side, /** @type {number | null} */ team) =>
    html`<button key=${side.player || team} class=${teamClass(view, team)} onClick=${() => onChoose(side)}>
      <${TeamSymbol} team=${team} /><bdi>${nameOfSide(view, side)}</bdi>
    </button>`;
  return html`<div class="whose-hand" data-clicker ref=${root}>
    ${rows.map((row) => html`<div class="names" data-group>${row.map(({ id, team }) => choice({ player: id }, team))}</div>`)}
    ${view.teams.length > 0 && html`<div class="whole-teams" data-group=${rows.length ? "" : undefined}>${view.teams.map(({ id }) => choice({ team: id }, id))}</div>`}
  </div>`;
}
