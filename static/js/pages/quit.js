/** Stopping a Class24 that has no window. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

function Quit() {
  const request = useRequest();
  const [stopped, setStopped] = useState(false);
  /** @type {{state: string, asleep: boolean, demo: boolean}[]} */
  const rooms = (useFetched("/api/rooms").data || { rooms: [] }).rooms;
  const playing = rooms.some((room) => room.state === "started" && !room.asleep && !room.demo);
  const done = () => {
    document.querySelectorAll(".desk-bar").forEach((bar) => bar.remove()); // None of it leads anywhere now.
    setStopped(true);
  };
  const quit = () => request.run(() => api("POST", "/api/laptop/quit", {}).then(done));
  if (stopped)
    return html`<h1 role="status">${t("Class24 has stopped. Everything is saved.")}</h1>
      <p>${t("You can close this page. The Class24 icon starts it again.")}</p>`;
  return html`<h1>${t("Quit Class24?")}</h1>
    <section class="panel">
      <p>${t("Everything is saved. Tablets cannot reach Class24 until you start it again.")}</p>
      ${playing && html`<p><b>${t("A game is not finished. It will wait, paused on the same hand.")}</b></p>`}
      <p class="buttons">
        <button class="primary" onClick=${quit}>${t("Quit")}</button>
        <a class="button" href="/teacher">${t("Keep it running")}</a>
      </p>
      <${Problem} error=${request.error} />
    </section>`;
}

mount(html`<${Quit} />`);
