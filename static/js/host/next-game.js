/** The room's next game, or other settings for the one in its lobby. */

import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Setup } from "../teacher/setup.js";

/** @param {import("../lib/types.js").Hosting & {changing: boolean, onDone: () => void}} props */
export function NextGame({ view, send, changing, onDone }) {
  const [age, setAge] = useState(view.settings.age);
  const choose = async (/** @type {string} */ format, /** @type {object} */ settings) => {
    const reply = await send({ type: "new_game", game: view.game, format, settings, keep_settings: true });
    if (!reply.ok) throw new Error(reply.message);
    onDone();
  };
  return html`<${Setup}
      earlier=${view}
      changing=${changing}
      age=${age}
      onAge=${setAge}
      action=${changing ? t("Save") : t("Go to the lobby")}
      onChosen=${choose}
    />
    ${!changing && html`<p class="buttons"><a class="button" href="/teacher/course">${t("Course")}</a><a class="button" href="/teacher/puzzles">${t("Puzzles")}</a></p>`}`;
}
