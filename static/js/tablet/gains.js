/** A new level, badge or card back is celebrated once when it comes, and again at the end of that game. */

import { announce } from "../lib/announce.js";
import { recall, store, useStored } from "../lib/stored.js";
import { changed, html, pageData, useEffect } from "../lib/ui.js";
import { say, t } from "../lib/words.js";
import { Back, LevelMark, StrategyBadge } from "../parts/animals.js";
import { backName } from "../parts/art-names.js";
import { Burst } from "../parts/burst.js";
import { addressed } from "./answering.js";
import { badgeNames } from "./own.js";

/** @import { Markup, Pupil, View } from "../lib/types.js" */

/**
 * @typedef {{key: string, text: string, picture: Markup}} Gain
 * @typedef {{game: number, level: number, had: string[], told: string[]}} Start what a pupil began a game with
 */

const SHOWN_MS = 3500;
const KEY = `gains:${pageData.code}`;
const NONE = /** @type {Record<number, Start>} */ ({});

/** @param {Pupil} pupil @param {number} above a level @returns {Gain[]} */
function holdings({ own: { level, badges, card_backs } }, above) {
  const risen = {
    key: `level:${level.number}`,
    text: t("New level: {name}!", { name: say(level.name) }),
    picture: html`<${LevelMark} number=${level.number} />`,
  };
  return [
    ...(level.number > above ? [risen] : []),
    ...badges.map((id) => ({
      key: `badge:${id}`,
      text: t("New badge: {name}!", { name: badgeNames()[id] }),
      picture: html`<${StrategyBadge} id=${id} />`,
    })),
    ...card_backs
      .filter(({ earned }) => earned)
      .map(({ id }) => ({
        key: `back:${id}`,
        text: t("New card back: {name}!", { name: backName(id) }),
        picture: html`<${Back} id=${id} />`,
      })),
  ];
}

/** What a pupil has gained in this game. @param {View} view @param {Pupil} pupil */
export function gainsOf(view, pupil) {
  const start = recall(KEY, NONE)[pupil.id];
  if (!start || start.game !== view.game || view.phase === "lobby") return [];
  return holdings(pupil, start.level).filter(({ key }) => !start.had.includes(key));
}

/** @param {{view: View, pupils: Pupil[], climber?: Pupil}} props */
export function Celebration({ view, pupils, climber }) {
  const [starts] = useStored(KEY, NONE);
  const note = (/** @type {Pupil} */ { id }, /** @type {Start} */ start) =>
    store(KEY, changed(recall(KEY, NONE), { [id]: start }));
  // What changes in the lobby is the teacher's doing, such as a starting level, and is private.
  const starting = pupils.filter(
    ({ id }) => view.phase === "lobby" || !starts[id] || starts[id].game !== view.game,
  );
  useEffect(() => {
    for (const pupil of starting) {
      const had = holdings(pupil, Infinity).map(({ key }) => key);
      note(pupil, { game: view.game, level: pupil.own.level.number, had, told: [] });
    }
  }, [view.game, JSON.stringify(starting.map(({ id, own }) => [id, own]))]);

  const untold = (/** @type {Pupil} */ pupil) =>
    gainsOf(view, pupil).find(({ key }) => !starts[pupil.id].told.includes(key));
  // It lies over the bar that says whose turn it is, and the ending lists every gain itself.
  const pupil = view.phase === "finished" ? undefined : (climber ? [climber] : pupils).find(untold);
  const gain = pupil && untold(pupil);
  const text = pupil && gain ? addressed(pupils, pupil, gain.text) : "";
  useEffect(() => {
    if (!pupil || !gain) return undefined;
    announce(text);
    const told = () => {
      const start = recall(KEY, NONE)[pupil.id];
      if (start.game === view.game && !start.told.includes(gain.key))
        note(pupil, changed(start, { told: [...start.told, gain.key] }));
    };
    const timer = setTimeout(told, SHOWN_MS);
    return () => {
      clearTimeout(timer);
      told();
    };
  }, [text]);
  if (!gain) return null;
  return html`<p key=${text} class="celebration gain" role="status" aria-live="off">
    ${gain.picture}${text}<${Burst} />
  </p>`;
}
