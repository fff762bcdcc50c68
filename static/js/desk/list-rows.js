/** A list's preview, in which any name or team can be retyped. */

import { classes, html, useLayoutEffect, useRef, valueOf } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { NameInput } from "../parts/name-field.js";
import { ticked } from "./list-draft.js";

/** @import { Edit, Row, useDraft } from "./list-draft.js" */

/** @param {Row} row @param {boolean} comparing */
function noteOn({ name, known, alike, effect, ticked: on, leftOut }, comparing) {
  if (!known) {
    if (alike) return `${t("May be {name}", { name: alike })} · ${on ? t("New") : t("Not added")}`;
    if (!on) return leftOut ? t("Does not look like a pupil") : t("Not added");
    return comparing && name.trim() ? t("New") : "";
  }
  if (effect === "again" && on) return t("Added as another pupil of this name");
  const who = known.former ? t("Already here, as {name}", { name: known.shown }) : t("Already here");
  if (effect === "again") return who;
  if (!known.team) return `${who} · ${on ? t("Joins this team") : t("Stays in no team")}`;
  const team = known.team;
  return `${who} · ${on ? t("Moves from {team}", { team }) : t("Stays in {team}", { team })}`;
}

/** @param {{row: Row, number: number, comparing: boolean, onEdit: (edit: Edit) => void}} props */
function Line({ row, number, comparing, onEdit }) {
  const note = noteOn(row, comparing);
  return html`<li class=${classes(row.ticked ? "ticked" : "unticked", `to-${row.effect}`)}>
    <label class="tick">
      <input
        type="checkbox"
        aria-label=${row.name.trim() || t("Row {n}", { n: number })}
        aria-describedby=${note ? `row-note-${number}` : undefined}
        checked=${row.ticked}
        data-quick
        onChange=${() => onEdit({ [row.effect]: !row.ticked })}
      />
    </label>
    <${NameInput}
      class="row-name"
      aria-label=${t("Name in row {n}", { n: number })}
      placeholder=${t("Name")}
      maxlength="80"
      value=${row.name}
      onInput=${(/** @type {Event} */ event) => onEdit({ name: valueOf(event), add: true })}
    />
    <${NameInput}
      class="row-team"
      aria-label=${t("Team in row {n}", { n: number })}
      placeholder=${t("No team")}
      list="listed-teams"
      value=${row.team}
      onInput=${(/** @type {Event} */ event) => onEdit({ team: valueOf(event), move: true })}
    />
    <small id="row-note-${number}">${note}</small>
  </li>`;
}

/** @param {{rows: Row[], comparing: boolean}} props */
function Summary({ rows, comparing }) {
  const n = ticked(rows, "add", "again").length;
  const moving = ticked(rows, "move").length;
  const counts = [
    comparing ? plural("{n} new pupil", "{n} new pupils", { n }) : t("Pupils: {n}", { n }),
    moving > 0 && plural("{n} change of team", "{n} changes of team", { n: moving }),
  ];
  const help = comparing
    ? t("Only the ticked lines change anything.")
    : t("Untick any line that is not a pupil, and retype what is wrong.");
  return html`<p role="status"><b>${counts.filter(Boolean).join(" · ")}</b> · ${help}</p>`;
}

/**
 * `comparing` is for a class that has pupils already, and `teams` are that class's.
 * @param {{draft: ReturnType<typeof useDraft>, comparing: boolean, teams: string[]}} props
 */
export function ListRows({ draft, comparing, teams }) {
  const { rows, edit } = draft;
  const list = useRef(/** @type {any} */ (null));
  const adding = useRef(false);
  useLayoutEffect(() => {
    if (adding.current) list.current.lastElementChild.querySelector(".row-name").focus();
    adding.current = false;
  }, [rows.length]);
  const addRow = () => {
    adding.current = true;
    draft.addRow();
  };
  // Enter in a row must not save a list that is half corrected.
  const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && !event.isComposing ? event.preventDefault() : undefined;
  const staying = rows.filter((row) => row.effect === "move" && !row.ticked).map(({ key }) => key);
  const suggested = new Set([...teams, ...rows.map(({ team }) => team)].filter(Boolean));

  return html`${rows.length > 0 && html`<${Summary} rows=${rows} comparing=${comparing} />`}
    <ul class="preview" ref=${list} onKeyDown=${onKeyDown}>
      ${rows.map(
        (row, at) =>
          html`<${Line}
            key=${row.key}
            row=${row}
            number=${at + 1}
            comparing=${comparing}
            onEdit=${(/** @type {Edit} */ change) => edit([row.key], change)}
          />`,
      )}
    </ul>
    <datalist id="listed-teams">${Array.from(suggested, (team) => html`<option value=${team} />`)}</datalist>
    <p class="buttons">
      <button type="button" onClick=${addRow}>${t("Add a row")}</button>
      ${staying.length > 0 && html`<button type="button" onClick=${() => edit(staying, { move: true })}>${t("Use the list’s teams")}</button>`}
    </p>`;
}
