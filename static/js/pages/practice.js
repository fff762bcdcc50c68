/** Practice, alone and untimed. What is open is in the address, so that a reload and Back keep their meaning. */

import { Assigned, UnnamedList, Waiting } from "../learn/assigned.js";
import { starred } from "../learn/effort.js";
import { useHash } from "../learn/hash.js";
import { Ladder, levelOf, useLadder } from "../learn/ladder.js";
import { useFetched } from "../lib/api.js";
import { recall, store } from "../lib/stored.js";
import { changed, html, pageData, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Confirm } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { Count } from "../parts/shapes.js";
import { Welcome } from "../tablet/welcome.js";

/** @typedef {{id: string, title: string, tasks: number}} PuzzleSet */

/** @type {PuzzleSet[]} */
const SETS = pageData.sets;
const effortsOf = (/** @type {string} */ set) => `efforts:puzzles:${set}`;

/** @param {{set: PuzzleSet, onBack: () => void}} props */
function Puzzles({ set, onBack }) {
  const { data, error } = useFetched(`/api/practice/puzzles/${set.id}`);
  if (!data) return html`<${Waiting} error=${error} />`;
  return html`<${UnnamedList}
    title=${set.title}
    owner="puzzles:${set.id}"
    tasks=${data.tasks}
    onBack=${onBack}
  />`;
}

function Menu() {
  const [ladder, keep] = useLadder();
  const [clearing, setClearing] = useState(false);
  const kept = ["practice", ...SETS.map(({ id }) => effortsOf(id))].filter((key) => recall(key, null));
  const chooseLevel = (/** @type {Event} */ event) =>
    keep(changed(ladder, { standing: Number(valueOf(event)) * pageData.rungs, task: null }));
  return html`<${Welcome}>
    <div class="practice-menu">
      <h2>${t("Practise on your own")}</h2>
      <a class="button primary large" href="#cards">${t("Deal me a hand")}</a>
      <select
        aria-label=${t("How hard the hands are")}
        value=${levelOf(ladder.standing)}
        onChange=${chooseLevel}
      >
        ${pageData.levels.map((/** @type {string} */ title, /** @type {number} */ level) => html`<option value=${level}>${title}</option>`)}
      </select>
      <h2>${t("Puzzles")}</h2>
      <div class="puzzle-sets">
        ${SETS.map(({ id, title, tasks }, index) => html`<a class="button team-${index + 1}" href="#${id}">${title}<${Count} icon="star" label=${t("Stars")} n="${starred(recall(effortsOf(id), {})).length}/${tasks}" /></a>`)}
      </div>
      <a class="button quiet" href="/">${t("Join a game")}</a>
      ${kept.length > 0 && html`<button class="quiet" onClick=${() => setClearing(true)}>${t("Somebody else’s turn")}</button>`}
      ${clearing && html`<${Confirm} title=${t("Somebody else’s turn")} yes=${t("Clear them")} onYes=${() => kept.forEach((key) => store(key, null))} onClose=${() => setClearing(false)}>${t("This tablet keeps one pupil’s stars. Clear them for the next pupil?")}<//>`}
    </div>
  <//>`;
}

function Practice() {
  const open = useHash();
  const toMenu = () => location.assign("#");
  const set = SETS.find(({ id }) => id === open);
  if (pageData.assignment) return html`<${Assigned} code=${pageData.assignment} />`;
  if (set) return html`<${Puzzles} key=${set.id} set=${set} onBack=${toMenu} />`;
  return open === "cards" ? html`<${Ladder} onBack=${toMenu} />` : html`<${Menu} />`;
}

mount(html`<${Practice} />`);
