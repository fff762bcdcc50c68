/** A deck to print and cut out. It is drawn here, and not by the server, to have the game's own cards. */

import { isCover } from "../lib/staff.js";
import { html, pageData, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { CardFace } from "../parts/card.js";
import { mount } from "../parts/mount.js";
import { HelpLink } from "../teacher/help.js";

const ON_A_PAGE = 9;
/** @type {import("../lib/types.js").Card[]} */
const CARDS = pageData.cards;
const PAGES = Array.from({ length: Math.ceil(CARDS.length / ON_A_PAGE) }, (_, n) =>
  CARDS.slice(n * ON_A_PAGE, (n + 1) * ON_A_PAGE),
);

function Deck() {
  const [black, setBlack] = useState(false);
  const size = (/** @type {number} */ cards, /** @type {string} */ label) =>
    html`<a class="button" href="?cards=${cards}" aria-current=${cards === CARDS.length ? "page" : undefined}
      >${label}</a
    >`;
  return html`<main class=${black && "black-only"}>
    <header class="print-bar">
      <h1>${t("A deck of cards")}</h1>
      <nav aria-label=${t("What to print")}>
        <a class="button" href=${isCover ? "/teacher" : "/teacher/worksheets"}
          >${isCover ? t("First page") : t("Worksheets")}</a
        >
        ${size(52, t("All 52 cards"))}${size(40, t("A to 10, for beginners"))}
        <button aria-pressed=${black} onClick=${() => setBlack(!black)}>${t("Black ink only")}</button>
        <a class="button" href="/teacher/worksheets/table-rules?cards=${CARDS.length}"
          >${t("Table rules and score sheet")}</a
        >
      </nav>
      <${HelpLink} place="with-no-tablets" />
      <button class="primary" onClick=${() => print()}>${t("Print")}</button>
    </header>
    <p class="deck-note">
      ${t("Print one copy for each table, at 100%, on one side of A4 or Letter. Stiff paper is best. Cut along the dashes.")}
    </p>
    ${PAGES.map((cards) => html`<section class="deck-page">${cards.map((card) => html`<div class=${/6|9/.test(card.rank) && "either-way-up"}><${CardFace} card=${card} /></div>`)}</section>`)}
  </main>`;
}

mount(html`<${Deck} />`);
