/** Choosing a game: a format and one button, with the settings folded away. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { changed, html, submitting, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";
import { FORMATS, fieldsOf } from "./fields.js";

/** @import { Markup } from "../lib/types.js" */
/** @typedef {Record<string, any>} Settings */

/** @type {Settings} */
const BEGINNERS = { deck: 40, levels: ["easy"], entry: "steps" };

/**
 * @param {{action: string, onChosen: (format: string, settings: Settings) => Promise<any>, current?: {format: string, settings: Settings}, teams?: any, carried?: Settings, onRehearse?: (format: string, settings: Settings) => Promise<any>, children?: Markup}} props
 *   `current` is a game whose settings are being changed; `teams` and `carried` come from the room's last game
 */
export function Setup({ action, onChosen, onRehearse, current, teams, carried = {}, children }) {
  const defaults = useFetched("/api/formats").data;
  const request = useRequest();
  const [format, setFormat] = useState(current ? current.format : "race");
  const [chosen, setChosen] = useState(carried);
  const [typed, setTyped] = useState({ teams: "", hands: "" });
  const { first, more } = FORMATS[format];
  const base =
    current && current.format === format
      ? current.settings
      : defaults && changed(defaults[format], teams === undefined ? {} : { teams });

  const submit = (/** @type {typeof onChosen} */ use) =>
    request.run(async () => {
      /** @type {Settings} */
      const settings = {};
      for (const { key } of fieldsOf(`${first} ${more}`)) if (key in chosen) settings[key] = chosen[key];
      if (typed.teams.trim()) settings.teams = typed.teams.split(/[,，、;\n]/).filter((name) => name.trim());
      if (typed.hands.trim()) settings.hands = (await api("POST", "/api/hands", { text: typed.hands })).hands;
      await use(format, settings);
    });
  const choices = (/** @type {string} */ keys) =>
    base &&
    fieldsOf(keys).map(
      ({ key, label, options }) =>
        html`<${Choice}
          key=${key}
          label=${label}
          options=${options}
          value=${key in chosen ? chosen[key] : base[key]}
          onChoose=${(/** @type {any} */ value) => setChosen(changed(chosen, { [key]: value }))}
        />`,
    );
  const young = Object.keys(BEGINNERS).every((key) => String(chosen[key]) === String(BEGINNERS[key]));
  const chooseAge = (/** @type {boolean} */ beginners) => {
    const settings = changed(chosen, BEGINNERS);
    if (!beginners) for (const key of Object.keys(BEGINNERS)) settings[key] = defaults[format][key];
    setChosen(settings);
  };
  const typing = (/** @type {string} */ key) => (/** @type {Event} */ event) =>
    setTyped(changed(typed, { [key]: valueOf(event) }));

  return html`<form class="setup" onSubmit=${submitting(() => submit(onChosen))}>
    <div class="formats" role="radiogroup" aria-label=${t("Game")}>
      ${Object.entries(FORMATS)
        .filter(([, { about }]) => about)
        .map(
          ([name, { title, about, icon }]) =>
            html`<label class="format format-${name}">
              <input
                class="unseen"
                type="radio"
                name="format"
                checked=${name === format}
                onChange=${() => setFormat(name)}
              />
              <span class="tile-face"><${Icon} name=${icon} /><b>${title}</b><small>${about}</small></span>
            </label>`,
        )}
    </div>
    <div class="fields">
      ${children}
      ${
        more.includes("deck") &&
        html`<${Choice}
          label=${t("The pupils are")}
          value=${young}
          options=${[
            [false, t("Used to the game")],
            [true, t("Beginners: easy hands, in steps")],
          ]}
          onChoose=${chooseAge}
        />`
      }
      ${choices(first)}
    </div>
    <details open=${Boolean(current)}>
      <summary>${t("Settings")}</summary>
      <div class="fields">
        ${choices(more)}
        <label class="field"
          ><span>${t("Your own team names")}</span
          ><input value=${typed.teams} placeholder=${t("Girls, Boys")} onInput=${typing("teams")}
        /></label>
        ${
          more.includes("deck") &&
          html`<label class="field"
            ><span>${t("Your own hands, one a line")}</span
            ><textarea rows="2" value=${typed.hands} placeholder="3 3 8 8" onInput=${typing("hands")} />
          </label>`
        }
      </div>
    </details>
    <${Problem} error=${request.error} />
    <p class="buttons">
      <button class="primary large" disabled=${request.busy}>${action}</button>
      ${onRehearse && html`<button type="button" disabled=${request.busy} onClick=${() => submit(onRehearse)}>${t("Rehearse with simulated pupils")}</button>`}
    </p>
  </form>`;
}
