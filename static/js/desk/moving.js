/** A pupil's going to another class or leaving the school, and a leaver's coming back. */

import { announce } from "../lib/announce.js";
import { api, useFetched } from "../lib/api.js";
import { classLabel, isAdmin } from "../lib/staff.js";
import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { FormDialog } from "../parts/form.js";
import { Erase } from "./erase.js";

/** @typedef {{id: number, shown: string}} Named */
/** @typedef {{pupil: Named, onDone: () => void, onClose: () => void}} Props */

const LEAVES = "leaves";

/** @param {Props & {from: number | null, onErase?: () => void}} props `from` is null for a leaver. */
export function MovePupil({ pupil, from, onDone, onClose, onErase }) {
  const { data, error } = useFetched("/api/classes");
  const [to, setTo] = useState(/** @type {number | string} */ (0));
  /** @type {{id: number, name: string, taught_by?: string | null}[]} */
  const all = data ? data.classes : [];
  const options = [
    [0, t("Choose…")],
    ...all.filter(({ id }) => id !== from).map((each) => [each.id, classLabel(each)]),
    ...(from ? [[LEAVES, t("Has left the school")]] : []),
  ];
  const move = async () => {
    await api("PATCH", `/api/pupils/${pupil.id}`, to === LEAVES ? { left: true } : { class: to });
    announce(t("Moved: {name}", { name: pupil.shown }));
    await onDone();
  };
  const more =
    onErase &&
    html`<a class="button" href="/teacher/reports/pupils/${pupil.id}">${t("Report")}</a>
      <button type="button" class="danger" onClick=${onErase}>${t("Erase")}</button>`;
  return html`<${FormDialog}
    title=${from ? t("Move {name}", { name: pupil.shown }) : pupil.shown}
    action=${from ? t("Move") : t("Bring back")}
    ready=${Boolean(to)}
    more=${more}
    onSave=${move}
    onClose=${onClose}
  >
    <${Choice}
      label=${from ? t("To which class?") : t("Comes back to which class?")}
      value=${to}
      options=${options}
      onChoose=${setTo}
    />
    <p>
      ${to === LEAVES ? t("They go off the class list, and their sign-in card stops. Their history is kept, and they can come back.") : t("Their level, stars, badges, support, sign-in card and report go with them. Past games stay in their old class’s reports too.")}
    </p>
    ${!isAdmin && html`<p class="note">${t("An admin can move a pupil to another teacher’s class.")}</p>`}
    <${Problem} error=${error} />
  <//>`;
}

/** @param {Props} props */
function Leaver({ pupil, onDone, onClose }) {
  const [erasing, setErasing] = useState(false);
  return erasing
    ? html`<${Erase}
        title=${t("Erase {name}", { name: pupil.shown })}
        path="/api/pupils/${pupil.id}"
        onErased=${onDone}
        onClose=${onClose}
      >
        ${t("Their name, scores, practice and diary are erased from every class that they have been in.")}
      <//>`
    : html`<${MovePupil}
        pupil=${pupil}
        from=${null}
        onDone=${onDone}
        onClose=${onClose}
        onErase=${() => setErasing(true)}
      />`;
}

/** @param {{leavers: Named[], onChanged: () => Promise<void>}} props */
export function LeaverChips({ leavers, onChanged }) {
  const [pupil, setPupil] = useState(/** @type {Named | null} */ (null));
  const onClose = () => setPupil(null);
  return html`<ul class="name-chips team-0">
      ${leavers.map(
        (each) =>
          html`<li key=${each.id}>
            <button onClick=${() => setPupil(each)}><bdi>${each.shown}</bdi></button>
          </li>`,
      )}
    </ul>
    ${pupil && html`<${Leaver} pupil=${pupil} onDone=${() => onChanged().then(onClose)} onClose=${onClose} />`}`;
}

/** @param {{leavers: Named[], onChanged: () => Promise<void>}} props */
export function ClassLeavers({ leavers, onChanged }) {
  if (!leavers.length) return null;
  return html`<section class="panel">
    <h2>${t("Leavers")}</h2>
    <p class="note">${t("Tap a name to bring that pupil back, to see their report, or to erase them.")}</p>
    <${LeaverChips} leavers=${leavers} onChanged=${onChanged} />
  </section>`;
}

/** What erasing a class does to those who are no longer on its list. @param {{leavers: Named[], moved_on: number}} of */
export function erasingNote({ leavers, moved_on }) {
  return [
    leavers.length > 0 && t("Its leavers ({n}) are erased too.", { n: leavers.length }),
    moved_on > 0 && t("Pupils who have moved on ({n}) keep their own history.", { n: moved_on }),
  ]
    .filter(Boolean)
    .join(" ");
}
