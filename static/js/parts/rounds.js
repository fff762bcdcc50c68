/** What every screen of a tournament shares: its rounds' names, and the cup. */

import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { artUrl } from "./animals.js";

/** @param {{stage: string, heat?: number | null, heats?: number}} round */
export function roundName({ stage, heat, heats }) {
  if (stage === "semi") return t("Semi-finals");
  if (stage === "final") return t("The final");
  return heats === 1 || !heat ? t("The heat") : t("Heat {n}", { n: heat });
}

export function Trophy() {
  return html`<img class="art trophy" src=${artUrl("tournament/trophy")} alt="" draggable=${false} />`;
}

/** A namesake's name has their class in it already. @param {{name: string, class_name?: string | null}} pupil */
export function classOf({ name, class_name }) {
  return class_name && !name.endsWith(`(${class_name})`) ? class_name : "";
}
