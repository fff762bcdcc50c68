/** A class list, pasted or uploaded, with a preview of the names that would be saved. */

import { api, useRequest } from "../lib/api.js";
import { changed, html, submitting, useEffect, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";

/** @import { Markup } from "../lib/types.js" */
/** @typedef {{name: string, team: string | null}} Listed */
/** @typedef {{number: number, heading: string, samples: string[]}} Column */
/** @typedef {{pupils: Listed[], message?: string, columns?: Column[], name_columns?: number[], left_out?: string[], sheets?: string[]}} Preview */
/** @typedef {{text: string, file: File | null, sheet: string | null, columns: number[]}} Source */

const TYPING_PAUSE = 350;
const MOST_BYTES = 2 * 1024 * 1024;
/** @type {Source} */
const NOTHING = { text: "", file: null, sheet: null, columns: [] };

/** @param {Source} source @returns {Promise<Preview>} */
function read({ text, file, sheet, columns }) {
  // A browser that is still sending does not hear the server's refusal.
  if ((file || new Blob([text])).size > MOST_BYTES)
    return Promise.reject(new Error(t("The list is larger than 2 MB. Copy just the names into a new file.")));
  const form = new FormData();
  form.append(file ? "file" : "text", file || text);
  if (sheet !== null) form.append("sheet", sheet);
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
  const [first = 0, last = 0] = source.columns.length ? source.columns : preview.name_columns || [];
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
  </div>`;
}

/** @param {{action: string, optional?: boolean, onSave: (pupils: Listed[]) => Promise<any>, onFile?: (name: string) => void, children?: Markup}} props */
export function ListImport({ action, optional, onSave, onFile, children }) {
  const request = useRequest();
  const [source, setSource] = useState(NOTHING);
  const [unticked, setUnticked] = useState(/** @type {number[]} */ ([]));
  const { preview, fresh } = usePreview(source);
  const change = (/** @type {Source} */ next) => {
    setUnticked([]);
    setSource(next);
  };
  const upload = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const [file] = Array.from(input.files || []);
    if (!file) return;
    change(changed(NOTHING, { file }));
    if (onFile) onFile(file.name.replace(/\.\w+$/, ""));
    input.value = ""; // so that the same file, once corrected, can be chosen again
  };
  const toggle = (/** @type {number} */ at) =>
    setUnticked(unticked.includes(at) ? unticked.filter((other) => other !== at) : [...unticked, at]);
  const pupils = preview ? preview.pupils.filter((_, at) => !unticked.includes(at)) : [];
  const ready = fresh && (preview ? pupils.length > 0 : optional);
  const leftOut = (preview && preview.left_out) || [];

  return html`<form class="stack" onSubmit=${submitting(() => ready && request.run(() => onSave(pupils)))}>
    ${children}
    <label class="field">
      <span>${t("Paste the names, just as you have them")}</span>
      <textarea
        rows="4"
        value=${source.text}
        onInput=${(/** @type {Event} */ event) => change(changed(NOTHING, { text: valueOf(event) }))}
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
        <${Choices}
          preview=${preview}
          source=${source}
          onChange=${(/** @type {Partial<Source>} */ changes) => change(changed(source, changes))}
        />
        ${preview.pupils.length > 0 && html`<p role="status"><b>${t("Pupils: {n}", { n: pupils.length })}</b> · ${t("Untick any line that is not a pupil.")}</p>`}
        <ul class="preview">
          ${preview.pupils.map(
            ({ name, team }, at) =>
              html`<li>
                <label
                  ><input
                    type="checkbox"
                    checked=${!unticked.includes(at)}
                    onChange=${() => toggle(at)}
                  /><span><bdi>${name}</bdi> <small>${team}</small></span></label
                >
              </li>`,
          )}
        </ul>
        ${leftOut.length > 0 && html`<p class="note">${t("Left out: {row}", { row: leftOut.slice(0, 10).join(" · ") })} ${leftOut.length > 10 && t("…and {n} more", { n: leftOut.length - 10 })}</p>`}`
    }
    <${Problem} error=${request.error} />
    <p><button class="primary" disabled=${!ready || request.busy}>${action}</button></p>
  </form>`;
}
