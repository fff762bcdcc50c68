import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Answering } from "./answering.js";
import { withTarget } from "./goal.js";
import { Revealed } from "./screens.js";

/** @param {import("./answering.js").Playing} playing */
export function Race(playing) {
  const { view } = playing;
  if (view.reveal) return html`<${Revealed} ...${playing} />`;
  const prompt = view.solvers
    ? withTarget(view.rules.target, t("Solved by {n} so far. You can still win a star!", { n: view.solvers }))
    : t("Make {target}", { target: view.rules.target });
  const playOff = view.deal && view.deal.play_off;
  return html`<${Answering} ...${playing} prompt=${playOff ? `${t("Play-off")} · ${prompt}` : prompt} />`;
}
