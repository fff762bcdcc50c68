/** Working alone on one hand or puzzle: the pad, hints one at a time, and the praise at the end. */

import { announce } from "../lib/announce.js";
import { api, useRequest } from "../lib/api.js";
import { changed, classes, html, useEffect, useKeys, useRef, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Pad, clearDraft } from "../pad/pad.js";
import { PuzzlePad } from "../pad/puzzle.js";
import { Aloud, spokenHand } from "../parts/aloud.js";
import { Burst } from "../parts/burst.js";
import { Hand } from "../parts/card.js";
import { MethodList, Worked } from "../parts/reveal.js";
import { Icon } from "../parts/shapes.js";
import { Make } from "../tablet/goal.js";
import { ALL_HINTS } from "./effort.js";

/** @import { Card, Deal, Markup, Rules } from "../lib/types.js" */
/** @import { Effort } from "./effort.js" */
/** @typedef {{ticket: object, cards: Card[], rules: Rules, calls?: boolean, puzzle?: any}} Task */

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

/** @param {number} hints @param {boolean} [cancelled] */
function praise(hints, cancelled) {
  if (hints >= ALL_HINTS) return t("Now you know how!");
  if (cancelled) return t("Right! That makes up for a wrong call.");
  return hints ? t("Solved!") : t("Solved, all by yourself!");
}

/** @param {{deal: Deal, target: number, reply: any, hints: number, cancelled?: boolean, onNext: () => void}} props */
function Solved({ deal, target, reply, hints, cancelled, onNext }) {
  useKeys((key) => (key === "Enter" ? onNext() : false));
  return html`<div class="revealed scrolls" tabindex="0">
      <h1>
        ${hints < ALL_HINTS && !cancelled && html`<span class="cheering"><${Icon} name="star" /><${Burst} /></span>`}
        ${praise(hints, cancelled)}<${Aloud} text=${praise(hints, cancelled)} />
      </h1>
      <${Hand} deal=${deal} />
      ${
        reply.working
          ? html`<${Worked} method=${reply.working} target=${target} />`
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
 * @param {{task: Task, id: number, owner: string, prompt?: string, effort: Effort, cancelled?: boolean, onEffort: (effort: Effort) => void, onNext: () => void}} props
 *   `id` and `owner` name the half-built answer that is kept. `cancelled`: a wrong call took this one's star.
 */
export function Workbench({ task, id, owner, prompt, effort, cancelled, onEffort, onNext }) {
  const request = useRequest();
  const [reply, setReply] = useState(/** @type {any} */ (null));
  const [hints, setHints] = useState(/** @type {string[]} */ ([]));
  const unanswered = useRef(""); // It may have been saved, though no verdict came.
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
  useEffect(() => announce(request.error), [request.error]);
  const askForHint = () =>
    request.run(async () => {
      await fetchHints(hints.length + 1);
      setReply(null);
      if (!effort.solved) onEffort(changed(effort, { hints: Math.max(effort.hints, hints.length + 1) }));
    });
  const send = (/** @type {{expression?: string, no_solution?: boolean}} */ answer) =>
    request.run(async () => {
      const again = unanswered.current === JSON.stringify(answer);
      unanswered.current = JSON.stringify(answer);
      const judged = await api("POST", "/api/practice/answer", Object.assign({ ticket, again }, answer));
      unanswered.current = "";
      const solved = judged.verdict === "correct";
      setReply(changed(judged, { at: Date.now() }));
      announce(judged.message);
      if (solved) clearDraft(owner);
      if (judged.verdict === "unreadable" || effort.solved) return;
      const wrong = { wrong: effort.wrong + 1, wrong_call: effort.wrong_call || answer.no_solution };
      onEffort(changed(effort, solved ? { solved, called: answer.no_solution } : wrong));
    });

  if (reply && reply.verdict === "correct")
    return html`<${Solved}
      deal=${deal}
      target=${target}
      reply=${reply}
      hints=${Math.max(effort.hints, hints.length)}
      cancelled=${cancelled}
      onNext=${onNext}
    />`;
  const trouble = request.error || (reply && reply.message);
  const cost = !request.error && reply && reply.verdict === "wrong_call" && !effort.solved;
  const goal = prompt || t("Make {target}", { target });
  const hintLabels = [t("Hint"), t("Next hint"), t("Show me")];
  return html`<div class="answering">
    <div class="status">
      <h1 key=${reply && reply.at} class=${classes("verdict", trouble && "bad")}>
        ${trouble || prompt || html`<${Make} target=${target} />`}
        ${cost && ` ${t("Each wrong call cancels a right one.")}`}
      </h1>
      <${Aloud} text=${trouble || hints[hints.length - 1] || `${spokenHand(deal)}. ${goal}`} />
      ${task.calls && !effort.wrong_call && html`<button onClick=${() => send({ no_solution: true })}>${t("No solution")}</button>`}
      ${hints.length < ALL_HINTS && html`<button class="hint-key" onClick=${askForHint}>${hintLabels[hints.length]}</button>`}
    </div>
    ${
      hints.length > 0 &&
      html`<ol class="hints">
        ${hints.map((hint) => html`<li key=${hint}>${hint}</li>`)}
      </ol>`
    }
    <${puzzle ? PuzzlePad : Pad}
      deal=${deal}
      rules=${task.rules}
      owner=${owner}
      sendLabel=${t("Answer")}
      onSend=${(/** @type {string} */ expression) => send({ expression })}
    />
  </div>`;
}
