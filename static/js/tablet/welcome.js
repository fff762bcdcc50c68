import { html } from "../lib/ui.js";
import { Hand } from "../parts/card.js";
import { LanguageSwitch } from "../parts/language.js";

const FAN = {
  id: 0,
  cards: ["hearts", "spades", "diamonds", "clubs"].map((suit, index) => ({
    suit,
    rank: "A234"[index],
    value: index + 1,
  })),
};

/**
 * The frame of the pages that come before a seat.
 * @param {{children: import("../lib/types.js").Markup}} props
 */
export function Welcome({ children }) {
  return html`<main class="welcome">
    <div class="fan"><${Hand} deal=${FAN} /></div>
    <h1 class="logo">Class<b>24</b></h1>
    <div class="panel">${children}</div>
    <${LanguageSwitch} />
  </main>`;
}
