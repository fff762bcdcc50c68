/** What the teacher chooses on several of these pages: a class, a source of tasks, and a format. */

import { classLabel, isCover } from "../lib/staff.js";
import { changed, html, pageData, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { AT_THE_BOARD, Devices, useAtBoard } from "../teacher/at-board.js";
import { useChosenClass } from "../teacher/class-choice.js";
import { FORMATS } from "../teacher/fields.js";
import { OpenGame } from "../teacher/open-game.js";

/** @import { Who } from "../lib/types.js" */
/** @import { Game } from "../teacher/open-game.js" */
/** @typedef {{title: string, dealt?: boolean, sources: {id: string, title: string}[]}} Group */

/** @type {(Who & {pupils: number})[]} */
export const CLASSES = pageData.classes || [];

export const useClass = () => useChosenClass(CLASSES);

/** Countries number their grades differently. The course’s grade 2 begins at seven. @param {number} grade */
export const fromAge = (grade) => t("From age {n}", { n: grade + 5 });

/** @param {{title: string}} props */
export function ClassHeading({ title }) {
  const [chosen, choose] = useClass();
  const none = isCover ? [] : [[null, t("No class list")]];
  const options = [...none, ...CLASSES.map((each) => [each.id, classLabel(each)])];
  return html`<header class="page-head">
    <h1>${title}</h1>
    ${CLASSES.length > 0 && html`<${Choice} label=${t("Class")} value=${chosen} options=${options} onChoose=${choose} />`}
  </header>`;
}

/** Why practice for this class, or for none, keeps no results. @param {{classId: number | null}} props */
export function NobodyNamed({ classId }) {
  return classId
    ? html`<p class="problem">
        ${t("This class has no pupils yet. Until it has, nobody is asked their name and no results are kept.")}${" "}
        <a href="/teacher/classes/${classId}">${t("Add its pupils")}</a>
      </p>`
    : html`<p class="note">
        ${t("With no class list, pupils are not asked their names and no results are kept.")}${" "}
        ${CLASSES.length ? t("For homework, choose a class above.") : html`<a href="/teacher/classes">${t("Add a class")}</a>`}
      </p>`;
}

/** @param {{label: string, value: string, onChoose: (source: string) => void, more?: Group[]}} props */
export function SourceChoice({ label, value, onChoose, more = [] }) {
  /** @type {Group[]} */
  const groups = more.concat(pageData.groups);
  return html`<label class="field source">
    <span>${label}</span>
    <select value=${value} onChange=${(/** @type {Event} */ event) => onChoose(valueOf(event))}>
      ${groups.map(({ title, sources }) => html`<optgroup label=${title}>${sources.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}</optgroup>`)}
    </select>
  </label>`;
}

/** The source that the page was opened for, or else the first. */
export function useSource() {
  /** @type {Group[]} */
  const groups = pageData.groups;
  const known = groups.some(({ sources }) => sources.some(({ id }) => id === pageData.source));
  return useState(/** @type {string} */ (known ? pageData.source : groups[0].sources[0].id));
}

/** One click opens the first of the games, and the others are a choice away. @param {{games: Game[], plain?: boolean}} props */
export function PlayAs({ games, plain }) {
  const [classId] = useClass();
  const [format, setFormat] = useState(games[0].format);
  const [atBoard, setAtBoard] = useAtBoard();
  const offered = games.filter((each) => !atBoard || AT_THE_BOARD.includes(each.format));
  const game = offered.find((each) => each.format === format) || offered[0];
  const settings = changed(game.settings, { no_tablets: atBoard });
  return html`<span class="play-as">
    <${OpenGame}
      game=${changed(game, { class: classId, settings })}
      label=${t("Open the room")}
      plain=${plain}
    />
    <select
      aria-label=${t("Game")}
      value=${game.format}
      onChange=${(/** @type {Event} */ event) => setFormat(valueOf(event))}
    >
      ${offered.map((each) => html`<option value=${each.format}>${FORMATS[each.format].title}</option>`)}
    </select>
    <${Devices} atBoard=${atBoard} onChoose=${setAtBoard} />
  </span>`;
}

/** @param {{source: string}} props */
export function SourceLinks({ source }) {
  if (isCover) return null;
  return html`<a class="button" href="/teacher/course/practice?source=${source}">${t("Set as practice")}</a>
    <a class="button" href="/teacher/worksheets/sheet?source=${source}">${t("Worksheet")}</a>`;
}
