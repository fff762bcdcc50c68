/** An answer tapped in steps: card, sign, card, and then the pupil gives the result. */

import { useSupport } from "../lib/support.js";
import { classes, html, useState } from "../lib/ui.js";
import { useSpoken } from "../lib/voice.js";
import { t } from "../lib/words.js";
import { Icon } from "../parts/shapes.js";
import { CardKeys, Display, SHOWN, SignKeys, UndoKeys, typedSign, useTypedCard, useTyping } from "./keys.js";
import { isBackwards, useSlip } from "./slip.js";
import { combine, equals, shown, valuesAfter } from "./working.js";

/** @import { Value } from "./working.js" */

export const NO_STEP = { left: -1, sign: "", right: -1, typed: "" };

/** @param {{onType: (key: string) => void, onUndo: () => void, onDone: () => void}} props */
function NumberKeys({ onType, onUndo, onDone }) {
  const row = (/** @type {string} */ digits) =>
    html`<div class="key-row">
      ${Array.from(digits, (digit) => html`<button data-quick onClick=${() => onType(digit)}>${digit}</button>`)}
    </div>`;
  return html`${row("12345")}${row("67890")}
    <div class="key-row">
      <button data-quick aria-label=${t("minus")} onClick=${() => onType("-")}>−</button>
      <button data-quick aria-label=${t("fraction bar")} onClick=${() => onType("/")}>/</button>
      <button data-quick aria-label=${t("Undo")} onClick=${onUndo}><${Icon} name="undo" /></button>
      <button class="send primary" aria-label=${t("Done")} onClick=${onDone}><${Icon} name="tick" /></button>
    </div>`;
}

/** @param {import("./pad.js").EntryProps} props */
export function StepsEntry({
  deal,
  rules,
  owner,
  hinted,
  hintedSign,
  draft,
  edit,
  cover,
  sendLabel,
  onSend,
  modeKey,
  root,
}) {
  const { steps, left, sign, right, typed } = draft;
  const [slip, setSlip] = useState("");
  const values = /** @type {Value[]} */ (valuesAfter(deal.cards, steps));
  const result = right < 0 ? null : combine(values[left], sign, values[right]);
  const lastStep = steps.length === deal.cards.length - 2;
  const asking = result && !lastStep;
  const [picture, drawIt] = useSlip(
    JSON.stringify([owner, steps, left, sign, right]),
    result && result.bottom ? [values[left], sign, values[right]] : null,
  );
  useSpoken(slip, Boolean(useSupport().read_aloud));
  const change = (/** @type {object} */ changes) => {
    setSlip("");
    edit(changes);
  };
  const keepStep = (/** @type {number} */ place) =>
    change(Object.assign({ steps: [...steps, { left, sign, right: place }] }, NO_STEP));

  const tapCard = (/** @type {number} */ place) => {
    if (!sign || place === left) change(Object.assign({}, NO_STEP, { left: place === left ? -1 : place }));
    else if (sign === "/" && values[place].top === 0) setSlip(t("Nothing can be divided by 0."));
    else if (rules.fill_results && !lastStep) keepStep(place);
    else change({ right: place, typed: "" });
  };
  // Straight after a step, a sign carries on from its result.
  const from = left >= 0 || !steps.length ? left : steps[steps.length - 1].right;
  const tapSign = (/** @type {string} */ chosen) => from >= 0 && change({ left: from, sign: chosen });
  const type = (/** @type {string} */ key) => typed.length < 7 && change({ typed: typed + key });
  const undo = () => {
    if (typed) change({ typed: typed.slice(0, -1) });
    else if (left >= 0) change(right >= 0 ? { right: -1 } : sign ? { sign: "" } : { left: -1 });
    else change({ steps: steps.slice(0, -1) });
  };
  const clear = () => change(Object.assign({ steps: [] }, NO_STEP));
  const done = () => {
    if (!result || (asking && !typed)) return;
    if (!equals(lastStep ? String(rules.target) : typed, result))
      (isBackwards(deal.cards, [values[left], sign, values[right]]) ? clear : drawIt)();
    if (lastStep) return onSend(result.expression);
    if (equals(typed, result)) return keepStep(right);
    edit({ typed: "" });
    setSlip(
      result.bottom > 1
        ? t("Not quite. This one is a fraction, like 2/3.")
        : t("Not quite. Work that step out again."),
    );
  };

  const typedCard = useTypedCard();
  useTyping((key) => {
    if (cover) return false;
    const names = values.map((value, index) =>
      !value || (sign && index === left)
        ? []
        : [shown(value), value.binds === 3 ? deal.cards[index].rank : "?"],
    );
    const { place, longer } = typedCard(key, names);
    const chosen = typedSign(key, rules.signs);
    if (key === "Backspace") undo();
    else if (key === "Escape" || key === "Delete") clear();
    else if (key === "Enter" || key === "=") done();
    else if (asking && !longer && /^[\d/-]$/.test(key)) type(key);
    else if (place >= 0) tapCard(place);
    else if (chosen) tapSign(chosen);
    else return false;
    return true;
  }, root);

  const part = (/** @type {number} */ place) =>
    values[place].top < 0 || values[place].bottom > 1 ? `(${shown(values[place])})` : shown(values[place]);
  const line = [
    left >= 0 && part(left),
    SHOWN[sign],
    result && `${part(right)} = ${lastStep ? `${rules.target} ?` : typed.replace("-", "−") || "?"}`,
  ]
    .filter(Boolean)
    .join(" ");
  const slots = values.map(
    (value, index) => value && (value.binds === 3 ? { card: deal.cards[index] } : { text: shown(value) }),
  );

  return html`${picture}<${CardKeys}
      hinted=${(hinted || []).filter((place) => cover || (values[place] && values[place].binds === 3))}
      slots=${cover ? deal.cards.map((card) => ({ card })) : slots}
      used=${[]}
      chosen=${cover ? [] : [left, right]}
      onTap=${cover ? undefined : tapCard}
    />
    <${Display} hint=${cover ? "" : t("Tap a card, a sign, then another card")}
      >${line && html`${line}${slip && html`<small role="alert">${slip}</small>`}`}<//
    >
    <div class="keys">
      ${
        cover ||
        (asking
          ? html`<${NumberKeys} onType=${type} onUndo=${undo} onDone=${done} />`
          : html`<${SignKeys} signs=${rules.signs} chosen=${sign} hinted=${hintedSign} onTap=${tapSign} />
              <div class="key-row"><${UndoKeys} onUndo=${undo} onClear=${clear} /></div>
              <div class="key-row">
                ${modeKey}<button
                  class=${classes("send", result && "primary")}
                  disabled=${!result}
                  onClick=${done}
                >
                  ${sendLabel}
                </button>
              </div>`)
      }
    </div>`;
}
