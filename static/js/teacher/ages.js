/** The class's age, which is all that a teacher need choose. */

import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice, Radio } from "../parts/choice.js";

/** @typedef {Record<string, any>} Settings */

/** @type {{age: number, label: string, about: string, settings: Settings}[]} */
const AGES = [
  {
    age: 7,
    label: t("{n} or under", { n: 7 }),
    about: t("Easy hands from A to 10, in steps, with each result filled in."),
    settings: { deck: 40, levels: ["easy"], entry: "steps", fill_results: true },
  },
  {
    age: 8,
    label: "8",
    about: t("Easy hands from A to 10, answered in steps."),
    settings: { deck: 40, levels: ["easy"], entry: "steps" },
  },
  {
    age: 9,
    label: "9",
    about: t("Easy and medium hands from A to 10."),
    settings: { deck: 40, levels: ["easy", "medium"] },
  },
  {
    age: 10,
    label: "10",
    about: t("Easy and medium hands from the whole deck."),
    settings: { levels: ["easy", "medium"] },
  },
  { age: 11, label: "11", about: t("Hands of every kind from the whole deck."), settings: {} },
  {
    age: 12,
    label: t("{n} or over", { n: 12 }),
    about: t("Hands of every kind, and a few that need a fraction."),
    settings: { fractions: true },
  },
];

/** The settings that an age decides. */
export const BY_AGE = ["deck", "levels", "entry", "fill_results", "fractions"];

/** @param {number | null | undefined} age */
function bandOf(age) {
  return age ? AGES.find((band) => age <= band.age) || AGES[AGES.length - 1] : null;
}

/**
 * The Climb deals by each pupil's own level, so there an age says only how they answer.
 * @param {number | null | undefined} age @param {string} format @returns {Settings}
 */
export function suitedTo(age, format) {
  const band = bandOf(age);
  if (!band || format === "puzzles") return {};
  if (format !== "climb") return band.settings;
  const { entry = "either", fill_results = false } = band.settings;
  return { entry, fill_results };
}

/**
 * The same ages as a list. An age beyond them shows as the nearest, and is kept until another is chosen.
 * @param {{label?: string, none?: string, age?: number | null, onChoose: (age: number | null) => void}} props
 */
export function AgeChoice({ label = t("The pupils’ age"), none = t("Not set"), age, onChoose }) {
  const chosen = bandOf(age);
  const options = [[null, none], ...AGES.map((band) => [band.age, band.label])];
  return html`<${Choice} ...${{ label, options, onChoose }} value=${chosen && chosen.age} />`;
}

/** @param {{age: number | null, format: string, atBoard?: boolean, onChoose: (age: number) => void}} props */
export function Ages({ age, format, atBoard, onChoose }) {
  const chosen = bandOf(age);
  let about = chosen ? chosen.about : t("Choose an age, and the hands will suit it.");
  if (atBoard && chosen && chosen.settings.entry) about = t("Easy hands from A to 10.");
  if (format === "climb")
    about = t("Everybody gets hands at their own level. The age says where a new pupil starts.");
  return html`<div class="chips ages" role="radiogroup" aria-labelledby="ages-title">
    <b id="ages-title">${t("How old are the pupils?")}</b>
    <div>
      ${AGES.map(
        (band) =>
          html`<${Radio} name="age" checked=${band === chosen} onChoose=${() => onChoose(band.age)}
            >${band.label}<//
          >`,
      )}
    </div>
    <p>${about}</p>
  </div>`;
}
