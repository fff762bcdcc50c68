/** Practice that the teacher has set. With a class list, the server keeps each pupil's work. */

import { useFetched } from "../lib/api.js";
import { recall, useStored } from "../lib/stored.js";
import { Supported, comfortsOf } from "../lib/support.js";
import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { NamePicker } from "../parts/name-picker.js";
import { Welcome } from "../tablet/welcome.js";
import { withEffort } from "./effort.js";
import { Levelled } from "./levelled.js";
import { TaskList } from "./task-list.js";
import { AsksWhose, useWhose } from "./whose.js";

/** @import { Markup, Who } from "../lib/types.js" */
/** @import { Effort, Efforts } from "./effort.js" */

const toMenu = () => location.assign("/practice");

/** @param {{error: string, onBack?: () => void}} props */
export function Waiting({ error, onBack }) {
  const onward = onBack
    ? html`<button class="primary" onClick=${onBack}>${t("Back")}</button>`
    : html`<a class="button primary" href="/practice">${t("Practise on your own")}</a>`;
  return html`<${Welcome}>
    <div class="join">${error ? html`<${Problem} error=${error} />${onward}` : t("Connecting…")}</div>
  <//>`;
}

/**
 * A list whose progress only this tablet remembers.
 * @param {{title: string, owner: string, tasks: any[], onBack: () => void}} props
 */
export function UnnamedList(props) {
  const key = `efforts:${props.owner}`;
  const [efforts, keep] = useStored(key, /** @type {Efforts} */ ({}));
  const note = (/** @type {number} */ place, /** @type {Effort} */ effort) =>
    keep(withEffort(recall(key, {}), place, effort));
  return html`<${TaskList} ...${props} efforts=${efforts} onEffort=${note}>
    ${Object.keys(efforts).length > 0 && html`<button onClick=${() => keep(null)}>${t("Clear my stars here")}</button>`}
  <//>`;
}

/** @param {{code: string, pupil: Who, onBack: () => void, children?: Markup}} props */
export function OwnWork({ code, pupil, onBack, children }) {
  const { data, error } = useFetched(`/api/practice/assignments/${code}?pupil=${pupil.id}`);
  const [efforts, setEfforts] = useState(/** @type {Efforts | null} */ (null));
  if (!data) return html`<${Waiting} error=${error} onBack=${onBack} />`;
  if (data.levelled) return html`<${Levelled} code=${code} pupil=${pupil} onBack=${onBack} />`;
  const saved = data.tasks.map((/** @type {any} */ { solved, hints, called, wrong_call }) => ({
    solved,
    hints,
    called,
    wrong_call,
    wrong: 0,
  }));
  const note = (/** @type {number} */ place, /** @type {Effort} */ effort) =>
    setEfforts((last) => withEffort(last || saved, place, effort));
  return html`<${Supported} value=${comfortsOf(data.own)}
    ><${TaskList}
      title=${data.title}
      who=${pupil.name}
      animal=${data.own.animal}
      owner="practice:${code}:${pupil.id}"
      tasks=${data.tasks}
      efforts=${efforts || saved}
      onEffort=${note}
      onBack=${onBack}
    >
      ${children}
    <//><//
  >`;
}

/** @param {{code: string, pupil: Who, onLeave: () => void}} props */
function OwnList({ code, pupil, onLeave }) {
  return html`<${OwnWork} code=${code} pupil=${pupil} onBack=${onLeave}>
      <button onClick=${onLeave}>${t("I am not {name}", { name: pupil.name })}</button>
    <//>
    <${AsksWhose} pupil=${pupil} onLeave=${onLeave} />`;
}

/** @param {{code: string}} props */
export function Assigned({ code }) {
  const { data, error } = useFetched(`/api/practice/assignments/${encodeURIComponent(code)}`);
  const [chosen, choose] = useWhose();
  if (!data) return html`<${Waiting} error=${error} />`;
  if (data.cards_required) {
    location.replace(`/me#set/${code}`);
    return null;
  }
  if (data.tasks)
    return html`<${UnnamedList}
      title=${data.title}
      owner="practice:${code}"
      tasks=${data.tasks}
      onBack=${toMenu}
    />`;
  /** @type {Who[]} */
  const pupils = data.pupils;
  const pupil = pupils.find(({ id }) => id === chosen);
  if (pupil)
    return html`<${OwnList} key=${pupil.id} code=${code} pupil=${pupil} onLeave=${() => choose(0)} />`;
  return html`<${Welcome}>
    <div class="join">
      <p>${data.title}</p>
      <${NamePicker} pupils=${pupils} onChosen=${(/** @type {Who} */ { id }) => choose(id)} />
    </div>
  <//>`;
}
