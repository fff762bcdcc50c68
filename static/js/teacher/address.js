/** The address that other devices use, and its QR code. */

import { useFetched } from "../lib/api.js";
import { useStored } from "../lib/stored.js";
import { html, useInterval } from "../lib/ui.js";
import { t } from "../lib/words.js";

/** @returns {{origin: string | null, origins: string[], reachable: boolean, choose: (origin: string) => void}} */
export function useAddress() {
  const network = useFetched("/api/network");
  const [chosen, choose] = useStored("origin", "");
  useInterval(network.reload, 10000); // The teacher may join the Wi-Fi only now.
  /** @type {string[]} */
  const origins = network.data ? network.data.origins : [];
  const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const origin = network.data && (origins.includes(chosen) ? chosen : origins[0] || location.origin);
  return { origin, origins, reachable: !network.data || origins.length > 0 || !local, choose };
}

/** @param {{url: string}} props */
export function QrCode({ url }) {
  return html`<img
    class="qr"
    src="/api/qr.svg?text=${encodeURIComponent(url)}"
    alt=${t("QR code for {url}", { url })}
  />`;
}
