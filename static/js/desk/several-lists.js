/** Lists that may hold several classes each, and a preview of those classes. */

import { changed, classes, html, useEffect, useRef, useState, valueOf } from "../lib/ui.js";
import { listed, t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { NameInput } from "../parts/name-field.js";
import { ticked, toSave, useDraft } from "./list-draft.js";
import { ListRows } from "./list-rows.js";
import { Letters, NameColumns, TYPING_PAUSE, columnOptions, read, stemOf } from "./list-source.js";

/** @import { Markup } from "../lib/types.js" */
/** @import { Listed } from "./list-draft.js" */
/** @import { Column, Source } from "./list-source.js" */
/** @typedef {{name: string, pupils: Listed[], left_out: string[], doubt: string | null}} ClassList */
/** @typedef {{classes: ClassList[], problem?: string, message?: string, columns?: Column[], name_columns?: number[], class_columns?: number[], left_out?: string[]}} Lists */
/** @typedef {{source: Source, lists: Lists}} Read */
/** @typedef {ClassList & {key: string}} Found */
/** A class as it would be saved. With an `id` it adds to one that exists. @typedef {{key: string, name: string, id?: number, pupils: Listed[], on: boolean, fresh: boolean}} Draft */

const NO_COLUMN = 0;
const MOST_LEFT_OUT = 10;

/**
 * Each source is read once. What was read stays up while the next is fetched.
 * @param {Source[]} sources
 */
export function useLists(sources) {
  const asked = useRef(/** @type {WeakMap<Source, Promise<Lists>>} */ (new WeakMap())).current;
  const [state, setState] = useState({ of: sources, all: /** @type {Read[]} */ ([]) });
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      const all = [];
      for (const source of sources.filter(({ file, text }) => file || text.trim())) {
        const failed = (/** @type {Error} */ error) => ({ classes: [], message: error.message });
        const reading = asked.get(source) || read("/api/class-lists/several", source).catch(failed);
        asked.set(source, reading);
        all.push({ source, lists: await reading });
      }
      if (wanted) setState({ of: sources, all });
    };
    const timer = setTimeout(ask, sources.some((each) => each.text && !asked.has(each)) ? TYPING_PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [sources]);
  return { all: state.all, fresh: state.of === sources };
}

/** A file of one class that does not name it is called what the file is. @param {Read[]} all @returns {Found[]} */
function classesIn(all) {
  return all.reduce((found, { source: { file }, lists }) => {
    const own = lists.classes.map((each, at) =>
      Object.assign({}, each, {
        key: JSON.stringify([file && file.name, at, each.name]),
        name: (each.name || (file && lists.classes.length === 1 ? stemOf(file) : "")).slice(0, 60),
      }),
    );
    return found.concat(own);
  }, /** @type {Found[]} */ ([]));
}

/** The classes as the teacher has corrected them. @param {Read[]} all */
export function useDrafts(all) {
  const [drafts, setDrafts] = useState(/** @type {Record<string, Draft>} */ ({}));
  const found = classesIn(all);
  const chosen = found.map(({ key }) => drafts[key]).filter((draft) => draft && draft.on);
  return {
    found,
    chosen,
    ready: chosen.length > 0 && chosen.every(({ name, fresh }) => fresh && name.trim()),
    note: (/** @type {Draft} */ draft) => setDrafts((last) => changed(last, { [draft.key]: draft })),
  };
}

/** @param {string} name */
export function keyOf(name) {
  return name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
}

/** @param {{read: Read, onChange: (changes: Partial<Source>) => void, onRemove?: () => void}} props */
function SourceChoices({ read: { source, lists }, onChange, onRemove }) {
  const columns = lists.columns || [];
  const found = source.classColumns.length ? source.classColumns : lists.class_columns || [];
  const [within = lists.problem === "which_class_column" ? null : NO_COLUMN, year = NO_COLUMN] = [
    ...found,
  ].reverse();
  const choose = (/** @type {number} */ column, /** @type {number} */ ofYear) =>
    onChange({ classColumns: column && ofYear && ofYear !== column ? [ofYear, column] : [column] });
  const options = columnOptions(columns);
  const leftOut = lists.left_out || [];
  const more = leftOut.length - MOST_LEFT_OUT;
  return html`<details class="list-source" open=${Boolean(lists.message)}>
      <summary>
        <bdi>${source.file ? source.file.name : t("The pasted list")}</bdi>
        <small>${t("Columns and letters")}</small>
      </summary>
      <${Problem} error=${lists.message} />
      <div class="side-by-side">
        ${
          columns.length > 1 &&
          html`<${Choice}
              label=${t("Column with the classes")}
              value=${within}
              options=${[...(within === null ? [[null, t("Choose…")]] : []), [NO_COLUMN, t("No such column")], ...options]}
              onChoose=${(/** @type {number} */ column) => choose(column, year)}
            />
            ${(within && html`<${Choice} label=${t("Year groups, if they are apart")} value=${year} options=${[[NO_COLUMN, t("Not apart")], ...options.filter(([number]) => number !== within)]} onChoose=${(/** @type {number} */ column) => choose(within, column)} />`) || null}
            <${NameColumns}
              columns=${columns}
              chosen=${source.columns.length ? source.columns : lists.name_columns || []}
              onChoose=${(/** @type {number[]} */ chosen) => onChange({ columns: chosen })}
            />`
        }
        <${Letters}
          source=${source}
          onChoose=${(/** @type {string | null} */ encoding) => onChange({ encoding })}
        />
      </div>
      ${onRemove && html`<p class="buttons"><button type="button" onClick=${onRemove}>${t("Take this list away")}</button></p>`}
    </details>
    ${leftOut.length > 0 && html`<p class="note">${t("Left out: {lines}", { lines: leftOut.slice(0, MOST_LEFT_OUT).join(" · ") })} ${more > 0 && t("…and {n} more", { n: more })}</p>`}`;
}

/** @param {{found: Found, existing: {id: number, name: string}[], onDraft: (draft: Draft) => void, more?: (draft: Draft) => Markup}} props */
function ClassDraft({ found, existing, onDraft, more }) {
  const [name, setName] = useState(found.name);
  const [on, setOn] = useState(!found.doubt);
  const [open, setOpen] = useState(false);
  const [same, ...others] = existing.filter((each) => keyOf(each.name) === keyOf(name));
  const id = same && !others.length ? same.id : undefined;
  const lines = useDraft(found.pupils, found.left_out, id);
  /** @type {Draft} */
  const draft = { key: found.key, name, id, pupils: toSave(lines.rows), on, fresh: lines.fresh };
  useEffect(() => onDraft(draft), [JSON.stringify(draft)]);
  const adding = ticked(lines.rows, "add", "again");
  const title = name.trim() || t("No class");
  const count = id
    ? t("You have this class. New pupils: {n}", { n: adding.length })
    : t("Pupils: {n}", { n: adding.length });
  return html`<li class=${classes(!on && "unticked")}>
    <label class="tick">
      <input type="checkbox" aria-label=${title} checked=${on} data-quick onChange=${() => setOn(!on)} />
    </label>
    <${NameInput}
      aria-label=${t("The name of {name}", { name: found.name || t("No class") })}
      placeholder=${t("The class’s name")}
      maxlength="60"
      value=${name}
      onInput=${(/** @type {Event} */ event) => setName(valueOf(event))}
    />
    <button type="button" class="class-names" aria-expanded=${open} onClick=${() => setOpen(!open)}>
      <b>${count}</b> <bdi>${listed(adding.slice(0, 8).map((row) => row.name))}</bdi>
    </button>
    <div class="class-more stack">
      ${found.doubt && html`<small>${found.doubt}</small>`}
      ${found.left_out.length > 0 && html`<small>${t("Left out: {lines}", { lines: found.left_out.slice(0, MOST_LEFT_OUT).join(" · ") })}</small>`}
      ${on && !name.trim() && html`<small><b>${t("Give this class a name.")}</b></small>`}
      ${on && more && more(draft)} <${Problem} error=${lines.error} />
      ${open && html`<${ListRows} draft=${lines} comparing=${Boolean(id)} teams=${[]} />`}
    </div>
  </li>`;
}

/**
 * @param {{all: Read[], drafts: ReturnType<typeof useDrafts>, sources: Source[], onSources: (sources: Source[]) => void, removable?: boolean, existing?: {id: number, name: string}[], more?: (draft: Draft) => Markup}} props
 */
export function ClassDrafts({ all, drafts, sources, onSources, removable, existing = [], more }) {
  const pupils = drafts.chosen.reduce((sum, draft) => sum + draft.pupils.length, 0);
  return html`${all.map(
      (each, at) =>
        html`<${SourceChoices}
          key=${each.source.file ? each.source.file.name : -at}
          read=${each}
          onChange=${(/** @type {Partial<Source>} */ changes) => onSources(sources.map((source) => (source === each.source ? changed(source, changes) : source)))}
          onRemove=${removable && (() => onSources(sources.filter((source) => source !== each.source)))}
        />`,
    )}
    ${
      drafts.found.length > 0 &&
      html`<p role="status">
        <b>${t("Classes: {n}", { n: drafts.chosen.length })} · ${t("Pupils: {n}", { n: pupils })}</b> ·
        ${" "}${t("Untick any class that you do not want. Tap its names to correct them.")}
      </p>`
    }
    <ul class="class-drafts">
      ${drafts.found.map((found) => html`<${ClassDraft} key=${found.key} found=${found} existing=${existing} onDraft=${drafts.note} more=${more} />`)}
    </ul>`;
}
