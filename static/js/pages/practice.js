/** Practice, alone and untimed. What is open is in the address, so that a reload and Back keep their meaning. */

import { Assigned, UnnamedList, Waiting } from "../learn/assigned.js";
import { Climb, levelOf, useClimb } from "../learn/climb.js";
import { useHash } from "../learn/hash.js";
import { starsIn } from "../learn/task-list.js";
import { useFetched } from "../lib/api.js";
import { recall } from "../lib/stored.js";
import { changed, html, pageData, submitting, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { mount } from "../parts/mount.js";
import { Count } from "../parts/shapes.js";
import { Welcome } from "../tablet/welcome.js";

/** @typedef {{id: string, title: string, tasks: number}} PuzzleSet */

const CODE_DIGITS = 8;
/** @type {PuzzleSet[]} */
const SETS = pageData.sets;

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
  const [climb, keep] = useClimb();
  const [code, setCode] = useState("");
  const chooseLevel = (/** @type {Event} */ event) =>
    keep(changed(climb, { standing: Number(valueOf(event)) * pageData.rungs, task: null }));
  const type = (/** @type {Event} */ event) =>
    setCode(valueOf(event).normalize("NFKC").replace(/\D/g, "").slice(0, CODE_DIGITS));
  return html`<${Welcome}>
    <div class="practice-menu">
      <h2>${t("Practise on your own")}</h2>
      <a class="button primary large" href="#cards">${t("Deal me a hand")}</a>
      <select aria-label=${t("Level")} value=${levelOf(climb.standing)} onChange=${chooseLevel}>
        ${pageData.levels.map((/** @type {string} */ title, /** @type {number} */ level) => html`<option value=${level}>${t("Level {n}", { n: level + 1 })} · ${title}</option>`)}
      </select>
      <h2>${t("Puzzles")}</h2>
      <div class="puzzle-sets">
        ${SETS.map(({ id, title, tasks }, index) => html`<a class="button team-${index + 1}" href="#${id}">${title}<${Count} icon="star" label=${t("Stars")} n="${starsIn(recall(`efforts:puzzles:${id}`, {}))}/${tasks}" /></a>`)}
      </div>
      <form onSubmit=${submitting(() => location.assign(`/practice/${code}`))}>
        <label for="code">${t("A practice code from your teacher")}</label>
        <input
          id="code"
          inputmode="numeric"
          pattern="[0-9]*"
          autocomplete="off"
          value=${code}
          onInput=${type}
        />
        <button disabled=${code.length < CODE_DIGITS}>${t("Open")}</button>
      </form>
      <a class="button quiet" href="/">${t("Join a game")}</a>
    </div>
  <//>`;
}

function Practice() {
  const open = useHash();
  const toMenu = () => location.assign("#");
  const set = SETS.find(({ id }) => id === open);
  if (pageData.assignment) return html`<${Assigned} code=${pageData.assignment} />`;
  if (set) return html`<${Puzzles} key=${set.id} set=${set} onBack=${toMenu} />`;
  return open === "cards" ? html`<${Climb} onBack=${toMenu} />` : html`<${Menu} />`;
}

mount(html`<${Practice} />`);
