import { html } from "../lib/ui.js";
import { say, t } from "../lib/words.js";
import { SmallHand } from "./card.js";

/** @param {{view: import("../lib/types.js").View, most: number}} props */
export function TakeHome({ view, most }) {
  const hands = view.take_home;
  if (!hands.length) return null;
  return html`<section class="take-home panel">
    <h2>${t("Take-home list")}</h2>
    <p>
      ${view.rules.cards && view.rules.target !== 24 ? t("Make {target}", { target: view.rules.target }) : t("Nobody solved these. Can you?")}
    </p>
    ${view.take_home_note && html`<p><b>${say(view.take_home_note)}</b></p>`}
    <ul>
      ${hands.slice(0, most).map((deal) => html`<li><${SmallHand} deal=${deal} /></li>`)}
    </ul>
    ${hands.length > most && html`<p>${t("…and {n} more", { n: hands.length - most })}</p>`}
  </section>`;
}
