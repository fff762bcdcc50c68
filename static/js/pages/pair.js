/** The phone's side of pairing. */

import { api } from "../lib/api.js";
import { html, pageData, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

const ASK_EVERY = 1000;

function Pair() {
  const [state, setState] = useState({ number: null, error: "" });
  const ask = () =>
    api("POST", `/api/pairings/${pageData.code}/claim`).then(
      ({ number, room }) => {
        if (room) return location.replace(`/rooms/${room}/remote`);
        setState({ number, error: "" });
        setTimeout(ask, ASK_EVERY);
      },
      (error) => {
        setState({ number: null, error: error.message });
        if (error.code === "offline") setTimeout(ask, ASK_EVERY);
      },
    );
  useEffect(() => void ask(), []);
  return html`<main class="centred">
    <h1>${t("Use a phone as the remote")}</h1>
    ${
      state.number &&
      html`<p class="pair-number">${state.number}</p>
        <p class="big">${t("Confirm this number on the laptop.")}</p>`
    }
    <${Problem} error=${state.error} />
  </main>`;
}

mount(html`<${Pair} />`);
