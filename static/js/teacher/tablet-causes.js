/** Why a tablet may not reach the laptop, likeliest first, and what a teacher can do about each. */

import { pageData } from "../lib/ui.js";
import { t } from "../lib/words.js";

/** @typedef {{ask: string, steps: string[]}} Cause */

/** The page is on the laptop, so its browser knows which system that has. */
function firewallSteps() {
  if (/Windows/.test(navigator.userAgent))
    return [
      t(
        "Open Settings, Network & internet, Wi-Fi, and your Wi-Fi’s name. If it is a Public network, make it Private.",
      ),
      t(
        "Then open Windows Security, Firewall & network protection, Allow an app through firewall, and tick Python.",
      ),
      t("If these are greyed out, ask your technician."),
    ];
  if (/Macintosh/.test(navigator.userAgent))
    return [
      t("Open System Settings, Network, Firewall, Options, and allow incoming connections for Python."),
    ];
  return [t("Open the firewall’s settings, and let other devices reach Python.")];
}

/** @param {string} origin @returns {Cause} */
function lastResort(origin) {
  const { hostname, port, protocol } = new URL(origin);
  return {
    ask: t("Ask your technician"),
    steps: [
      t("They need to know only this: tablets must reach {address} on TCP port {port}.", {
        address: hostname,
        port: port || (protocol === "https:" ? "443" : "80"),
      }),
      t("For today, you can play with no tablets: choose that on your first page."),
    ],
  };
}

/**
 * @param {{origin: string, origins: string[]}} address
 * @param {boolean} loaded whether a tablet has had the page, so that only its socket is missing
 * @returns {Cause[]}
 */
export function causesFor({ origin, origins }, loaded) {
  const hotspot = {
    ask: t("Try a phone’s hotspot"),
    steps: [
      t("Turn on your phone’s hotspot, and join it on the laptop and the tablet. It needs no mobile data."),
      t("The code here changes by itself. Scan it again."),
      t(
        "If that works, the school’s Wi-Fi is the cause. A hotspot takes only a few tablets: for a class, use any spare Wi-Fi router.",
      ),
    ],
  };
  if (loaded)
    return [
      {
        ask: t("Is the tablet very old?"),
        steps: [
          t(
            "It needs iOS 12 or later, or a Chrome, Edge or Firefox of that age. Open the address in that browser, not in a scanner app.",
          ),
        ],
      },
      {
        ask: t("Is a web filter in the way?"),
        steps: [
          t(
            "The page arrived, but the game’s messages do not. Ask your technician to let this address past the school’s filter.",
          ),
        ],
      },
      pageData.district ? lastResort(origin) : hotspot,
    ];
  if (pageData.district)
    return [
      {
        ask: t("Is the tablet on another Wi-Fi?"),
        steps: [
          t("The tablets must be on a network that reaches the district’s servers."),
          t("Guest Wi-Fi or a web filter may block them. Try another Wi-Fi, or ask your technician."),
        ],
      },
      lastResort(origin),
    ];
  const several = {
    ask: t("Is it another of the laptop’s addresses?"),
    steps: [
      t("This laptop has several addresses. Pick another under the QR code."),
      t("Scan each in turn. The big screen will use the one that you leave chosen."),
    ],
  };
  return [
    {
      ask: t("Is the tablet on another Wi-Fi?"),
      steps: [
        t("Look at the Wi-Fi’s name on the laptop and on the tablet. They must be exactly the same."),
        t("On a phone, turn mobile data off. If you type the address, begin with http://, not https://."),
      ],
    },
    {
      ask: t("Is it a guest Wi-Fi?"),
      steps: [
        t("Guest Wi-Fi, and some school Wi-Fi, keeps devices apart. Technicians call that client isolation."),
        t("If the school has another Wi-Fi, move both the laptop and the tablet to it."),
      ],
    },
    { ask: t("Is the laptop’s firewall in the way?"), steps: firewallSteps() },
    {
      ask: t("Is a VPN on?"),
      steps: [t("A VPN hides the classroom’s network. Turn it off, on the laptop and on the tablet.")],
    },
    ...(origins.length > 1 ? [several] : []),
    hotspot,
    lastResort(origin),
  ];
}
