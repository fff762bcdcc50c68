/** A class list, pasted or uploaded, with a preview of the names that would be saved. */

import { api, useRequest } from "../lib/api.js";
import { changed, html, submitting, useEffect, useState, valueOf } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { AS_TYPED } from "../parts/name-field.js";
import { ticked, toSave, useDraft } from "./list-draft.js";
import { ListRows } from "./list-rows.js";

/** @import { Markup } from "../lib/types.js" */
/** @import { Listed } from "./list-draft.js" */
/** @import { SchoolClass } from "./pupil-dialogs.js" */
/** @typedef {{number: number, heading: string, samples: string[]}} Column */
/** @typedef {{pupils: Listed[], message?: string, columns?: Column[], name_columns?: number[], left_out?: string[], sheets?: string[], rest?: Preview | null}} Preview */
/** @typedef {{text: string, file: File | null, sheet: string | null, encoding: string | null, columns: number[]}} Source */

const TYPING_PAUSE = 350;
const MOST_BYTES = 2 * 1024 * 1024;
/** @type {Source} */
const NOTHING = { text: "", file: null, sheet: null, encoding: null, columns: [] };

/** @param {Source} source @returns {Promise<Preview>} */
function read({ text, file, sheet, encoding, columns }) {
  // A browser that is still sending does not hear the server's refusal.
  if ((file || new Blob([text])).size > MOST_BYTES)
    return Promise.reject(new Error(t("The list is larger than 2 MB. Copy just the names into a new file.")));
  const form = new FormData();
  form.append(file ? "file" : "text", file || text);
  if (sheet !== null) form.append("sheet", sheet);
  if (encoding !== null) form.append("encoding", encoding);
  columns.forEach((column) => form.append("column", String(column)));
  return api("POST", "/api/class-lists", form);
}

/**
 * The preview stays up while the next is fetched, but cannot then be saved.
 * @param {Source} source
 */
function usePreview(source) {
  const [state, setState] = useState({ of: source, preview: /** @type {Preview | null} */ (null) });
  useEffect(() => {
    let wanted = true;
    const show = (/** @type {Preview | null} */ preview) =>
      wanted &&
      setState((last) => {
        const sheets = source.sheet !== null && last.preview && last.preview.sheets;
        return { of: source, preview: preview && sheets ? changed(preview, { sheets }) : preview };
      });
    const ask = () => read(source).then(show, (error) => show({ pupils: [], message: error.message }));
    const timer = setTimeout(
      source.file || source.text.trim() ? ask : () => show(null),
      source.file || source.columns.length ? 0 : TYPING_PAUSE,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source]);
  return { preview: state.preview, fresh: state.of === source };
}

/** @param {{preview: Preview, source: Source, onChange: (changes: Partial<Source>) => void}} props */
function Choices({ preview, source, onChange }) {
  const [first = 0, last = 0] = source.columns.length
    ? source.columns
    : (preview.rest || preview).name_columns || [];
  const columns = (preview.columns || []).map(({ number, heading, samples }) => [
    number,
    `${heading || t("Column {n}", { n: number })}: ${samples.join(", ")}`.slice(0, 50),
  ]);
  const choose = (/** @type {number[]} */ ...chosen) => onChange({ columns: chosen.filter(Boolean) });
  return html`<div class="side-by-side">
    ${preview.sheets && html`<${Choice} label=${t("Sheet")} value=${source.sheet} options=${[[null, t("Choose…")], ...preview.sheets.map((title) => [title, title])]} onChoose=${(/** @type {string} */ sheet) => onChange({ sheet, columns: [] })} />`}
    ${
      (columns.length > 1 || (columns.length > 0 && preview.message)) &&
      html`<${Choice}
          label=${t("Column with the names")}
          value=${first}
          options=${first ? columns : [[0, t("Choose…")], ...columns]}
          onChoose=${(/** @type {number} */ column) => choose(column, column === last ? 0 : last)}
        />
        ${first > 0 && html`<${Choice} label=${t("Last names, if they are apart")} value=${last} options=${[[0, t("Not apart")], ...columns.filter(([number]) => number !== first)]} onChoose=${(/** @type {number} */ column) => choose(first, column)} />`}`
    }
    <${Letters}
      source=${source}
      onChoose=${(/** @type {string | null} */ encoding) => onChange({ encoding })}
    />
  </div>`;
}

/** @param {{source: Source, onChoose: (encoding: string | null) => void}} props */
function Letters({ source, onChoose }) {
  if (!source.file || /\.xlsx?$/i.test(source.file.name)) return null;
  const options = [
    [null, t("Find out by itself")],
    ["utf-8", "Unicode (UTF-8)"],
    ["cp1252", t("Western European (Windows)")],
    ["mac_roman", t("Western European (older Mac)")],
    ["cp850", t("Western European (DOS)")],
    ["cp1250", t("Central European")],
    ["cp1257", t("Baltic")],
    ["cp1251", t("Cyrillic")],
    ["cp1253", t("Greek")],
    ["cp1254", t("Turkish")],
    ["cp1255", t("Hebrew")],
    ["cp1256", t("Arabic")],
    ["cp874", t("Thai")],
    ["cp1258", t("Vietnamese")],
    ["gb18030", t("Simplified Chinese (GBK)")],
    ["big5hkscs", t("Traditional Chinese (Big5)")],
    ["cp932", t("Japanese")],
    ["cp949", t("Korean")],
  ];
  return html`<${Choice}
    label=${t("Letters look wrong?")}
    value=${source.encoding}
    options=${options}
    onChoose=${onChoose}
  />`;
}

/**
 * With no class to add `to`, the list is a new class's, and may be empty.
 * @param {{action: string, to?: SchoolClass, onSave: (pupils: Listed[]) => Promise<any>, onFile?: (name: string) => void, children?: Markup}} props
 */
export function ListImport({ action, to, onSave, onFile, children }) {
  const request = useRequest();
  const [source, setSource] = useState(NOTHING);
  const { preview, fresh } = usePreview(source);
  const { pupils = [], left_out: leftOut = [] } = (preview && preview.rest) || preview || {};
  const draft = useDraft(pupils, leftOut, to && to.id);
  const upload = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const [file] = Array.from(input.files || []);
    if (!file) return;
    setSource(changed(NOTHING, { file }));
    if (onFile) onFile(file.name.replace(/\.\w+$/, ""));
    input.value = ""; // so that the same file, once corrected, can be chosen again
  };
  const change = (/** @type {Partial<Source>} */ changes) => setSource(changed(source, changes));
  const changesSomething = ticked(draft.rows, "add", "move", "again").length > 0;
  const ready = fresh && draft.fresh && (changesSomething || !(to || preview));
  const save = () => ready && request.run(() => onSave(toSave(draft.rows)));
  const unshown = leftOut.length - draft.rows.filter((row) => row.leftOut).length;

  return html`<form class="stack" onSubmit=${submitting(save)}>
    ${children}
    <label class="field">
      <span>${t("Paste the names, just as you have them")}</span>
      <textarea
        rows="4"
        ...${AS_TYPED}
        value=${source.text}
        onInput=${(/** @type {Event} */ event) => setSource(changed(NOTHING, { text: valueOf(event) }))}
      />
    </label>
    <label class="upload">
      <input class="unseen" type="file" accept=".csv,.tsv,.txt,.xlsx,.xls" onChange=${upload} />
      <span class="button">${t("Or choose a file")}</span>
      ${source.file ? source.file.name : t("Excel, CSV or text")}
    </label>
    ${
      preview &&
      html`<${Problem} error=${preview.message} />
        <${Choices} preview=${preview} source=${source} onChange=${change} />`
    }
    ${
      (preview || draft.rows.length > 0) &&
      html`<${ListRows}
        draft=${draft}
        comparing=${Boolean(to)}
        teams=${to ? to.teams.map(({ name }) => name) : []}
      />`
    }
    ${unshown > 0 && html`<p class="note">${plural("{n} more line was left out.", "{n} more lines were left out.", { n: unshown })}</p>`}
    <${Problem} error=${request.error || draft.error} />
    <p><button class="primary" disabled=${!ready || request.busy}>${action}</button></p>
  </form>`;
}
