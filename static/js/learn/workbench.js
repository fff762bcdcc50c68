/** Working alone on one hand or puzzle: the pad, hints one at a time, and the praise at the end. */

import { announce } from "../lib/announce.js";
import { api, useRequest } from "../lib/api.js";
import { changed, classes, html, useEffect, useKeys, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Pad, clearDraft } from "../pad/pad.js";
import { PuzzlePad } from "../pad/puzzle.js";
import { Hand } from "../parts/card.js";
import { MethodList, Worked } from "../parts/reveal.js";
import { Icon } from "../parts/shapes.js";

/** @import { Card, Deal, Markup, Rules } from "../lib/types.js" */
/**
 * @typedef {{ticket: object, cards: Card[], rules: Rules, calls?: boolean, puzzle?: any}} Task
 * @typedef {{solved: boolean, hints: number, wrong: number}} Effort
 */

export const ALL_HINTS = 3;
export const NO_EFFORT = { solved: false, hints: 0, wrong: 0 };

/** @param {{title: Markup, onBack: () => void, tools?: Markup, children: Markup}} props */
export function Frame({ title, onBack, tools, children }) {
  return html`<div class="tablet practice">
    <header class="top">
      <button class="quiet" aria-label=${t("Back")} onClick=${onBack}><${Icon} name="cross" /></button>
      <div class="who">${title}</div>
      ${tools}
    </header>
    <main>${children}</main>
  </div>`;
}

/** @param {{deal: Deal, target: number, reply: any, hints: number, onNext: () => void}} props */
function Solved({ deal, target, reply, hints, onNext }) {
  const praise = !hints
    ? t("Solved, all by yourself!")
    : hints < ALL_HINTS
      ? t("Solved!")
      : t("Now you know how!");
  useKeys((key) => (key === "Enter" ? onNext() : false));
  return html`<div class="revealed scrolls" tabindex="0">
      <h1>${hints < ALL_HINTS && html`<${Icon} name="star" />`} ${praise}</h1>
      <${Hand} deal=${deal} />
      ${
        reply.method
          ? html`<${Worked} method=${reply.method} target=${target} expression=${reply.expression} />`
          : html`<div class="worked">
              <p class="sum">${reply.expression ? `${reply.expression} = ${target}` : reply.message}</p>
            </div>`
      }
      ${
        reply.others.length > 0 &&
        html`<section class="others">
          <h2>${t("Other methods")}</h2>
          <${MethodList} methods=${reply.others.slice(0, 3)} found=${[]} />
        </section>`
      }
    </div>
    <button class="primary large onward" onClick=${onNext}>${t("Next one")}</button>`;
}

/**
 * Give it a `key` for each task.
 * @param {{task: Task, id: number, owner: string, prompt?: string, effort: Effort, onEffort: (effort: Effort) => void, onNext: () => void}} props
 *   `id` and `owner` name the half-built answer that is kept
 */
export function Workbench({ task, id, owner, prompt, effort, onEffort, onNext }) {
  const request = useRequest();
  const [reply, setReply] = useState(/** @type {any} */ (null));
  const [hints, setHints] = useState(/** @type {string[]} */ ([]));
  const { ticket, puzzle } = task;
  const deal = { id, cards: task.cards, puzzle };
  const target = (puzzle || task.rules).target;

  const fetchHints = async (/** @type {number} */ count) => {
    const given = (await api("POST", "/api/practice/hints", { ticket, hints: count })).hints;
    setHints(given);
    announce(given[count - 1]);
  };
  useEffect(
    () => void (effort.hints > 0 && !effort.solved && fetchHints(effort.hints).catch(() => null)),
    [],
  );
  const askForHint = () =>
    request.run(async () => {
      await fetchHints(hints.length + 1);
      setReply(null);
      if (!effort.solved) onEffort(changed(effort, { hints: Math.max(effort.hints, hints.length + 1) }));
    });
  const send = (/** @type {object} */ attempt) =>
    request.run(async () => {
      const judged = await api("POST", "/api/practice/answer", Object.assign({ ticket }, attempt));
      const solved = judged.verdict === "correct";
      setReply(changed(judged, { at: Date.now() }));
      announce(judged.message);
      if (solved) clearDraft(owner);
      if (judged.verdict !== "unreadable" && !effort.solved)
        onEffort(changed(effort, solved ? { solved } : { wrong: effort.wrong + 1 }));
    });

  if (reply && reply.verdict === "correct")
    return html`<${Solved}
      deal=${deal}
      target=${target}
      reply=${reply}
      hints=${Math.max(effort.hints, hints.length)}
      onNext=${onNext}
    />`;
  const trouble = request.error || (reply && reply.message);
  const hintLabels = [t("Hint"), t("Next hint"), t("Show me")];
  return html`<div class="answering">
    <div class="status">
      <h1
        key=${reply && reply.at}
        class=${classes("verdict", trouble && "bad")}
        role=${request.error ? "alert" : undefined}
      >
        ${trouble || prompt || t("Make {target}", { target })}
      </h1>
      ${task.calls && html`<button onClick=${() => send({ no_solution: true })}>${t("No solution")}</button>`}
      ${hints.length < ALL_HINTS && html`<button class="hint-key" onClick=${askForHint}>${hintLabels[hints.length]}</button>`}
    </div>
    ${hints.length > 0 && html`<p class="hint" key=${hints.length}>${hints[hints.length - 1]}</p>`}
    <${puzzle ? PuzzlePad : Pad}
      deal=${deal}
      rules=${task.rules}
      owner=${owner}
      sendLabel=${t("Answer")}
      onSend=${(/** @type {string} */ expression) => send({ expression })}
    />
  </div>`;
}
