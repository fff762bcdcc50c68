/** The league, with each class's heats: who has sat them, and who still can. */

import { html } from "../lib/ui.js";
import { language, listed, namesOf, t } from "../lib/words.js";
import { roundName } from "../parts/rounds.js";
import { Icon } from "../parts/shapes.js";
import { roomPage } from "../teacher/open-game.js";

/** @import { Entered, Group, Round, Running, Sitting, Who } from "./shapes.js" */

/** @param {Group} group @param {Entered} entered */
export const openIn = (group, { heats }) => heats.filter(({ heat }) => !group.heats[heat - 1].closed);

/** The heats that a class has yet to play. @param {Group} group @param {Entered} entered */
export const dueFrom = (group, entered) =>
  openIn(group, entered).filter(({ played }) => !played && entered.size > 0);

/** Those who could still sit a heat. @param {Group} group @param {Entered} entered */
export const absentFrom = (group, entered) =>
  openIn(group, entered).reduce((all, { absent }) => all.concat(absent), /** @type {Who[]} */ ([]));

/** Another school's have no names, so they are counted from the heat that most missed. @param {Group} group @param {Entered} entered */
export const countAbsent = (group, entered) =>
  new Set(absentFrom(group, entered).map(({ id }) => id)).size ||
  Math.max(0, ...openIn(group, entered).map(({ sat }) => entered.size - sat));

/** The classes that have a heat to play, or to finish. @param {Running} running */
export const stillToPlay = ({ group, classes }) =>
  classes.filter((each) => dueFrom(group, each).length || each.heats.some(({ running }) => running));

/** @param {Round | null} round */
export const hasBegun = (round) => round !== null && ["playing", "finished"].includes(round.state);

/** @param {number | null} average */
export const averageOf = (average) =>
  average === null
    ? "–"
    : average.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Asks, and says who would lose by it. @param {Running} running @param {number} [heat] or else all */
export function closing({ cup, group, classes, ask, change }, heat) {
  const named = (/** @type {(sitting: Sitting) => boolean} */ test) =>
    listed(
      classes
        .filter((each) => openIn(group, each).some((one) => (!heat || one.heat === heat) && test(one)))
        .map(({ name }) => name),
    );
  const [playing, late] = [
    named(({ running }) => running),
    named(({ played, running }) => !played && !running),
  ];
  ask({
    title: heat && cup.heats > 1 ? t("Close heat {n}", { n: heat }) : t("Close the heats"),
    words: [
      playing && t("Playing just now, and will be stopped: {names}.", { names: playing }),
      late && t("Still to play: {names}.", { names: late }),
      t(
        "Nobody can sit a closed heat, and teachers can see its solutions. You can open it again until the next round starts.",
      ),
    ].join(" "),
    onYes: () => change("POST", "/close", { group: group.id, heat, force: Boolean(playing) }),
  });
}

/** @param {Running & {entered: Entered, sitting: Sitting}} props */
function OneHeat({ group, open, entered, sitting }) {
  const { heat, sat, absent, played, room } = sitting;
  const { closed } = group.heats[heat - 1];
  const may = entered.may_run && !closed;
  const play = (/** @type {string} */ label) =>
    room
      ? html`<a class="button" href=${roomPage(room)}>${t("Go back in")}</a>`
      : html`<button onClick=${() => open({ class: entered.id, heat })}>${label}</button>`;
  if (!played || sitting.running) {
    if (!entered.size) return t("No pupils");
    return may ? play(t("Play")) : sitting.running ? t("In play") : closed ? t("Did not play") : t("Not yet");
  }
  if (!entered.size) return t("Pupils: {n}", { n: sat }); // Its year has ended.
  const count = t("{n} of {total} played", { n: sat, total: entered.size });
  if (sat === entered.size) return html`<${Icon} name="tick" /> ${count}`;
  if (!absent.length) return count; // They are another school's.
  return html`<details>
    <summary>${count}</summary>
    <p>${t("Absent:")} <bdi>${namesOf(absent)}</bdi></p>
    ${may && play(t("Let them sit it now"))}
  </details>`;
}

/** @param {Running} props */
export function League(props) {
  const { cup, group, classes, change } = props;
  const mayReopen = !hasBegun(group.semi || group.final);
  const isNextStep = !stillToPlay(props).length; // Then the top of the page offers to close them.
  const control = (/** @type {Group["heats"][0]} */ { heat, closed }) => {
    const single = cup.heats === 1;
    const reopen = () => change("POST", "/reopen", { group: group.id, heat });
    return closed
      ? mayReopen &&
          html`<button key="open ${heat}" onClick=${reopen}>
            ${single ? t("Open the heat again") : t("Open heat {n} again", { n: heat })}
          </button>`
      : !(single && isNextStep) &&
          html`<button key=${heat} onClick=${() => closing(props, heat)}>
            ${single ? t("Close the heats") : t("Close heat {n}", { n: heat })}
          </button>`;
  };
  const ranked = classes
    .slice()
    .sort((a, b) => (a.place || classes.length + 1) - (b.place || classes.length + 1));
  return html`<section class="panel">
    <h2>${t("Class league")}</h2>
    <p class="note">${t("By the average points of those who played, so a class’s size does not matter.")}</p>
    <div class="sheet" tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${t("Place")}</th>
            <th>${t("Class")}</th>
            <th>${t("Average")}</th>
            ${group.heats.map(({ heat, closed }) => html`<th>${roundName({ stage: "heat", heat, heats: cup.heats })} ${closed && html`<small><${Icon} name="lock" /> ${t("Closed")}</small>`}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${ranked.map(
            (entered) =>
              html`<tr key=${entered.id}>
                <td>${entered.place || "–"}</td>
                <th scope="row"><bdi>${entered.name}</bdi></th>
                <td>${averageOf(entered.average)}</td>
                ${entered.heats.map((sitting) => html`<td><${OneHeat} ...${props} ...${{ entered, sitting }} /></td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${cup.may_change && html`<p class="buttons">${group.heats.map(control)}</p>`}
  </section>`;
}
