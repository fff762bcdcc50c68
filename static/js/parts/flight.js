import { element, html, useLayoutEffect, useRef } from "../lib/ui.js";
import { CardFace } from "./card.js";

/**
 * Cards that fly from the middle of the screen to the winner's pile.
 * @param {{cards: import("../lib/types.js").Card[], to: string}} props `to` is the pile's id
 */
export function Flight({ cards, to }) {
  const flock = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    const pile = (element(to) || flock.current).getBoundingClientRect();
    for (const card of flock.current.children) {
      const from = card.getBoundingClientRect();
      card.style.setProperty("--x", `${pile.left + pile.width / 2 - from.left - from.width / 2}px`);
      card.style.setProperty("--y", `${pile.top + pile.height / 2 - from.top - from.height / 2}px`);
    }
  }, []);
  return html`<div class="flight hand" aria-hidden="true" ref=${flock}>
    ${cards.map((card) => html`<div class="place"><${CardFace} card=${card} /></div>`)}
  </div>`;
}
