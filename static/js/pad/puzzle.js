/** The pad for a number puzzle. It takes the place of the card pad, and keeps its draft in the same way. */

import { useStored } from "../lib/stored.js";
import { changed, classes, html, useRef } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Display, SHOWN, SignKeys, UndoKeys, typedSign, useTyping } from "./keys.js";
import { JOIN, bracketed, bracketsAt, emptyDraft, filled, piecesOf, written } from "./puzzle-draft.js";
import { puzzleRules } from "./puzzle-line.js";

/** @import { Draft, Puzzle } from "./puzzle-draft.js" */

const UNDO_STEPS = 40;

/** @param {Puzzle} puzzle @param {Draft} draft */
function help(puzzle, draft) {
  if (draft.from >= 0) return t("Now tap the number at the other end of the brackets.");
  if (draft.gaps.includes(""))
    return puzzle.kind === "blanks"
      ? t("Tap a card for the yellow blank.")
      : t("Tap a sign for the yellow gap.");
  return puzzle.brackets
    ? t("For brackets, tap the first number and then the last.")
    : t("Tap a gap to change it.");
}

/** @param {{puzzle: Puzzle, draft: Draft, covered: boolean, onGap: (gap: number) => void, onNumber: (token: number) => void}} props */
function Line({ puzzle, draft, covered, onGap, onNumber }) {
  const pieces = piecesOf(puzzle);
  const parts = pieces.map((piece) => {
    if ("gap" in piece) {
      const filling = draft.gaps[piece.gap];
      const shown = filling === JOIN ? "‿" : SHOWN[filling] || filling;
      const holds = filling === JOIN ? t("Join up") : shown || t("blank");
      return html`<button
        class=${classes("gap", filling && "full")}
        data-quick
        aria-label=${t("Gap {n}: {holds}", { n: piece.gap + 1, holds })}
        aria-pressed=${String(piece.gap === draft.at && !covered)}
        disabled=${covered}
        onClick=${() => onGap(piece.gap)}
      >
        ${shown}
      </button>`;
    }
    if (!puzzle.brackets || !/\d/.test(piece.text)) return html`<span class="given">${piece.text}</span>`;
    const [before, after] = bracketsAt(draft, piece.token);
    return html`<span class="given">
      <i>${before}</i
      ><button
        class="numeral"
        aria-pressed=${String(piece.token === draft.from)}
        disabled=${covered}
        onClick=${() => onNumber(piece.token)}
      >
        ${piece.text}</button
      ><i>${after}</i>
    </span>`;
  });
  return html`<div
    class=${classes("puzzle-board", pieces.length > 7 && "long", pieces.length > 11 && "longest")}
  >
    <p class="puzzle-rules">${puzzleRules(puzzle)}</p>
    <div class="pieces">${parts}<span class="given goal">= ${puzzle.target}</span></div>
    ${draft.gaps.includes(JOIN) && html`<p class="joined-up">${written(puzzle, draft)}</p>`}
  </div>`;
}

/** @param {import("./pad.js").PadProps} props */
export function PuzzlePad({ deal, owner, cover, sendLabel, onSend }) {
  const puzzle = /** @type {Puzzle} */ (deal.puzzle);
  const root = useRef(null);
  const [kept, keep] = useStored(`draft:${owner}`, {
    deal: 0,
    puzzle: "",
    drafts: /** @type {Draft[]} */ ([]),
  });
  const drafts = kept.deal === deal.id && kept.puzzle === puzzle.text ? kept.drafts : [];
  const draft = drafts[drafts.length - 1] || emptyDraft(puzzle);
  const keepDrafts = (/** @type {Draft[]} */ all) =>
    keep({ deal: deal.id, puzzle: puzzle.text, drafts: all.slice(-UNDO_STEPS) });
  // Moving about is not a step to undo.
  const point = (/** @type {Draft} */ next) =>
    keepDrafts([...(drafts.length ? drafts.slice(0, -1) : [draft]), next]);
  const change = (/** @type {Draft} */ next) =>
    keepDrafts([...drafts.slice(0, -1), changed(draft, { from: -1 }), next]);

  const fill = (/** @type {string} */ filling) => change(filled(draft, filling));
  const goTo = (/** @type {number} */ at) => at in draft.gaps && point(changed(draft, { at, from: -1 }));
  const tapNumber = (/** @type {number} */ token) =>
    (draft.from < 0 || draft.from === token ? point : change)(bracketed(draft, token));
  const undo = () =>
    draft.from >= 0 ? point(changed(draft, { from: -1 })) : keepDrafts(drafts.slice(0, -1));
  const clear = () => keepDrafts([]);
  const text = written(puzzle, draft);
  const ready = draft.gaps.length ? !draft.gaps.includes("") : draft.pairs.length > 0;
  // A sum may be right as it stands, so a brackets puzzle can always be sent.
  const send = () => !draft.gaps.includes("") && onSend(text);

  const lastKey = useRef("");
  useTyping((key) => {
    if (cover) return false;
    const endsTen = puzzle.kind === "blanks" && lastKey.current + key === "10" && drafts.length > 1;
    lastKey.current = key;
    const sign = puzzle.kind === "operators" && typedSign(key, "+-*/");
    if (sign) fill(sign);
    else if (endsTen) keepDrafts([...drafts.slice(0, -1), filled(drafts[drafts.length - 2], "10")]);
    else if (puzzle.join && /^[jJ_]$/.test(key)) fill(JOIN);
    else if (puzzle.kind === "blanks" && /^\d$/.test(key)) fill(key === "0" ? "10" : key);
    else if (key === "ArrowLeft" || key === "ArrowRight") goTo(draft.at + (key === "ArrowLeft" ? -1 : 1));
    else if (key === "Backspace") undo();
    else if (key === "Escape" || key === "Delete") clear();
    else if (key === "Enter" || key === "=") send();
    else return false;
    return true;
  }, root);

  const cardRow = (/** @type {number[]} */ cards) =>
    html`<div class="key-row">
      ${cards.map(String).map((card) => html`<button data-quick class=${classes("card-key", draft.gaps.includes(card) && "used")} onClick=${() => fill(card)}>${card}</button>`)}
    </div>`;
  return html`<div class="pad puzzle-pad ${puzzle.kind}" ref=${root}>
    <${Line} puzzle=${puzzle} draft=${draft} covered=${Boolean(cover)} onGap=${goTo} onNumber=${tapNumber} />
    <${Display} hint=${cover ? "" : help(puzzle, draft)} />
    <div class="keys">
      ${
        cover ||
        html`${puzzle.kind === "operators" && html`<${SignKeys} signs="+-*/" onTap=${fill} />`}
          ${puzzle.kind === "blanks" && [cardRow(puzzle.cards.slice(0, 5)), cardRow(puzzle.cards.slice(5))]}
          <div class="key-row">
            ${puzzle.join && html`<button data-quick class="join-key" onClick=${() => fill(JOIN)}>${t("Join up")}</button>`}
            <${UndoKeys} onUndo=${undo} onClear=${clear} />
            <button
              class=${classes("send", ready && "primary")}
              disabled=${draft.gaps.includes("")}
              onClick=${send}
            >
              ${sendLabel}
            </button>
          </div>`
      }
    </div>
  </div>`;
}
