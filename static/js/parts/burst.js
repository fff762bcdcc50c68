import { html } from "../lib/ui.js";
import { Icon } from "./shapes.js";

const RAYS = 10;

/** Stars that fly out from the middle of the nearest positioned box, once. */
export function Burst() {
  return html`<span class="burst" aria-hidden="true"
    >${Array.from({ length: RAYS }, (_, ray) => html`<i style="transform: rotate(${(ray * 360) / RAYS}deg)"><${Icon} name="star" /></i>`)}</span
  >`;
}
