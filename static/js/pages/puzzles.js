/** The teacher's puzzles: tick some to race, or print or set a whole set. */

import { ClassHeading, SourceLinks, useClass } from "../learn/choices.js";
import { PuzzleForm } from "../learn/puzzle-form.js";
import { api, useFetched, useRequest } from "../lib/api.js";
import { isCover } from "../lib/staff.js";
import { html, toggled, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { puzzleRules } from "../pad/puzzle-line.js";
import { Tick } from "../parts/choice.js";
import { Confirm, Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { ShareButton, WhoseNote } from "../staff/sharing.js";
import { OpenGame } from "../teacher/open-game.js";

/** @typedef {{id: number, puzzle: any, proved: {solution: string}} & import("../staff/sharing.js").Whose} Entry */
/** @typedef {{id: string, title: string, puzzles: Entry[]}} PuzzleSet */

const A_RACE = 5;
const LONGEST_RACE = 50;
const keyOf = (/** @type {PuzzleSet} */ set, /** @type {Entry} */ entry) => `${set.id}:${entry.id}`;

/** @param {{sets: PuzzleSet[], reload: () => Promise<void>}} props */
function Shelf({ sets, reload }) {
  const [classId] = useClass();
  const request = useRequest();
  const [open, setOpen] = useState(sets[0].id);
  const [ticked, setTicked] = useState(
    sets[0].puzzles.slice(0, A_RACE).map((entry) => keyOf(sets[0], entry)),
  );
  // The laptop may be on the projector, so answers wait to be asked for.
  const [answers, setAnswers] = useState(false);
  const [deleting, setDeleting] = useState(/** @type {Entry | null} */ (null));
  const set = sets.find(({ id }) => id === open) || sets[0];

  const tickedIn = (/** @type {PuzzleSet} */ each) =>
    each.puzzles.filter((entry) => ticked.includes(keyOf(each, entry)));
  const raced = /** @type {Entry[]} */ ([]).concat(...sets.map(tickedIn));
  const full = raced.length >= LONGEST_RACE;
  const game = {
    format: "puzzles",
    settings: { puzzles: raced.map(({ proved }) => proved) },
    class: classId,
  };

  const tab = (/** @type {PuzzleSet} */ each) => {
    const count = tickedIn(each).length;
    return html`<button aria-pressed=${String(each === set)} onClick=${() => setOpen(each.id)}>
      ${each.title} <small translate=${false}>${count > 0 && `✓ ${count}/`}${each.puzzles.length}</small>
    </button>`;
  };
  const row = (/** @type {Entry} */ entry) => {
    const key = keyOf(set, entry);
    const { puzzle, proved } = entry;
    return html`<li key=${key}>
      <${Tick}
        checked=${ticked.includes(key)}
        disabled=${full && !ticked.includes(key)}
        onChange=${() => setTicked(toggled(ticked, key))}
      >
        <b>${answers ? proved.solution : puzzle.text} = ${puzzle.target}</b>
        <small>${puzzleRules(puzzle)}</small><${WhoseNote} of=${entry} />
      <//>
      <${ShareButton} of=${entry} path="/api/puzzles/${entry.id}" onChanged=${reload} />
      ${entry.may_change && html`<button class="quiet" onClick=${() => setDeleting(entry)}>${t("Erase")}</button>`}
    </li>`;
  };
  return html`<section class="panel shelf">
      <div class="tabs" role="group" aria-label=${t("Puzzles")}>
        ${sets.filter(({ id }) => !isCover || id !== "own").map(tab)}
      </div>
      <div class="buttons">
        ${raced.length > 0 && html`<${OpenGame} game=${game} label=${t("Race the ticked puzzles ({n})", { n: raced.length })} /><button onClick=${() => setTicked([])}>${t("Untick all")}</button>`}
        ${set.puzzles.length > 0 && html`<span class="whole-set">${t("This whole set:")}</span><${SourceLinks} source="puzzles:${set.id}" /><button onClick=${() => setAnswers(!answers)}>${answers ? t("Hide the answers") : t("Show the answers")}</button>`}
      </div>
      ${full && html`<p class="note" role="status">${t("A race has at most {n} puzzles.", { n: LONGEST_RACE })}</p>`}
      <${Problem} error=${request.error} />
      ${
        set.puzzles.length
          ? html`<ol class="puzzle-rows" key=${set.id}>
              ${set.puzzles.map(row)}
            </ol>`
          : html`<p class="note">${t("None yet. Type one in below.")}</p>`
      }
      ${deleting && html`<${Confirm} title="${deleting.puzzle.text} = ${deleting.puzzle.target}" yes=${t("Erase")} onYes=${() => request.run(() => api("DELETE", `/api/puzzles/${deleting.id}`).then(reload))} onClose=${() => setDeleting(null)}>${t("Games and practice that used it are kept.")}<//>`}
    </section>
    ${!isCover && html`<${PuzzleForm} onAdded=${() => reload().then(() => setOpen("own"))} />`}`;
}

function Puzzles() {
  const { data, error, reload } = useFetched("/api/puzzles");
  return html`<${ClassHeading} title=${t("Puzzles")} />
    <${Problem} error=${error} />
    ${data && html`<${Shelf} sets=${data.sets} reload=${reload} />`}`;
}

mount(html`<${Puzzles} />`);
