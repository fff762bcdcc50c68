/** What a tablet shows when it has scanned the code of Test a tablet. */

import { html, pageData, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { mount } from "../parts/mount.js";
import { Icon } from "../parts/shapes.js";

/** A socket begins on long polling. If it is still there after this, it will probably stay. */
const UPGRADE_WITHIN = 3000;

/** @returns {{works: boolean, refusal: string}} */
function useSocket() {
  const [state, setState] = useState({ works: false, refusal: "" });
  useEffect(() => {
    const socket = io("/test", { query: { test: pageData.code }, reconnectionDelayMax: 3000 });
    const speak = () =>
      socket.emit("command", {}, (/** @type {{ok: boolean}} */ { ok }) =>
        setState({ works: ok, refusal: "" }),
      );
    socket.on("connect", () => {
      const { engine } = socket.io;
      if (engine.transport.name === "websocket") speak();
      engine.once("upgrade", speak);
      setTimeout(speak, UPGRADE_WITHIN);
    });
    socket.on("connect_error", (/** @type {any} */ error) => {
      if (error.data) setState(({ works }) => ({ works, refusal: error.message }));
    });
  }, []);
  return state;
}

function TabletTest() {
  const { works, refusal } = useSocket();
  let [title, more] = [refusal || t("Connecting…"), ""];
  if (pageData.own)
    [title, more] = [t("This is the teacher’s own screen."), t("Scan the code with a pupil’s tablet.")];
  else if (works) [title, more] = [t("This tablet is ready to play!"), t("You can close this page.")];
  return html`<main class="centred" aria-live="polite">
    ${works && !pageData.own && html`<p class="tablet-ready"><${Icon} name="tick" /></p>`}
    <h1>${title}</h1>
    <p class="big">${more}</p>
  </main>`;
}

mount(html`<${TabletTest} />`);
