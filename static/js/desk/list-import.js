/** A class list, pasted or uploaded, with a preview of the names that would be saved. */

import { useRequest } from "../lib/api.js";
import { changed, html, submitting, useEffect, useState } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { ticked, toSave, useDraft } from "./list-draft.js";
import { ListRows } from "./list-rows.js";
import { Letters, ListSource, NOTHING, NameColumns, TYPING_PAUSE, read } from "./list-source.js";

/** @import { Markup } from "../lib/types.js" */
/** @import { Listed } from "./list-draft.js" */
/** @import { SchoolClass } from "./pupil-dialogs.js" */
/** @import { Column, Source } from "./list-source.js" */
/** @typedef {{pupils: Listed[], message?: string, columns?: Column[], name_columns?: number[], left_out?: string[], sheets?: string[], rest?: Preview | null}} Preview */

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
    const ask = () =>
      read("/api/class-lists", source).then(show, (error) => show({ pupils: [], message: error.message }));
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
  const columns = preview.columns || [];
  return html`<div class="side-by-side">
    ${preview.sheets && html`<${Choice} label=${t("Sheet")} value=${source.sheet} options=${[[null, t("Choose…")], ...preview.sheets.map((title) => [title, title])]} onChoose=${(/** @type {string} */ sheet) => onChange({ sheet, columns: [] })} />`}
    ${
      (columns.length > 1 || (columns.length > 0 && preview.message)) &&
      html`<${NameColumns}
        columns=${columns}
        chosen=${source.columns.length ? source.columns : (preview.rest || preview).name_columns || []}
        onChoose=${(/** @type {number[]} */ chosen) => onChange({ columns: chosen })}
      />`
    }
    <${Letters}
      source=${source}
      onChoose=${(/** @type {string | null} */ encoding) => onChange({ encoding })}
    />
  </div>`;
}

/**
 * With no class to add `to`, the list is a new class's, and may be empty.
 * A page that looks for several classes hears `onSources`, and shows its own preview `instead`.
 * @param {{action: string, to?: SchoolClass, onSave: (pupils: Listed[]) => Promise<any>, onSources?: (sources: Source[]) => void, waiting?: boolean, instead?: Markup, children?: Markup}} props
 */
export function ListImport({ action, to, onSave, onSources, waiting, instead, children }) {
  const request = useRequest();
  const [source, setSource] = useState(NOTHING);
  const { preview, fresh } = usePreview(source);
  const { pupils = [], left_out: leftOut = [] } = (preview && preview.rest) || preview || {};
  const draft = useDraft(pupils, leftOut, to && to.id);
  const take = (/** @type {Source[]} */ sources) => {
    setSource(sources[0]);
    if (onSources) onSources(sources);
  };
  const input = html`<${ListSource}
    text=${source.text}
    chosen=${source.file && !instead ? source.file.name : ""}
    several=${Boolean(onSources)}
    onText=${(/** @type {string} */ text) => take([changed(NOTHING, { text })])}
    onFiles=${(/** @type {File[]} */ files) => take(files.map((file) => changed(NOTHING, { file })))}
  />`;
  const change = (/** @type {Partial<Source>} */ changes) => setSource(changed(source, changes));
  const changesSomething = ticked(draft.rows, "add", "move", "again").length > 0;
  const ready = !instead && !waiting && fresh && draft.fresh && (changesSomething || !(to || preview));
  const save = () => ready && request.run(() => onSave(toSave(draft.rows)));
  const unshown = leftOut.length - draft.rows.filter((row) => row.leftOut).length;

  return html`<form class="stack" onSubmit=${submitting(save)}>
    ${!instead && children} ${input}
    ${
      instead ||
      html`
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
      `
    }
  </form>`;
}
