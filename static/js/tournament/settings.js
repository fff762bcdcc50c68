/** What the organiser can still change. */

import { useFetched } from "../lib/api.js";
import { html, submitting, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { TextField } from "../parts/form.js";
import { withSchool } from "./class-ticks.js";
import { Cut } from "./making.js";

/** @import { Choosable, Running, Who } from "./shapes.js" */

/** @param {{label: string, action: string, from: Who[], onPick: (id: number) => void}} props */
function PickClass({ label, action, from, onPick }) {
  const [picked, setPicked] = useState(0);
  if (!from.length) return null;
  const { id } = from.find((each) => each.id === picked) || from[0];
  return html`<div class="doing">
    <${Choice}
      label=${label}
      value=${id}
      options=${from.map((each) => [each.id, each.name])}
      onChoose=${setPicked}
    />
    <button data-means=${id} onClick=${() => onPick(id)}>${action}</button>
  </div>`;
}

/** @param {{from: Who[], onPick: (id: number) => void}} props */
export function Withdraw(props) {
  return html`<${PickClass}
    label=${t("A class that will not play")}
    action=${t("Withdraw this class")}
    ...${props}
  />`;
}

/** @param {Running & {onDelete: () => void}} props */
export function Settings({ cup, group, classes, change, ask, onDelete }) {
  /** @type {Choosable[]} */
  const school = (useFetched("/api/tournaments").data || { classes: [] }).classes;
  const [name, setName] = useState(cup.name);
  const inHeats = group.stage === "heats";
  const remove = () =>
    ask({
      title: t("Erase the tournament"),
      words: t("Its standings are gone for good. The games stay in each class’s reports."),
      onYes: onDelete,
    });
  return html`<form class="doing" onSubmit=${submitting(() => change("PATCH", "", { name }))}>
      <${TextField}
        label=${t("Name of the tournament")}
        value=${name}
        onType=${setName}
        longest=${60}
        required
      />
      <button disabled=${name === cup.name}>${t("Rename")}</button>
    </form>
    <div class="fields">
      <${Cut} value=${cup} onChange=${(/** @type {object} */ cut) => change("PATCH", "", cut)} />
    </div>
    <${PickClass}
      label=${t("A class that joins late")}
      action=${t("Enter this class")}
      from=${school.filter(({ id }) => inHeats && !cup.classes.some((each) => each.id === id)).map((of) => ({ id: of.id, name: withSchool(of) }))}
      onPick=${(/** @type {number} */ id) => change("PUT", `/classes/${id}`, { group: group.id })}
    />
    <${Withdraw}
      from=${classes.filter(({ played }) => !played && classes.length > 1)}
      onPick=${(/** @type {number} */ id) => change("DELETE", `/classes/${id}`, {})}
    />
    <p class="buttons"><button class="danger" onClick=${remove}>${t("Erase the tournament")}</button></p>`;
}
