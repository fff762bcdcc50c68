/** The address that other devices use, and its QR code. */

import { useFetched } from "../lib/api.js";
import { useStored } from "../lib/stored.js";
import { html, useInterval, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";

const LOOK_EVERY = 4000; // The laptop may join the Wi-Fi only now, or move to another.

/** @returns {{origin: string | null, origins: string[], reachable: boolean, choose: (origin: string) => void}} */
export function useAddress() {
  const network = useFetched("/api/network");
  const [chosen, choose] = useStored("origin", "");
  useInterval(network.reload, LOOK_EVERY);
  /** @type {string[]} */
  const origins = network.data ? network.data.origins : [];
  const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const origin = network.data && (origins.includes(chosen) ? chosen : origins[0] || location.origin);
  return { origin, origins, reachable: !network.data || origins.length > 0 || !local, choose };
}

/**
 * The address as it is typed, with a choice if the laptop has several.
 * @param {{address: ReturnType<typeof useAddress>, path?: string}} props
 */
export function Address({ address: { origin, origins, choose }, path = "" }) {
  const bare = (/** @type {string} */ url) => url.replace("http://", "") + path;
  if (origins.length < 2) return html`<p class="address">${origin && bare(origin)}</p>`;
  return html`<select
    class="address"
    aria-label=${t("The laptop’s address")}
    value=${origin}
    onChange=${(/** @type {Event} */ event) => choose(valueOf(event))}
  >
    ${origins.map((each) => html`<option value=${each}>${bare(each)}</option>`)}
  </select>`;
}

/** @param {{url: string}} props */
export function QrCode({ url }) {
  return html`<img
    class="qr"
    src="/api/qr.svg?text=${encodeURIComponent(url)}"
    alt=${t("QR code for {url}", { url })}
  />`;
}
