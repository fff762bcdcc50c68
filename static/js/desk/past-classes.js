/** The classes of past years. */

import { useFetched } from "../lib/api.js";
import { html } from "../lib/ui.js";
import { day, t } from "../lib/words.js";
import { ClassCards } from "./class-cards.js";

/** @param {{path: string}} props */
export function PastClasses({ path }) {
  const { data } = useFetched("/api/past-classes");
  /** @type {{id: number, name: string, pupils: number, archived_at: string}[]} */
  const past = data ? data.classes : [];
  if (!past.length) return null;
  const days = Array.from(new Set(past.map((each) => day(each.archived_at))));
  return html`<section class="panel past-classes">
    <h2>${t("Past years")}</h2>
    ${days.map(
      (date) =>
        html`<details key=${date}>
          <summary>${t("The year that ended on {date}", { date })}</summary>
          <${ClassCards} classes=${past.filter((each) => day(each.archived_at) === date)} path=${path} />
        </details>`,
    )}
  </section>`;
}
