/** The teacher's own sets of hands, and those that others have shared. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { isCover } from "../lib/staff.js";
import { changed, html, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { SmallHand } from "../parts/card.js";
import { Choice } from "../parts/choice.js";
import { Confirm, Problem } from "../parts/dialog.js";
import { FormDialog, TextField } from "../parts/form.js";
import { AS_TYPED } from "../parts/name-field.js";
import { ShareButton, WhoseNote } from "../staff/sharing.js";
import { fieldsOf } from "../teacher/fields.js";
import { PlayAs, SourceLinks } from "./choices.js";

/** @typedef {{id?: number, name: string, text: string, settings: Record<string, any>}} Typed */
/** @typedef {Typed & import("../staff/sharing.js").Whose & {hands: any[][], games: any[]}} Saved */

const SHOWN_HANDS = 6;
const NEW_SET = {
  name: "",
  text: "",
  settings: { faces: "standard", target: 24, signs: "+-*/", unsolvable: "skip" },
};

/** @param {{set: Typed, onSaved: () => void, onClose: () => void}} props */
function Editor({ set, onSaved, onClose }) {
  const [typed, setTyped] = useState(set);
  const { name, text, settings } = typed;
  const edit = (/** @type {Partial<Typed>} */ changes) => setTyped(changed(typed, changes));
  const save = async () => {
    const [method, path] = set.id ? ["PUT", `/api/hand-sets/${set.id}`] : ["POST", "/api/hand-sets"];
    await api(method, path, { name, text, settings });
    onClose();
    onSaved();
  };
  return html`<${FormDialog} title=${set.name || t("New set")} wide onSave=${save} onClose=${onClose}>
    <${TextField}
      label=${t("Name of the set")}
      value=${name}
      onType=${(/** @type {string} */ name) => edit({ name })}
      longest=${30}
      required
      autofocus
    />
    <label class="field"
      ><span>${t("Your own hands, one a line")}</span
      ><textarea
        ...${AS_TYPED}
        required
        rows="6"
        placeholder=${"3 3 8 8\nA 5 5 5\n4 6"}
        value=${text}
        onInput=${(/** @type {Event} */ event) => edit({ text: valueOf(event) })}
      />
    </label>
    <div class="fields">
      ${fieldsOf("target signs faces unsolvable").map(({ key, label, options }) => html`<${Choice} label=${label} options=${options} value=${settings[key]} onChoose=${(/** @type {any} */ value) => edit({ settings: changed(settings, { [key]: value }) })} />`)}
    </div>
  <//>`;
}

export function HandSets() {
  const { data, error, reload } = useFetched("/api/hand-sets");
  const request = useRequest();
  const [editing, setEditing] = useState(/** @type {Typed | null} */ (null));
  const [deleting, setDeleting] = useState(/** @type {Typed | null} */ (null));
  /** @type {Saved[]} */
  const sets = data ? data.sets : [];
  const [own, others] = [sets.filter((set) => !set.by), sets.filter((set) => set.by)];
  const row = (/** @type {Saved} */ set) =>
    html`<li key=${set.id}>
      <div>
        <h3><bdi>${set.name}</bdi></h3>
        <${WhoseNote} of=${set} />
        <p class="hand-row">
          ${set.hands.slice(0, SHOWN_HANDS).map((cards) => html`<${SmallHand} deal=${{ cards }} />`)}
          ${set.hands.length > SHOWN_HANDS && t("…and {n} more", { n: set.hands.length - SHOWN_HANDS })}
        </p>
        <div class="buttons">
          <${PlayAs} games=${set.games} />
          <${SourceLinks} source="set:${set.id}" />
          <${ShareButton} of=${set} path="/api/hand-sets/${set.id}" onChanged=${reload} />
          ${
            set.may_change
              ? html`<button class="quiet" onClick=${() => setEditing(set)}>${t("Edit")}</button>
                  <button class="quiet" onClick=${() => setDeleting(set)}>${t("Erase")}</button>`
              : !isCover &&
                html`<button class="quiet" onClick=${() => setEditing(changed(set, { id: undefined }))}>
                  ${t("Make my own copy")}
                </button>`
          }
        </div>
      </div>
    </li>`;
  return html`${
    !isCover &&
    html`<section class="panel hand-sets">
      <h2>${t("My sets of hands")}</h2>
      ${data && !own.length && html`<p>${t("Save hands of your own, to play, print or set as practice.")}</p>`}
      <ul class="rows">
        ${own.map(row)}
      </ul>
      <${Problem} error=${error || request.error} />
      <p class="buttons"><button onClick=${() => setEditing(NEW_SET)}>${t("New set")}</button></p>
    </section>`
  }
  ${
    others.length > 0 &&
    html`<section class="panel hand-sets">
      <h2>${t("Other teachers’ sets")}</h2>
      <ul class="rows">
        ${others.map(row)}
      </ul>
    </section>`
  }
  ${editing && html`<${Editor} set=${editing} onSaved=${reload} onClose=${() => setEditing(null)} />`}
  ${deleting && html`<${Confirm} title=${deleting.name} yes=${t("Erase")} onYes=${() => request.run(() => api("DELETE", `/api/hand-sets/${deleting.id}`).then(reload))} onClose=${() => setDeleting(null)}>${t("Games and practice that used it are kept.")}<//>`}`;
}
