/** What a screen reader is told as the game goes on. */

import { announce } from "../lib/announce.js";
import { useEffect } from "../lib/ui.js";
import { listed, t } from "../lib/words.js";
import { aboutStage } from "./contest.js";
import { dealName } from "./card.js";
import { headline } from "./reveal.js";
import { teamName } from "./team.js";

/** @import { View } from "../lib/types.js" */

/** @param {View} view */
function commentary(view) {
  if (view.paused) return t("Paused");
  if (view.phase === "finished") {
    const first = view.teams.filter(({ place, honoured }) => place === 1 && honoured);
    const names = listed(first.map(({ id }) => teamName(view, id)));
    return `${t("The game is over.")} ${names && `${t("First place:")} ${names}`}`;
  }
  if (view.title) {
    const { name, rules } = aboutStage(view.title);
    return [`${name}.`, ...rules].join(" ");
  }
  if (view.reveal) return headline(view);
  if (view.phase === "buzzing") return t("Go!");
  const cards = view.deal ? t("New hand: {cards}.", { cards: dealName(view.deal) }) : "";
  return view.turn
    ? `${cards} ${t("{name} has the floor.", { name: view.turn.name || teamName(view, view.turn.team) })}`
    : cards;
}

/** @param {View | null} view */
export function useCommentary(view) {
  const text = view ? commentary(view) : "";
  useEffect(() => announce(text), [text]);
}
