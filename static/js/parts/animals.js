/** What a pupil has of their own: an animal, a card back, badges, a level and its stars. */

import { html } from "../lib/ui.js";

/** @typedef {{size?: string, label?: string}} Shown `size` is a CSS length; with no `label` it is decoration */

export const ANIMALS = "panda otter tiger koala dolphin fox owl penguin rabbit squirrel whale zebra".split(
  " ",
);
export const BACKS = ["classic", "waves", "meadow", "mountain", "night", "dragon"];

/** The pictures lie beside the page's icon, under the same fingerprint. @param {string} name */
export function artUrl(name) {
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  return new URL(`art/${name}.svg`, icon.href).pathname;
}

/** @param {string} kind its class @param {string} name @param {Shown} shown @param {string} [style] */
function picture(kind, name, { size, label = "" }, style = "") {
  return html`<img
    class="art ${kind}"
    src=${artUrl(name)}
    alt=${label}
    draggable=${false}
    style=${size ? `width:${size};height:${size};${style}` : style}
  />`;
}

/** @param {Shown & {id: string | null | undefined}} props */
export function Animal(props) {
  return props.id ? picture("animal", `animals/${props.id}`, props) : null;
}

/** @param {{id: string | null | undefined, label?: string}} props */
export function Back({ id, label = "" }) {
  return html`<img class="card back" src=${artUrl(`backs/${id || BACKS[0]}`)} alt=${label} />`;
}

/** @param {Shown & {id: string, earned?: boolean}} props */
export function StrategyBadge(props) {
  const faded = props.earned === false ? "filter:grayscale(1);opacity:.4" : "";
  return picture("strategy-badge", `badges/${props.id}`, props, faded);
}

/** @param {Shown & {number: number}} props */
export function LevelMark(props) {
  return picture("level-mark", `levels/${props.number}`, props);
}

/** @param {Shown & {n: number, of?: number}} props */
export function Stars({ n, of = 3, size, label }) {
  return html`<span class="level-stars" role=${label && "img"} aria-label=${label}
    >${Array.from({ length: of }, (_, index) => picture("", index < n ? "star" : "star-empty", { size }))}</span
  >`;
}
