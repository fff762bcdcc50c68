/** The answer pad. A half-built answer is kept, so a reload or a second tab finds it as it was. */

import { recall, store, useStored } from "../lib/stored.js";
import { useSupport } from "../lib/support.js";
import { changed, html, useRef } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { ExpressionEntry, tokensOf } from "./expression.js";
import { NO_STEP, StepsEntry } from "./steps.js";

/** @import { Deal, Markup, Rules } from "../lib/types.js" */

/**
 * @typedef {typeof NO_STEP & {deal: number, tokens: (number | string)[], steps: import("./working.js").Step[], taken?: boolean}} Draft
 *
 * @typedef {object} PadProps
 * @property {Deal} deal
 * @property {Rules} rules
 * @property {string} owner whose draft this is
 * @property {string} sendLabel
 * @property {(expression: string) => void} onSend
 * @property {boolean} [oneTry] a sum that is only half built cannot be sent
 * @property {number[]} [hinted] the places of the cards that a hint points to
 * @property {string} [hintedSign] the one that it names, as it is shown
 * @property {Markup} [cover] shown in place of the keys, while this pupil may not answer
 *
 * @typedef {PadProps & {draft: Draft, edit: (changes: object) => void, modeKey: Markup, root: {current: any}}} EntryProps
 */

/** @param {number} deal @returns {Draft} */
const blank = (deal) => Object.assign({ deal, tokens: [], steps: [] }, NO_STEP);

/** @param {string} owner */
export function clearDraft(owner) {
  store(`draft:${owner}`, null);
}

/** A pupil's work on this deal as text, which changes as they tap, or "" if they have not begun. @param {string} owner @param {Deal} deal */
export function useWorkSoFar(owner, deal) {
  const [kept] = useStored(`draft:${owner}`, blank(0));
  return kept.deal === deal.id ? JSON.stringify(kept) : "";
}

/** Put a teammate's suggestion on the pad. @param {string} owner @param {Deal} deal @param {string} expression */
export function takeOntoPad(owner, deal, expression) {
  store(`draft:${owner}`, changed(blank(deal.id), { tokens: tokensOf(expression, deal.cards), taken: true }));
}

/** @param {PadProps} props */
export function Pad(props) {
  const { deal, owner } = props;
  const filled = useSupport().fill_results;
  // Results are filled in only in steps, so a pupil who needs that always has steps, and starts in them.
  const entry = filled && props.rules.entry !== "steps" ? "either" : props.rules.entry;
  const rules = filled ? changed(props.rules, { entry, fill_results: true }) : props.rules;
  const liking = filled ? `entry:${owner}` : "entry";
  const root = useRef(null);
  const [kept, keep] = useStored(`draft:${owner}`, blank(0));
  const draft = kept.deal === deal.id ? kept : blank(deal.id);
  const edit = (/** @type {object} */ changes) => keep(changed(draft, changes));

  const liked = recall(liking, filled ? "steps" : "expression");
  const inSteps = !draft.taken && (rules.entry === "either" ? liked : rules.entry) === "steps";
  const switchMode = () => {
    store(liking, inSteps ? "expression" : "steps");
    edit({ taken: false });
  };
  const modeKey =
    rules.entry === "either" &&
    html`<button class="mode" onClick=${switchMode}>${inSteps ? t("In one line") : t("In steps")}</button>`;
  return html`<div class="pad" ref=${root}>
    <${inSteps ? StepsEntry : ExpressionEntry}
      key=${deal.id}
      ...${props}
      ...${{ rules, draft, edit, modeKey, root }}
    />
  </div>`;
}
