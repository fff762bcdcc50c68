/** The semi-finals and the final, as the teachers see them. */

import { classes, html, useState } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { Dialog } from "../parts/dialog.js";
import { classOf, roundName } from "../parts/rounds.js";
import { Count, Icon } from "../parts/shapes.js";
import { hasBegun } from "./heats.js";
import { Correcting } from "./scores.js";

/** @import { Qualifier, Round, Running } from "./shapes.js" */

const MOST_RESERVES = 8;

/** @param {Running & {stage: string, round: Round, absent: Qualifier, onClose: () => void}} props */
function Replacing({ change, stage, round, absent, onClose }) {
  const call = (/** @type {Qualifier} */ by) => {
    onClose();
    change("POST", "/rulings", { kind: "replace", stage, pupil: absent.id, by: by.id });
  };
  return html`<${Dialog} title=${t("Who plays instead of {name}?", { name: absent.name })} onClose=${onClose}>
    <div class="stack">
      ${round.reserves.slice(0, MOST_RESERVES).map(
        (pupil, place) =>
          html`<button key=${pupil.id} class=${!place && "primary"} onClick=${() => call(pupil)}>
            <bdi>${pupil.name}</bdi>${" "}
            <small><bdi>${classOf(pupil)}</bdi>${!place && ` · ${t("next in line")}`}</small>
          </button>`,
      )}
      ${!round.reserves.length && html`<p>${t("Nobody is left to call. The round can be played one short.")}</p>`}
    </div>
  <//>`;
}

/** @param {Running & {stage: string, round: Round}} props */
export function RoundPanel(props) {
  const { cup, group, ask, change, stage, round } = props;
  const [chosen, setChosen] = useState(/** @type {Qualifier | null} */ (null));
  if (round.state === "waiting" || !round.tables.length) return null;
  const begun = hasBegun(round);
  const close = () => setChosen(null);
  const seat = (/** @type {Qualifier} */ pupil, /** @type {boolean} */ won) =>
    html`<li key=${pupil.id} class=${classes(won && "winner")}>
      <${Animal} id=${pupil.animal} />
      <span>
        <b><bdi>${pupil.name}</bdi></b>
        ${won && html`<${Icon} name="crown" /><span class="unseen">${t("First place")}</span>`}
        <small
          ><bdi>${pupil.class_name}</bdi
          >${` · ${begun && pupil.score === null ? t("Did not play") : plural("{n} point in the heats", "{n} points in the heats", { n: pupil.heat_points })}`}</small
        >
      </span>
      ${begun && pupil.score !== null && html`<${Count} icon="cards" label=${t("Cards won")} n=${pupil.score} />`}
      ${
        cup.may_change &&
        (!begun || (round.state === "finished" && pupil.score !== null)) &&
        html`<button class="quiet" onClick=${() => setChosen(pupil)}>
          ${begun ? t("Correct") : t("Replace")}<span class="unseen"> ${pupil.name}</span>
        </button>`
      }
    </li>`;
  const again = () =>
    ask({
      title: t("Play this round again"),
      words: t("Its result no longer counts, and it is played afresh with new hands. This cannot be undone."),
      onYes: () => change("DELETE", `/stages/${stage}?group=${group.id}`, {}),
    });
  const laterBegun = stage === "semi" && hasBegun(group.final);
  return html`<section class="panel">
    <h2>${roundName({ stage })}</h2>
    ${round.outdated && html`<p class="problem">${t("The standings have changed since this round started, and would now give another line-up. Its result stands unless it is played again.")}</p>`}
    <div class="round-tables">
      ${round.tables.map(
        ({ number, pupils, winner }) =>
          html`<div key=${number}>
            ${stage === "semi" && html`<h3>${t("Table {n}", { n: number })}</h3>`}
            <ul>
              ${pupils.map((pupil) => seat(pupil, pupil.id === winner))}
            </ul>
          </div>`,
      )}
    </div>
    ${cup.may_change && begun && !laterBegun && html`<p class="buttons"><button onClick=${again}>${t("Play this round again")}</button></p>`}
    ${chosen && (begun ? html`<${Correcting} ...${props} pupil=${chosen} now=${chosen.score} onClose=${close} />` : html`<${Replacing} ...${props} absent=${chosen} onClose=${close} />`)}
  </section>`;
}
