import { useFetched } from "../lib/api.js";
import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";

/** What a cover teacher, who may never have seen Class24, is told first. */
export function Covering() {
  const { data } = useFetched("/api/me");
  if (!data) return null;
  return html`<section class="panel">
    <h2>${data.classes.length ? t("You are covering {classes}", { classes: data.classes }) : t("Cover")}</h2>
    <p>
      ${t("Choose a game and open the room on the big screen. Pupils scan its code and tap their names. Their teacher gets the results.")}${" "}
      <a href="/teacher/course">${t("Or teach the class’s next lesson")}</a>
    </p>
  </section>`;
}
