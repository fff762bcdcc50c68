/** How a hand was solved, for the projector and the tablets. */

import { classes, html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { withName } from "./named.js";
import { Icon } from "./shapes.js";
import { teamName } from "./team.js";

/** @import { Markup, Method, Reveal, View } from "../lib/types.js" */

/** @param {View} view in a reveal */
function winnersName(view) {
  const { winner } = /** @type {Reveal} */ (view.reveal);
  return winner ? winner.name || teamName(view, winner.team) : "";
}

/** @param {View} view in a reveal */
export function headline(view) {
  const { voided, solvable, winner, points, for_home, found, methods } = /** @type {Reveal} */ (view.reveal);
  const name = winnersName(view);
  if (voided) return t("This hand does not count.");
  if (view.format === "methods")
    return t("Methods found: {n} of {total}", { n: found.length, total: methods.length });
  if (!solvable)
    return winner ? t("{name} is right: there is no solution!", { name }) : t("This hand has no solution.");
  if (winner) return points ? t("{name} wins it!", { name }) : t("{name} solved it first!", { name });
  if (points) return t("The class wins it!");
  return for_home && !view.tournament
    ? t("A tough one! It goes on the take-home list.")
    : t("Here is how it can be done.");
}

/** @param {{view: View}} props */
export function Headline({ view }) {
  return withName(headline(view), winnersName(view));
}

/** The winner's method, or else the easiest strategy, for beginners' sake without brackets. @param {Reveal} reveal */
function mainMethod({ methods, method: winners }) {
  const plain = methods.find(({ title, text }) => title === methods[0].title && !text.includes("("));
  return methods.find(({ text }) => text === winners) || plain || methods[0];
}

/** A single sum needs no strategy's name. @param {{method: Method, target: number}} props */
export function Worked({ method, target }) {
  return html`<div class="worked">
    ${method.steps.length > 1 && html`<p class="strategy">${t(method.title)}</p>`}
    <p class="sum">${method.text} = ${target}</p>
    <ol class="steps">
      ${method.steps.map((step) => html`<li>${step}</li>`)}
    </ol>
  </div>`;
}

/** @param {{view: View}} props */
export function Solution({ view }) {
  const reveal = /** @type {Reveal} */ (view.reveal);
  const method = reveal.worked || mainMethod(reveal);
  if (method) return html`<${Worked} method=${method} target=${view.rules.target} />`;
  if (!reveal.solution || !view.deal) return null;
  return html`<div class="worked">
    <p class="sum">${reveal.expression || reveal.solution} = ${view.deal.puzzle.target}</p>
  </div>`;
}

/** @param {{reveal: Reveal, most: number}} props */
export function OtherMethods({ reveal, most }) {
  const others = reveal.methods.filter((method) => method !== mainMethod(reveal));
  if (!reveal.methods.length) return null;
  if (!others.length) return html`<p class="only-method">${t("That is the only method.")}</p>`;
  return html`<section class="others">
    <h2>${t("Other methods")}</h2>
    <${MethodList} methods=${others.slice(0, most)} found=${reveal.found} />
    ${others.length > most && html`<p>${t("…and {n} more", { n: others.length - most })}</p>`}
  </section>`;
}

/** @param {{methods: Method[], found: string[], note?: (method: Method) => Markup}} props */
export function MethodList({ methods, found, note }) {
  return html`<ul class="methods">
    ${methods.map((method) => {
      const wasFound = found.includes(method.text);
      return html`<li class=${classes(wasFound && "found")}>
        <b>${method.text}</b>
        <span
          >${wasFound && html`<${Icon} name="tick" /><span class="unseen">${t("Found")} </span>`}${t(method.title)}</span
        >
        ${note && note(method)}
      </li>`;
    })}
  </ul>`;
}
