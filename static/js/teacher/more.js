/** A draft's settings as lists, most of them folded away under “More”. */

import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { FOR_TABLETS } from "./at-board.js";
import { same } from "./carry-over.js";
import { FORMATS, GROUPS, fieldsOf } from "./fields.js";
import { OwnHands } from "./own-hands.js";
import { TeamNames } from "./team-names.js";

/** @import { Draft } from "./draft.js" */
/** @import { Field } from "./fields.js" */

/** In the Climb these are rules of typed hands alone. */
const FOR_TYPED_HANDS = ["faces", "target"];

/** @param {{draft: Draft, fields: Field[]}} props */
export function Choices({ draft: { settings, choose }, fields }) {
  const { teams } = settings;
  const named = Array.isArray(teams) ? [[teams, t("Named: {n}", { n: teams.length })]] : [];
  return fields.map(
    ({ key, label, options }) =>
      html`<${Choice}
        key=${key}
        label=${label}
        options=${key === "teams" ? [...options, ...named] : options}
        value=${settings[key]}
        onChoose=${(/** @type {unknown} */ value) => choose(key, value)}
      />`,
  );
}

/**
 * What is unusual among the folded settings, so that none acts unseen.
 * @param {Field[]} fields @param {Draft} draft
 */
function unusual(fields, { settings, usual }) {
  return fields
    .filter(({ key }) => (key !== "teams" || settings.teams === 0) && !same(settings[key], usual[key]))
    .map(({ key, label, options }) => {
      const option = options.find(([value]) => same(value, settings[key]));
      return t("{setting}: {choice}", { setting: label, choice: option ? option[1] : String(settings[key]) });
    })
    .join(" · ");
}

/** @param {{draft: Draft, open: boolean}} props */
export function More({ draft, open }) {
  const { format } = draft;
  const folded = fieldsOf(FORMATS[format].more, format)
    .filter(({ key }) => format !== "climb" || draft.hasOwnHands || !FOR_TYPED_HANDS.includes(key))
    .filter(({ key }) => !draft.atBoard || format === "contest" || !FOR_TABLETS.includes(key));
  /** @type {Record<string, import("../lib/types.js").Markup>} */
  const typedIn = {
    teams: html`<${TeamNames}
      teams=${draft.settings.teams}
      line=${draft.teamLine}
      onType=${draft.typeTeams}
    />`,
    cards: format !== "puzzles" && !draft.keepable && html`<${OwnHands} draft=${draft} />`,
  };
  const group = (/** @type {string} */ name) => {
    const [heading, keys] = GROUPS[name];
    const fields = fieldsOf(keys, format).filter(({ key }) => folded.some((field) => field.key === key));
    if (!fields.length && !typedIn[name]) return null;
    return html`<fieldset key=${name}>
      <legend>${heading}</legend>
      <div class="fields"><${Choices} draft=${draft} fields=${fields} />${typedIn[name]}</div>
    </fieldset>`;
  };
  return html`<details open=${open}>
    <summary><span>${t("More")}</span> <small>${unusual(folded, draft)}</small></summary>
    ${Object.keys(GROUPS).map(group)}
  </details>`;
}
