/** A half-built answer to a puzzle, and what each tap does to it. */

import { changed } from "../lib/ui.js";
import { SHOWN } from "./keys.js";

/**
 * @typedef {object} Puzzle
 * @property {"operators" | "brackets" | "blanks"} kind
 * @property {number} target
 * @property {string[]} tokens
 * @property {string} text
 * @property {boolean} join
 * @property {boolean} brackets
 * @property {number | null} max_operators
 * @property {number[]} cards
 *
 * @typedef {object} Draft
 * @property {string[]} gaps what is in each gap or blank: a sign, a join, a card, or nothing yet
 * @property {number} at the gap that the next key fills
 * @property {number[][]} pairs the first and last token in each pair of brackets
 * @property {number} from the token that a pair has been started on, or −1
 *
 * @typedef {{token: number, text: string} | {gap: number}} Piece
 */

export const JOIN = "join";

/** The line from left to right. @param {Puzzle} puzzle @returns {Piece[]} */
export function piecesOf({ kind, tokens }) {
  /** @type {Piece[]} */
  const pieces = [];
  let gap = 0;
  tokens.forEach((text, token) => {
    if (text === "_" || (kind === "operators" && token > 0)) pieces.push({ gap: gap++ });
    if (text !== "_") pieces.push({ token, text: SHOWN[text] || text });
  });
  return pieces;
}

/** @param {Puzzle} puzzle @returns {Draft} */
export function emptyDraft(puzzle) {
  const gaps = piecesOf(puzzle).filter((piece) => "gap" in piece);
  return { gaps: gaps.map(() => ""), at: 0, pairs: [], from: -1 };
}

/** Fill the current gap, and move on to the next empty one. @param {Draft} draft @param {string} filling */
export function filled(draft, filling) {
  const { at } = draft;
  // A card is in one blank at most, so it moves.
  const gaps = draft.gaps.map((old, gap) =>
    gap === at ? filling : old === filling && Number(old) ? "" : old,
  );
  const later = gaps.indexOf("", at);
  const next = later >= 0 ? later : gaps.indexOf("");
  const pairs = draft.pairs.filter(([first, last]) => filling !== JOIN || (last !== at && first !== at + 1));
  return { gaps, pairs, at: next >= 0 ? next : at, from: -1 };
}

/**
 * The first tap on a number starts a pair of brackets, and the second ends it.
 * The same pair again goes away, and so does any that the new one would cross.
 * @param {Draft} draft
 * @param {number} token
 */
export function bracketed(draft, token) {
  const { from, gaps } = draft;
  if (from < 0 || from === token) return changed(draft, { from: from < 0 ? token : -1 });
  let [first, last] = [Math.min(from, token), Math.max(from, token)];
  while (gaps[first - 1] === JOIN) first -= 1;
  while (gaps[last] === JOIN) last += 1;
  const same = (/** @type {number[]} */ [a, b]) => a === first && b === last;
  const crosses = (/** @type {number[]} */ [a, b]) =>
    (a < first && first <= b && b < last) || (first < a && a <= last && last < b);
  const kept = draft.pairs.filter((pair) => !same(pair) && !crosses(pair));
  return changed(draft, { from: -1, pairs: draft.pairs.some(same) ? kept : [...kept, [first, last]] });
}

/** @param {Draft} draft @param {number} token @returns {string[]} the brackets before it and after it */
export function bracketsAt({ pairs }, token) {
  return ["(", ")"].map((bracket, end) => bracket.repeat(pairs.filter((pair) => pair[end] === token).length));
}

/** @param {Puzzle} puzzle @param {Draft} draft */
export function written(puzzle, draft) {
  const words = piecesOf(puzzle).map((piece) => {
    if (!("gap" in piece)) return bracketsAt(draft, piece.token).join(piece.text);
    const filling = draft.gaps[piece.gap];
    return filling === JOIN ? "" : SHOWN[filling] || filling || "□";
  });
  return words.join("").replace(puzzle.kind === "operators" ? /[+−×÷□]/g : /[+−×÷]/g, " $& ");
}
