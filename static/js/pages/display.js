/** A tournament for a hall or a corridor: the league and the bracket. Age groups take turns. */

import { useAwake } from "../lib/awake.js";
import { classes, html, pageData, useEffect, useKeys, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { mount } from "../parts/mount.js";
import { Trophy } from "../parts/rounds.js";
import { Icon } from "../parts/shapes.js";
import { Fit } from "../projector/fit.js";
import { Hall, Nameplate, useDisplay } from "../projector/hall.js";
import { HelpLink } from "../teacher/help.js";
import { averageOf } from "../tournament/heats.js";

/** @typedef {import("../projector/hall.js").Named & {id: number}} Named */
/** @typedef {{state: string, tables: {number: number, pupils: Named[], winner: number | null}[]}} Shown */
/** @typedef {{id: number, name: string, average: number | null, place: number | null}} InLeague */
/** @typedef {{id: number, name: string, league: InLeague[], leaders: (Named & {points: number, place: number})[], semi: Shown | null, final: Shown, champion: Named | null}} Group */

const TURN = 15000;
const ROOMY = 12;
const MOST_CLASSES = 40; // A district may enter hundreds, which no screen holds.
/** @type {Record<string, number>} */
const WAYS = { " ": 1, PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** @param {{league: InLeague[]}} props */
function League({ league }) {
  const best = Math.max(...league.map(({ average }) => average || 0)) || 1;
  return html`<section class="league">
    <h2>${t("Class league")}<small>${t("Average")}</small></h2>
    <${Fit}
      tag="ol"
      class=${classes(league.length > ROOMY && "long")}
      least=${league.length > 28 ? 0.4 : 0.8}
      most=${1.7}
    >
      ${league.map(
        ({ id, name, average, place }) =>
          html`<li key=${id} class="fit-cell">
            <i style=${{ width: `${(100 * Math.max(0, average || 0)) / best}%` }} />
            <b class="rank rank-${average ? place : 0}">${place || ""}</b><bdi>${name}</bdi
            ><b>${averageOf(average)}</b>
          </li>`,
      )}
    <//>
  </section>`;
}

/** @param {{title: string, table: Shown["tables"][0]}} props */
function Table({ title, table: { pupils, winner } }) {
  return html`<section class="hall-table fit-cell">
    <h2>${title}</h2>
    <ul>
      ${pupils.map((pupil) => html`<li key=${pupil.id} class=${classes(pupil.id === winner && "lit")}><${Nameplate} pupil=${pupil} />${pupil.id === winner && html`<${Icon} name="crown" />`}</li>`)}
    </ul>
  </section>`;
}

/** @param {{group: Group}} props */
function Leaders({ group: { leaders } }) {
  if (!leaders.length)
    return html`<div class="to-be-won">
      <${Trophy} />
      <p>${t("Who will win the cup?")}</p>
    </div>`;
  return html`<${Fit}
    class=${classes("hall-tables front-runners", leaders.length < 5 && "few")}
    least=${0.6}
    most=${1.6}
  >
    <section class="hall-table fit-cell">
      <h2>${t("Leading in the heats")}<small>${t("Points")}</small></h2>
      <ul>
        ${leaders.map((pupil) => html`<li key=${pupil.id}><b class="rank rank-${pupil.place}">${pupil.place}</b><${Nameplate} pupil=${pupil} /><b class="won">${pupil.points}</b></li>`)}
      </ul>
    </section>
  <//>`;
}

/** @param {{group: Group}} props */
function Bracket({ group: { semi, final, champion } }) {
  const tables = semi ? semi.tables : [];
  const [last] = final.tables;
  const broad = tables.length > 2;
  const grid = { gridTemplateColumns: `repeat(${broad ? 2 : 1}, minmax(0, 1fr))` };
  return html`<div class=${classes("bracket", broad && "broad")}>
    ${
      tables.length > 0 &&
      html`<section class="semis">
        <h2>${t("Semi-finals")}</h2>
        <${Fit}
          class=${classes("hall-tables", tables.length > 4 && "packed", tables.length > 6 && "terse")}
          style=${grid}
          least=${tables.length > 4 ? 0.8 : 0.62}
          most=${1.3}
        >
          ${tables.map((table) => html`<${Table} key=${table.number} title=${t("Table {n}", { n: table.number })} table=${table} />`)}
        <//>
      </section>`
    }
    <section class="last-round">
      <${Fit} class=${classes("to-be-won", champion && "is-won")} least=${0.6} most=${1.6}>
        <${Trophy} />
        ${
          champion
            ? html`<h2>${t("Champion")}</h2>
                <p><${Nameplate} pupil=${champion} /></p>`
            : html`<p>${t("Who will win the cup?")}</p>`
        }
      <//>
      ${last && html`<${Fit} class=${classes("hall-tables", last.pupils.length > 4 && "packed", last.pupils.length > 6 && "terse")} least=${last.pupils.length > 4 ? 0.75 : 0.62} most=${broad ? 1.1 : 1.4}><${Table} title=${t("The final")} table=${last} /><//>`}
    </section>
  </div>`;
}

function Display() {
  useAwake();
  const { data, error } = useDisplay(pageData.id);
  const [turn, setTurn] = useState(0);
  const [held, setHeld] = useState(false);
  /** @type {Group[]} */
  const groups = data ? data.groups : [];
  const move = (/** @type {number} */ way) => setTurn((turn + way + groups.length) % (groups.length || 1));
  useKeys((key) => key in WAYS && (move(WAYS[key]), true));
  useEffect(() => {
    const timer = setTimeout(() => held || move(1), TURN);
    return () => clearTimeout(timer);
  }, [turn, held, groups.length]);
  const group = groups[turn];
  const drawn = group && (group.semi || group.final).tables.length > 0;
  return html`<div class="projector display" data-round="display">
    <header class="banner">
      <a class="logo" href="/teacher/tournaments/${pageData.id}" title=${t("Back to the tournament")}
        >Class<b>24</b></a
      >
      <${Fit} class="title" least=${0.8} most=${1.8}
        ><h1>
          <bdi>${data && data.name}</bdi>${group && group.name && html` · <em><bdi>${group.name}</bdi></em>`}
        </h1><//
      >
      ${
        groups.length > 1 &&
        html`<p class="turns">
          ${groups.map(({ name }, at) => html`<button aria-label=${name} aria-pressed=${at === turn} onClick=${() => setTurn(at)}>${at + 1}</button>`)}
          <button
            aria-label=${t("Stay on this group")}
            title=${t("Stay on this group")}
            aria-pressed=${held}
            onClick=${() => setHeld(!held)}
          >
            <${Icon} name="pause" />
          </button>
        </p>`
      }
      <${HelpLink} place="a-tournament" />
    </header>
    <main class="stage">
      <${Hall} />
      ${group && html`<div key=${group.id} class=${classes("on-display", !drawn && "in-heats")}><${League} league=${group.league.slice(0, MOST_CLASSES)} /><${drawn ? Bracket : Leaders} group=${group} /></div>`}
    </main>
    ${error && html`<p class="offline" role="alert">${error}</p>`}
  </div>`;
}

mount(html`<${Display} />`);
