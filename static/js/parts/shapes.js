/** The suits, the teams' symbols and the buttons' icons, each drawn in a box from −50 to 50. */

import { html } from "../lib/ui.js";

/** @type {Record<string, string>} */
export const SHAPES = {
  hearts:
    "M0 44C-22 22-46 6-46-18C-46-34-34-44-22-44C-12-44-4-38 0-28C4-38 12-44 22-44C34-44 46-34 46-18C46 6 22 22 0 44Z",
  diamonds: "M0-49Q17-22 39 0Q17 22 0 49Q-17 22-39 0Q-17-22 0-49Z",
  spades:
    "M0-47C18-24 44-10 44 12C44 26 34 33 23 33C15 33 8 29 5 23C6 34 10 41 17 47H-17C-10 41-6 34-5 23C-8 29-15 33-23 33C-34 33-44 26-44 12C-44-10-18-24 0-47Z",
  clubs: "M-14-8A22 22 0 1 1 14-8A22 22 0 1 1 5 19C6 33 10 41 17 47H-17C-10 41-6 33-5 19A22 22 0 1 1-14-8Z",
  comet: "M46-46L22 6L36-2L4 38A27 27 0 1 1-34-2L4-34L-4-20Z",
  moon: "M8-46A46 46 0 1 0 46 16A38 38 0 0 1 8-46Z",
  sun: "M0-49L11-27L35-35L27-11L49 0L27 11L35 35L11 27L0 49L-11 27L-35 35L-27 11L-49 0L-27-11L-35-35L-11-27Z",
  bolt: "M14-48L-32 8H-4L-14 48L32-12H4Z",
  star: "M0-46L13-15L47-12L21 10L29 43L0 26L-29 43L-21 10L-47-12L-13-15Z",
  cards: "M-44-26L-10-38L-10 34L-24 40ZM-2-42H38Q44-42 44-36V34Q44 40 38 40H-2Z",
  coin: "M-46 0A46 46 0 1 1 46 0A46 46 0 1 1-46 0ZM-34 0A34 34 0 1 0 34 0A34 34 0 1 0-34 0ZM-27 0A27 27 0 1 1 27 0A27 27 0 1 1-27 0Z",
  crown: "M-44-26L-22-2L0-38L22-2L44-26L34 34H-34Z",
  pause: "M-30-36H-8V36H-30ZM8-36H30V36H8Z",
  undo: "M-46-12L-12-42V-22C24-22 44 0 44 38C32 12 16 2-12 2V20Z",
  cross: "M-36-24L-24-36L0-12L24-36L36-24L12 0L36 24L24 36L0 12L-24 36L-36 24L-12 0Z",
  bin: "M-38-34H-14V-44H14V-34H38V-22H-38ZM-31-14H31L25 46H-25ZM-14-2L-12 34H-5L-6-2ZM6-2L5 34H12L14-2Z",
  peak: "M-49 40L-12-20V-48L16-40L-6-32V-22L16 12L26-2L49 40ZM-9-10L-22 11L-14 8L-8 16L-2 8L4 11Z",
  tick: "M-44 4L-31-9L-14 8L31-37L44-24L-14 34Z",
  menu: "M-38-34H38V-20H-38ZM-38-7H38V7H-38ZM-38 20H38V34H-38Z",
  bulb: "M-15 20C-15 6-32 2-32-17A32 31 0 0 1 32-17C32 2 15 6 15 20ZM-15 27H15V37L7 47H-7L-15 37Z",
  skip: "M-44-34L-4-4V-34L32-4V-34H44V34H32V4L-4 34V4L-44 34Z",
  onward: "M-44-10H4V-38L46 0L4 38V10H-44Z",
  flag: "M-30-46H-21V-42L42-20L-21 4V46H-30Z",
  lock: "M-34-8H-25V-20A25 25 0 0 1 25-20V-8H34V44H-34ZM-13-8H13V-20A13 13 0 0 0-13-20Z",
  people: "M-20-20A20 20 0 1 1 20-20A20 20 0 1 1-20-20ZM-38 42C-38-6 38-6 38 42Z",
  sound:
    "M-44-14H-26L0-38V38L-26 14H-44ZM12-18A20 20 0 0 1 12 18ZM16-42A44 44 0 0 1 16 42V31A33 33 0 0 0 16-31Z",
  muted:
    "M-44-14H-26L0-38V38L-26 14H-44ZM12-12L18-18L30-6L42-18L48-12L36 0L48 12L42 18L30 6L18 18L12 12L24 0Z",
};

/** @param {{name: string}} props */
export function Icon({ name }) {
  return html`<svg class="icon icon-${name}" viewBox="-50 -50 100 100" aria-hidden="true">
    <path d=${SHAPES[name]} />
  </svg>`;
}

/**
 * A number with its icon, and its meaning for a screen reader.
 * @param {{icon: string, label: string, n: number | string}} props
 */
export function Count({ icon, label, n }) {
  return html`<span class="count"><${Icon} name=${icon} /><span class="unseen">${label} </span>${n}</span>`;
}
