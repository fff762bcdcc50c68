/** The teacher's own names for the teams, typed in one line. */

import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { TextField } from "../parts/form.js";
import { NameTag } from "../parts/team.js";

/** The surest first: a space parts two names only if nothing else does. */
const SEPARATORS = [/[,，、;；،\t\n]/, /[/／|｜\\·・。+]|\s[-–—]\s/, /\s(?:and|&|vs?\.?)\s|[和与與]/i, /\s/];

/** @param {string} line @returns {string[]} */
export function readTeamNames(line) {
  const readings = SEPARATORS.map((separator) =>
    line
      .split(separator)
      .map((name) => name.trim())
      .filter(Boolean),
  );
  return readings.find((names) => names.length > 1) || readings[0];
}

/**
 * The field, with the teams that it makes beneath it.
 * @param {{teams: number | string[], line: string | null, onType: (line: string) => void}} props `line` is null until typed in
 */
export function TeamNames({ teams, line, onType }) {
  const names = Array.isArray(teams) ? teams : [];
  const named = names.map((name, index) => ({ id: index + 1, name }));
  return html`<div class="team-names">
    <${TextField}
      label=${t("Your own team names")}
      value=${line === null ? names.join(", ") : line}
      placeholder=${t("Owls, Foxes")}
      onType=${onType}
    />
    <p>${named.slice(0, 8).map(({ id }) => html`<${NameTag} view=${{ teams: named }} team=${id} />`)}</p>
  </div>`;
}
