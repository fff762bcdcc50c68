/** Where a list comes from: pasted, chosen or dropped. */

import { api } from "../lib/api.js";
import { classes, html, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { AS_TYPED } from "../parts/name-field.js";

/** @typedef {{number: number, heading: string, samples: string[]}} Column */
/** @typedef {{text: string, file: File | null, sheet: string | null, encoding: string | null, columns: number[], classColumns: number[]}} Source */

export const TYPING_PAUSE = 350;
const MOST_BYTES = 2 * 1024 * 1024;
/** @type {Source} */
export const NOTHING = { text: "", file: null, sheet: null, encoding: null, columns: [], classColumns: [] };

/** @param {string} path @param {Source} source */
export function read(path, { text, file, sheet, encoding, columns, classColumns }) {
  // A browser that is still sending does not hear the server's refusal.
  if ((file || new Blob([text])).size > MOST_BYTES)
    return Promise.reject(new Error(t("The list is larger than 2 MB. Copy just the names into a new file.")));
  const form = new FormData();
  form.append(file ? "file" : "text", file || text);
  if (sheet !== null) form.append("sheet", sheet);
  if (encoding !== null) form.append("encoding", encoding);
  columns.forEach((column) => form.append("column", String(column)));
  classColumns.forEach((column) => form.append("class_column", String(column)));
  return api("POST", path, form);
}

/** @param {File} file */
export function stemOf(file) {
  return file.name.replace(/\.\w+$/, "");
}

/** As a `Choice` takes them. @param {Column[]} columns @returns {[number, string][]} */
export function columnOptions(columns) {
  return columns.map(({ number, heading, samples }) => [
    number,
    `${heading || t("Column {n}", { n: number })}: ${samples.join(", ")}`.slice(0, 50),
  ]);
}

/** @param {{text: string, chosen: string, several?: boolean, onText: (text: string) => void, onFiles: (files: File[]) => void}} props */
export function ListSource({ text, chosen, several, onText, onFiles }) {
  const [over, setOver] = useState(false);
  const take = (/** @type {FileList | null} */ files) => files && files.length && onFiles(Array.from(files));
  const upload = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    take(input.files);
    input.value = ""; // so that the same file, once corrected, can be chosen again
  };
  const drag = (/** @type {DragEvent} */ event) => {
    const carried = event.dataTransfer;
    if (!carried || !Array.from(carried.types).includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(carried.files);
  };
  return html`<div
    class=${classes("stack", over && "dropping")}
    onDragOver=${drag}
    onDragLeave=${drag}
    onDrop=${drag}
  >
    <label class="field">
      <span>${t("Paste the names, just as you have them")}</span>
      <textarea
        rows="4"
        ...${AS_TYPED}
        value=${text}
        onInput=${(/** @type {Event} */ event) => onText(valueOf(event))}
      />
    </label>
    <label class="upload">
      <input
        class="unseen"
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.xls"
        multiple=${several}
        onChange=${upload}
      />
      <span class="button">${t("Or choose a file")}</span>
      ${chosen || (several ? t("Excel, CSV or text, with one class or many") : t("Excel, CSV or text"))}
    </label>
  </div>`;
}

/** @param {{columns: Column[], chosen: number[], onChoose: (columns: number[]) => void}} props */
export function NameColumns({ columns, chosen: [first = 0, last = 0], onChoose }) {
  const options = columnOptions(columns);
  const choose = (/** @type {number[]} */ ...chosen) => onChoose(chosen.filter(Boolean));
  return html`<${Choice}
      label=${t("Column with the names")}
      value=${first}
      options=${first ? options : [[0, t("Choose…")], ...options]}
      onChoose=${(/** @type {number} */ column) => choose(column, column === last ? 0 : last)}
    />
    ${first > 0 && html`<${Choice} label=${t("Last names, if they are apart")} value=${last} options=${[[0, t("Not apart")], ...options.filter(([number]) => number !== first)]} onChoose=${(/** @type {number} */ column) => choose(first, column)} />`}`;
}

/** @param {{source: Source, onChoose: (encoding: string | null) => void}} props */
export function Letters({ source, onChoose }) {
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
