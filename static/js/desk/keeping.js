/** At the foot of a game's report: keeping its pupils and teams, or erasing it. */

import { api, leaveFor, useFetched, useRequest } from "../lib/api.js";
import { classLabel } from "../lib/staff.js";
import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Dialog, Problem } from "../parts/dialog.js";
import { FormDialog, TextField } from "../parts/form.js";
import { Erase } from "./erase.js";

/** @typedef {{id: number, name: string}} Named */

const reload = () => location.reload();

/** @param {{game: number, onClose: () => void}} props */
function GiveToClass({ game, onClose }) {
  const { data, error } = useFetched("/api/classes");
  const [chosen, setChosen] = useState(/** @type {number | null} */ (null));
  const [name, setName] = useState("");
  const options = [
    [null, t("A new class")],
    ...(data ? data.classes : []).map((/** @type {Named} */ each) => [each.id, classLabel(each)]),
  ];
  const save = () => api("POST", `/api/games/${game}/class`, { class: chosen, name }).then(reload);
  return html`<${FormDialog} title=${t("Keep as a class")} onSave=${save} onClose=${onClose}>
    <p>${t("Every game in this room will count for the class. Pupils are matched by name.")}</p>
    <${Choice} label=${t("Class")} value=${chosen} options=${options} onChoose=${setChosen} />
    ${!chosen && html`<${TextField} label=${t("The class’s name")} value=${name} onType=${setName} longest=${60} required />`}
    <${Problem} error=${error} />
  <//>`;
}

/** @param {{guests: Named[], onClose: () => void}} props */
function EraseName({ guests, onClose }) {
  const [guest, setGuest] = useState(/** @type {Named | null} */ (null));
  if (guest)
    return html`<${Erase}
      title=${t("Erase {name}", { name: guest.name })}
      path="/api/players/${guest.id}"
      onErased=${reload}
      onClose=${onClose}
    >
      ${t("Their name, scores and diary are erased from every game in this room.")}
    <//>`;
  return html`<${Dialog} title=${t("Erase a name")} onClose=${onClose} wide>
    <p class="buttons">
      ${guests.map((each) => html`<button onClick=${() => setGuest(each)}><bdi>${each.name}</bdi></button>`)}
    </p>
  <//>`;
}

/** @param {{game: number, class: number | null, demo: boolean, teams: Named[], guests: Named[]}} props */
export function Keeping({ game, class: classId, demo, teams, guests }) {
  const request = useRequest();
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const keepTeams = async () => {
    await api("POST", `/api/games/${game}/usual-teams`);
    await leaveFor(`/teacher/classes/${classId}`);
  };
  return html`<p class="buttons">
      ${!demo && !classId && html`<button onClick=${() => setDialog("class")}>${t("Keep as a class")}</button>`}
      ${!demo && classId && teams.length > 0 && html`<button onClick=${() => request.run(keepTeams)}>${t("Make these the usual teams")}</button>`}
      ${guests.length > 0 && html`<button onClick=${() => setDialog("name")}>${t("Erase a name")}</button>`}
      <button class="danger" onClick=${() => setDialog("erase")}>${t("Erase this game")}</button>
    </p>
    <${Problem} error=${request.error} />
    ${dialog === "class" && html`<${GiveToClass} game=${game} onClose=${close} />`}
    ${dialog === "name" && html`<${EraseName} guests=${guests} onClose=${close} />`}
    ${
      dialog === "erase" &&
      html`<${Erase}
        title=${t("Erase this game")}
        path="/api/games/${game}"
        onErased=${() => leaveFor("/teacher/reports")}
        onClose=${close}
      >
        ${t("Its answers, scores and diary are erased. If it is its room’s latest game, the room closes.")}
      <//>`
    }`;
}
