/** An answer tapped as one expression, with no running total. */

import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { CardKeys, Display, SHOWN, SignKeys, UndoKeys, typedSign, useTypedCard, useTyping } from "./keys.js";
import { isBackwards, useSlip } from "./slip.js";
import { equals, work } from "./working.js";

/** @import { Card } from "../lib/types.js" */
/** @import { Ratio } from "./working.js" */
/** @typedef {number | string} Token a card's place in the hand, a sign or a bracket */

const LONGEST = 30;

/** @param {Token[]} tokens */
const unclosed = (tokens) =>
  tokens.filter((token) => token === "(").length - tokens.filter((token) => token === ")").length;

/**
 * The tokens after a tap. It does what the child meant rather than nothing.
 * @param {Token[]} tokens
 * @param {Token} token
 * @param {string} signs in play
 * @returns {Token[]}
 */
function tapped(tokens, token, signs) {
  const last = tokens[tokens.length - 1];
  const afterValue = typeof last === "number" || last === ")";
  if (tokens.length >= LONGEST) return tokens;
  if (typeof token === "number" && typeof last === "number") return [...tokens.slice(0, -1), token];
  if (typeof token === "number" || token === "(")
    return !afterValue ? [...tokens, token] : signs.includes("*") ? [...tokens, "*", token] : tokens;
  if (token === ")")
    return !afterValue ? tokens : unclosed(tokens) ? [...tokens, ")"] : ["(", ...tokens, ")"];
  if (afterValue) return [...tokens, token];
  if (last === undefined || last === "(") return token === "-" ? [...tokens, token] : tokens;
  return tapped(tokens.slice(0, -1), token, signs);
}

/** @param {Token[]} tokens @param {Card[]} cards */
function written(tokens, cards) {
  return tokens
    .map((token) =>
      typeof token === "number" ? cards[token].value : SHOWN[token] ? ` ${SHOWN[token]} ` : token,
    )
    .join("")
    .trim();
}

/**
 * An expression as the server writes it, as if it had been tapped.
 * @param {string} expression
 * @param {Card[]} cards
 */
export function tokensOf(expression, cards) {
  /** @type {Token[]} */
  const tokens = [];
  for (const word of expression.match(/\d+|\S/g) || []) {
    const place = cards.findIndex((card, index) => String(card.value) === word && !tokens.includes(index));
    tokens.push(place >= 0 ? place : Object.keys(SHOWN).find((sign) => SHOWN[sign] === word) || word);
  }
  return tokens;
}

/**
 * A hand of two cards is one step, however it is tapped.
 * @param {Token[]} tokens
 * @param {Card[]} cards
 * @returns {[Ratio, string, Ratio] | null}
 */
function onlyStep(tokens, cards) {
  const [a, sign, b] = tokens;
  if (cards.length > 2 || tokens.length > 3 || typeof a !== "number" || typeof b !== "number") return null;
  return [{ top: cards[a].value, bottom: 1 }, String(sign), { top: cards[b].value, bottom: 1 }];
}

/** @param {import("./pad.js").EntryProps} props */
export function ExpressionEntry({
  deal,
  rules,
  owner,
  hinted,
  hintedSign,
  draft,
  edit,
  cover,
  oneTry,
  sendLabel,
  onSend,
  modeKey,
  root,
}) {
  const { tokens } = draft;
  const used = /** @type {number[]} */ (tokens.filter((token) => typeof token === "number"));
  const text = written(tokens, deal.cards);
  const tap = (/** @type {Token} */ token) => edit({ tokens: tapped(tokens, token, rules.signs) });
  const undo = () => edit({ tokens: tokens.slice(0, -1) });
  const clear = () => edit({ tokens: [] });
  const whole = used.length === deal.cards.length && !unclosed(tokens);
  const canSend = oneTry ? whole : used.length > 0;
  const step = onlyStep(tokens, deal.cards);
  const [picture, drawIt] = useSlip(`${owner}:${text}`, step);
  const send = () => {
    if (step && !equals(String(rules.target), work(...step)))
      (isBackwards(deal.cards, step) ? clear : drawIt)();
    if (canSend) onSend(text);
  };
  const typedCard = useTypedCard();

  useTyping((key) => {
    if (cover) return false;
    const { place } = typedCard(
      key,
      deal.cards.map((card, index) => (used.includes(index) ? [] : [card.rank, String(card.value)])),
    );
    const sign = typedSign(key, rules.signs);
    if (place >= 0) tap(place);
    else if (sign || key === "(" || key === ")") tap(sign || key);
    else if (key === "Backspace") undo();
    else if (key === "Escape" || key === "Delete") clear();
    else if (key === "Enter" || key === "=") send();
    else return false;
    return true;
  }, root);

  return html`${picture}<${CardKeys}
      hinted=${hinted}
      slots=${deal.cards.map((card) => ({ card }))}
      used=${cover ? [] : used}
      onTap=${cover ? undefined : tap}
    />
    <${Display} hint=${cover ? "" : t("Tap cards and signs to make {target}", { target: rules.target })}
      >${text}<//
    >
    <div class="keys">
      ${
        cover ||
        html`<${SignKeys} signs=${rules.signs} hinted=${hintedSign} onTap=${tap} />
          <div class="key-row">
            <button data-quick aria-label=${t("open bracket")} onClick=${() => tap("(")}>(</button>
            <button data-quick aria-label=${t("close bracket")} onClick=${() => tap(")")}>)</button>
            <${UndoKeys} onUndo=${undo} onClear=${clear} />
          </div>
          <div class="key-row">
            ${modeKey}
            <button class=${classes("send", whole && "primary")} disabled=${!canSend} onClick=${send}>
              ${sendLabel}
            </button>
          </div>`
      }
    </div>`;
}
