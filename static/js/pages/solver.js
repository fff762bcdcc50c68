/** Every method for a hand that the teacher picks or types. */

import { announce } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { changed, html, submitting, useRef, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { CardFace, Hand } from "../parts/card.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { TextField } from "../parts/form.js";
import { mount } from "../parts/mount.js";
import { Worked } from "../parts/reveal.js";
import { fieldsOf } from "../teacher/fields.js";

/** @typedef {{cards: string, faces: string, target: number}} Question */

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const SUITS = ["hearts", "spades", "diamonds", "clubs"];
/** @type {Record<string, string>} */
const LEVELS = { easy: t("Easy"), medium: t("Medium"), hard: t("Hard") };

/** @param {any} found */
const summary = ({ methods, level, target }) =>
  level
    ? `${t("Methods in all: {n}", { n: methods.length })} · ${LEVELS[level]}`
    : t("These cards cannot make {target}.", { target });

/** @param {{found: any}} props */
function Methods({ found }) {
  return html`<section class="solved-hand">
    <${Hand} deal=${{ id: 1, cards: found.cards }} />
    <h2>${summary(found)}</h2>
    <ol>
      ${found.methods.map(
        (/** @type {any} */ method) =>
          html`<li key=${method.text}>
            <${Worked} method=${method} target=${found.target} />
            <p class="tip">${method.tip}</p>
          </li>`,
      )}
    </ol>
  </section>`;
}

function Solver() {
  const [asked, setAsked] = useState({ cards: "", faces: "standard", target: 24 });
  const [{ found, error }, setOutcome] = useState({ found: /** @type {any} */ (null), error: "" });
  const latest = useRef(asked);
  const ask = async (/** @type {Question} */ question, /** @type {boolean} */ now) => {
    latest.current = question;
    setAsked(question);
    setOutcome({ found: null, error: "" });
    if (!now) return;
    const outcome = await api("POST", "/api/solve", question).then(
      (reply) => ({ found: reply, error: "" }),
      (failure) => ({ found: null, error: failure.message }),
    );
    if (latest.current !== question) return;
    setOutcome(outcome);
    if (outcome.found) announce(summary(outcome.found));
  };
  const typed = asked.cards.split(/[\s,，、]+/).filter(Boolean);
  const pick = (/** @type {string} */ rank) => {
    const cards = [...(typed.length < 4 ? typed : []), rank];
    ask(changed(asked, { cards: cards.join(" ") }), cards.length === 4);
  };
  const courtValue = /** @type {Record<string, number>} */ ({ ten: 10, one: 1 })[asked.faces];

  return html`<h1>${t("Solver")}</h1>
    <form class="panel" onSubmit=${submitting(() => ask(changed(asked, {}), true))}>
      <div class="rank-keys" role="group" aria-label=${t("Pick four cards")}>
        ${RANKS.map((rank, index) => html`<button type="button" data-quick aria-label=${rank} onClick=${() => pick(rank)}><${CardFace} card=${{ rank, suit: SUITS[index % 4], value: (index > 9 && courtValue) || index + 1 }} /></button>`)}
      </div>
      <div class="fields">
        <${TextField}
          label=${t("Pick four cards, or type them")}
          placeholder="5 5 5 A"
          value=${asked.cards}
          onType=${(/** @type {string} */ cards) => ask(changed(asked, { cards }), false)}
        />
        ${fieldsOf("faces target").map(({ key, label, options }) => html`<${Choice} label=${label} options=${options} value=${/** @type {any} */ (asked)[key]} onChoose=${(/** @type {any} */ value) => ask(changed(asked, { [key]: value }), typed.length > 1)} />`)}
      </div>
      <${Problem} error=${error} />
      <p class="buttons">
        <button class="primary">${t("Solve")}</button>
        <button type="button" onClick=${() => ask(changed(asked, { cards: "" }), false)}>
          ${t("Start again")}
        </button>
      </p>
    </form>
    ${found && html`<${Methods} found=${found} />`}`;
}

mount(html`<${Solver} />`);
