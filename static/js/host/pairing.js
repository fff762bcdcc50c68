/** The laptop's side of pairing a phone. */

import { api, useRequest } from "../lib/api.js";
import { html, useEffect, useInterval, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { QrCode, useAddress } from "../teacher/address.js";

/** @param {{room: string, onDone: () => void}} props */
export function Pairing({ room, onDone }) {
  const { origin } = useAddress();
  const request = useRequest();
  const [{ code, number }, setState] = useState({ code: "", number: null });
  const begin = () =>
    request.run(async () =>
      setState({ code: (await api("POST", "/api/pairings", { room })).code, number: null }),
    );
  const look = () =>
    api("GET", `/api/pairings/${code}`).then(
      (seen) => seen.number && setState({ code, number: seen.number }),
      // A code that has run out is replaced. One that could not be asked about may be on the phone already.
      (error) => void (error.code === "offline" || begin()),
    );
  useEffect(() => void begin(), []);
  useInterval(look, code && !number ? 1000 : null);
  const confirm = () => request.run(() => api("POST", `/api/pairings/${code}/confirm`).then(onDone));

  return html`<div class="stack pairing">
    ${
      number
        ? html`<p>${t("Does your own phone show this number?")}</p>
            <p class="pair-number">${number}</p>
            <button class="primary" onClick=${confirm}>${t("Yes, that is my phone")}</button>
            <button onClick=${begin}>${t("No, make a new code")}</button>`
        : code &&
          origin &&
          html`<p>${t("Scan this with your phone, on the same Wi-Fi. It works once.")}</p>
            <${QrCode} url="${origin}/pair/${code}" />`
    }
    <${Problem} error=${request.error} />
  </div>`;
}
