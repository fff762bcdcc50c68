/** A lesson on the projector: the aim, the warm-up, the worked example a step at a time, and the game. */

import { useSinglePress } from "../host/clicker.js";
import { PlayAs } from "../learn/choices.js";
import { useHash } from "../learn/hash.js";
import { useAwake } from "../lib/awake.js";
import { html, pageData, useKeys } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { FaceDown, Hand } from "../parts/card.js";
import { mount } from "../parts/mount.js";
import { HelpLink } from "../teacher/help.js";

/** @typedef {{part: string, picture: import("../lib/types.js").Markup, next?: string}} Slide */

const { lesson } = pageData;
/** @type {{ask: string, answer: string}[]} */
const questions = lesson.warm_up;
/** @type {{say: string, sum: string | null}[]} */
const steps = lesson.steps;
const [WARM_UP, EXAMPLE, GAME] = [t("Warm-up"), t("Worked example"), t("Game")];
const example = html`<${Hand} deal=${{ id: 1, cards: lesson.example }} dealt />`;
const task = t("Make {target}", { target: lesson.target });

/** @type {Slide[]} */
const SLIDES = [
  {
    part: "",
    picture: html`<div class="slide">
      <${FaceDown} />
      <h1>${lesson.title}</h1>
      <p class="say">${lesson.aim}</p>
    </div>`,
  },
];
questions.forEach(({ ask, answer }, index) => {
  const picture = (/** @type {boolean} */ shown) =>
    html`<div class="slide" key=${ask}>
      <p class="count-of">${t("Question {n} of {of}", { n: index + 1, of: questions.length })}</p>
      <h1 class="ask">${ask}</h1>
      <p class="answer-card ${shown ? "shown" : ""}">${shown ? answer : "?"}</p>
    </div>`;
  SLIDES.push({ part: WARM_UP, picture: picture(false), next: t("Show the answer") });
  SLIDES.push({ part: WARM_UP, picture: picture(true) });
});
// The cards come first on their own, so that the class can think before it is told.
for (let count = 0; count <= steps.length; count += 1) {
  const sums = steps.slice(0, count).filter(({ sum }) => sum);
  SLIDES.push({
    part: EXAMPLE,
    picture: html`<div class="slide example" key="example">
      <h1>${task}</h1>
      ${example}
      <ol class="sums">
        ${sums.map((step) => html`<li key=${step.say} class=${step === steps[count - 1] && "latest"}>${step.sum}</li>`)}
      </ol>
      <p class="say" key=${count}>${count ? steps[count - 1].say : t("How would you start?")}</p>
    </div>`,
  });
}
SLIDES.push({
  part: GAME,
  picture: html`<div class="slide" key="game">
    <${FaceDown} />
    <h1>${t("Your turn!")}</h1>
    <${PlayAs} games=${lesson.games} />
  </div>`,
});

function Slides() {
  useAwake();
  const at = Math.min(Math.max(parseInt(useHash(), 10) || 0, 0), SLIDES.length - 1);
  const { part, picture, next } = SLIDES[at];
  const last = at === SLIDES.length - 1;
  const go = (/** @type {number} */ to) => to in SLIDES && location.replace(`#${to}`);
  const openGame = () => /** @type {HTMLElement} */ (document.querySelector(".play-as button")).click();
  const [forward, resting] = useSinglePress(() => (last ? openGame() : go(at + 1)));
  useKeys((key) => {
    if (["PageUp", "ArrowLeft"].includes(key)) go(at - 1);
    else if ([" ", "PageDown", "ArrowRight"].includes(key)) forward();
    else return false;
    return true;
  });
  return html`<div class="projector slides">
    <header class="banner">
      <span class="logo">Class<b>24</b></span>
      <b>${t("Lesson {n}: {title}", { n: lesson.number, title: lesson.title })}</b>
      <span class="late">${part}</span>
    </header>
    <main class="stage" aria-live="polite">${picture}</main>
    <footer class="controls">
      <div class="tools">
        <a class="button" href="/teacher/course/${lesson.number}">${t("Lesson plan")}</a>
        ${[WARM_UP, EXAMPLE, GAME].map((name) => html`<button aria-current=${name === part ? "step" : undefined} onClick=${() => go(SLIDES.findIndex((slide) => slide.part === name))}>${name}</button>`)}
        <button disabled=${!at} onClick=${() => go(at - 1)}>${t("Previous")}</button>
        <${HelpLink} place="teaching" />
      </div>
      ${!last && html`<button class="primary next" aria-disabled=${resting} onClick=${forward}>${next || t("Next")}<kbd>${t("space")}</kbd></button>`}
    </footer>
  </div>`;
}

mount(html`<${Slides} />`);
