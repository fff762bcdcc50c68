/** The school's leavers, and how long they are kept. */

import { announce } from "../../lib/announce.js";
import { api, useFetched, useRequest } from "../../lib/api.js";
import { DAY } from "../../lib/days.js";
import { html, useState } from "../../lib/ui.js";
import { day, plural, t } from "../../lib/words.js";
import { Choice } from "../../parts/choice.js";
import { Confirm, Problem } from "../../parts/dialog.js";
import { LeaverChips } from "../moving.js";

/** @typedef {{id: number, shown: string, class: number, class_name: string, left_at: string, erased_at: string | null}} Leaver */

/** @param {number} days */
function after(days) {
  return days % 365
    ? plural("{n} day after they leave", "{n} days after they leave", { n: days })
    : plural("{n} year after they leave", "{n} years after they leave", { n: days / 365 });
}

/** @param {Leaver} leaver */
function fate({ erased_at }) {
  if (!erased_at) return t("Kept until somebody erases them");
  return Date.parse(erased_at) <= Date.now()
    ? t("To be erased in the next few minutes")
    : t("To be erased on {date}", { date: day(erased_at) });
}

export function Leavers() {
  const { data, error, reload } = useFetched("/api/leavers");
  const request = useRequest();
  const [asked, setAsked] = useState(0);
  if (!data) return html`<${Problem} error=${error} />`;
  /** @type {Leaver[]} */
  const leavers = data.leavers;
  const overdue = (/** @type {number} */ days) =>
    leavers.filter((each) => Date.parse(each.left_at) + days * DAY <= Date.now());
  const save = (/** @type {number | null} */ days) =>
    request.run(async () => {
      await api("PATCH", "/api/leavers", { erase_after_days: days });
      await reload();
      announce(t("Saved."));
    });
  const choose = (/** @type {number | null} */ days) =>
    days && overdue(days).length ? setAsked(days) : save(days);
  const spans = Array.from(new Set([30, 90, 180, 365, 730, 1095, data.erase_after_days || 30])).sort(
    (a, b) => a - b,
  );
  /** @type {Map<string, Leaver[]>} */
  const groups = new Map();
  for (const each of leavers) {
    const key = `${each.class} ${day(each.left_at)}`;
    groups.set(key, [...(groups.get(key) || []), each]);
  }
  return html`<section class="panel leavers">
    <h2>${t("Leavers")}</h2>
    <p class="note">
      ${t("A leaver is off every class list, and their sign-in card stops. Until they are erased, they can come back with their history.")}
    </p>
    <div class="add-one">
      <${Choice}
        label=${t("Erase leavers automatically")}
        value=${asked || data.erase_after_days}
        options=${[[null, t("Never")], ...spans.map((days) => [days, after(days)])]}
        onChoose=${choose}
      />
    </div>
    <${Problem} error=${request.error || error} />
    ${!leavers.length && html`<p>${t("Nobody has left.")}</p>`}
    ${Array.from(
      groups,
      ([key, group]) =>
        html`<details key=${key}>
          <summary>
            <bdi
              >${t("{name}, left on {date}", { name: group[0].class_name, date: day(group[0].left_at) })}</bdi
            >
            ${" "}<small>${t("Pupils: {n}", { n: group.length })} · ${fate(group[0])}</small>
          </summary>
          <${LeaverChips} leavers=${group} onChanged=${reload} />
        </details>`,
    )}
    ${
      asked > 0 &&
      html`<${Confirm}
        title=${t("Erase leavers automatically")}
        yes=${t("Erase for good")}
        onYes=${() => save(asked)}
        onClose=${() => setAsked(0)}
      >
        ${t("The time is already up for these leavers, so they will be erased in the next few minutes: {names}", { names: overdue(asked).map(({ shown }) => shown) })}
      <//>`
    }
  </section>`;
}
