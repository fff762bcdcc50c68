/** What a screen reader is told as the game goes on. */

import { announce } from "../lib/announce.js";
import { useEffect } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { dealName } from "./card.js";
import { headline } from "./reveal.js";
import { teamName } from "./team.js";

/** @import { View } from "../lib/types.js" */

/** @param {View} view */
function commentary(view) {
  if (view.paused) return t("Paused");
  if (view.phase === "finished") return t("The game is over.");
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
