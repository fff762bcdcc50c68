/** Who needs the teacher. Only the remote loads this, and only its socket is told. */

import { useCountdown } from "../lib/time.js";
import { changed, html, useRef, useState } from "../lib/ui.js";
import { onTheClock, plural, t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { SmallHand } from "../parts/card.js";
import { Icon } from "../parts/shapes.js";
import { animalOf } from "../parts/team.js";

/** @import { Deal, Hosting } from "../lib/types.js" */
/**
 * @typedef {object} Need
 * @property {number} id
 * @property {string} name
 * @property {"stuck" | "guessing" | "silent"} why
 * @property {number} since in game time
 * @property {Deal} deal
 * @property {number} target
 * @property {string | null} last_try
 * @property {number} wrong
 * @property {number} skipped
 * @property {number} hints
 * @property {boolean} can_hint
 * @property {boolean} can_ease
 */

/** A row that has been acted on stays this long, to say so and to take a second tap harmlessly. */
const HELD_FOR = 4000;
/** A wait is read off a countdown to this long after it began. */
const A_DAY = 86400;

/** @param {{need: Need, animal: string | undefined, done: string | undefined, onHelp: (type: string) => void}} props */
function Row({ need, animal, done, onHelp }) {
  const { name, why, deal, target, last_try, wrong, skipped, hints } = need;
  const waited = Math.floor(A_DAY - useCountdown(need.since + A_DAY));
  const whys = { stuck: t("Stuck"), guessing: t("Guessing"), silent: t("Silent") };
  const signs = [
    wrong > 1 && t("Wrong tries: {n}", { n: wrong }),
    skipped > 0 && t("Hands skipped: {n}", { n: skipped }),
  ];
  const button = (/** @type {string} */ type, /** @type {string} */ label, /** @type {boolean} */ can) =>
    html`<button
      class=${type === "send_hint" && "primary"}
      data-means="${type} ${deal.id}"
      disabled=${Boolean(done) || !can}
      onClick=${() => onHelp(type)}
    >
      ${done === type ? html`<${Icon} name="tick" /> ${t("Sent")}` : label}
    </button>`;
  return html`<li class="need need-${why}">
    <p class="needer">
      <${Animal} id=${animal} /><b><bdi>${name}</bdi></b>
      <span class="why">${whys[why]} ${onTheClock(waited)}</span>
    </p>
    <p>
      <${SmallHand} deal=${deal} /> ${!deal.puzzle && html`<b>→ ${target}</b>`}
      ${hints > 0 && html`<small>${plural("{n} hint", "{n} hints", { n: hints })}</small>`}
    </p>
    <p class="last-try">
      ${last_try ? html`${t("Last try:")} <b><bdi>${last_try}</bdi></b>` : t("No try yet")}
      <small>${signs.filter(Boolean).join(" · ")}</small>
    </p>
    <p class="helps">
      ${button("send_hint", t("Send a hint"), need.can_hint)}
      ${(need.can_ease || done === "easier") && button("easier", t("Easier"), need.can_ease)}
    </p>
  </li>`;
}

/** @param {Hosting & {needs: Need[]}} props */
export function Needs({ view, send, needs }) {
  const [held, setHeld] = useState(/** @type {Record<number, {need: Need, done: string}>} */ ({}));
  const help = async (/** @type {Need} */ need, /** @type {string} */ type) => {
    const hold = (/** @type {object | undefined} */ row) =>
      setHeld((all) => changed(all, { [need.id]: row }));
    hold({ need, done: "sending" });
    const { ok } = await send({ type, player: need.id });
    hold(ok ? { need, done: type } : undefined);
    if (ok) setTimeout(() => hold(undefined), HELD_FOR);
  };

  // Rows keep their order and newcomers join at the end, so that nothing jumps under a thumb.
  const order = useRef(/** @type {number[]} */ ([]));
  const needOf = (/** @type {number} */ id) =>
    held[id] ? held[id].need : needs.find((need) => need.id === id);
  order.current = Array.from(new Set([...order.current, ...needs.map(({ id }) => id)])).filter(needOf);
  const rows = /** @type {Need[]} */ (order.current.map(needOf));

  return html`<section class="needs">
    <h2>${t("Who needs you")} <small>${t("Only you can see this.")}</small></h2>
    ${!rows.length && html`<p class="all-well"><${Icon} name="tick" /> ${t("Nobody, just now.")}</p>`}
    <ul>
      ${rows.map((need) => html`<${Row} key=${need.id} need=${need} animal=${animalOf(view, need.id)} done=${held[need.id] && held[need.id].done} onHelp=${(/** @type {string} */ type) => help(need, type)} />`)}
    </ul>
  </section>`;
}
