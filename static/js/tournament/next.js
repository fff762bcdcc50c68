/** The one thing to do next, for the organiser or for a class's teacher. */

import { html, useState } from "../lib/ui.js";
import { listed, namesOf, plural, t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { Choice } from "../parts/choice.js";
import { Trophy, roundName } from "../parts/rounds.js";
import { roomPage } from "../teacher/open-game.js";
import { absentFrom, closing, countAbsent, dueFrom, openIn, stillToPlay } from "./heats.js";

/** @import { Markup } from "../lib/types.js" */
/** @import { Entered, Round, Running } from "./shapes.js" */

const MOST_NAMED = 8;

/** @param {{title: Markup, words?: Markup, children?: Markup}} props */
function Step({ title, words, children }) {
  return html`<h2>${title}</h2>
    ${words && html`<p>${words}</p>`}
    <div class="doing">${children}</div>`;
}

const goBackIn = (/** @type {string} */ code) =>
  html`<a class="button primary large" href=${roomPage(code)}>${t("Go back in")}</a>`;

/** @param {Running & {due: Entered[]}} props */
function PlayHeat({ cup, group, open, due }) {
  const [picked, setPicked] = useState(0);
  const chosen = due.find(({ id }) => id === picked) || due[0];
  const { heat, room } = dueFrom(group, chosen)[0];
  const round = roundName({ stage: "heat", heat, heats: cup.heats });
  return html`<${Step}
    title=${t("{round}: {name}", { round, name: chosen.name })}
    words=${t("Hands: {hands}. Minutes: {minutes}. Each pupil needs a tablet; those without one can sit it afterwards.", { hands: cup.hands, minutes: Math.ceil(cup.seconds / 60) })}
  >
    ${due.length > 1 && html`<${Choice} label=${t("Class")} value=${chosen.id} options=${due.map(({ id, name }) => [id, name])} onChoose=${setPicked} />`}
    ${room ? goBackIn(room) : html`<button class="primary large" onClick=${() => open({ class: chosen.id, heat })}>${t("Play the heat")}</button>`}
  <//>`;
}

/** @param {Running} props */
function InHeats(props) {
  const { cup, group, classes, open } = props;
  const mine = classes.filter(({ may_run }) => may_run);
  const running = mine.find(({ heats }) => heats.some((each) => each.running));
  const sitting = running && running.heats.find((each) => each.running);
  if (running && sitting)
    return html`<${Step} title=${t("{name} is in the middle of a heat", { name: running.name })}
      >${goBackIn(String(sitting.room))}<//
    >`;
  const late = stillToPlay(props);
  const due = late.filter((each) => mine.includes(each));
  if (due.length) return html`<${PlayHeat} ...${props} due=${due} />`;

  if (cup.may_change && !late.length) {
    const n = classes.reduce((all, each) => all + countAbsent(group, each), 0);
    const absent = plural(
      "{n} absent pupil can still sit a heat until then.",
      "{n} absent pupils can still sit a heat until then.",
      { n },
    );
    return html`<${Step}
      title=${t("Every class has played")}
      words="${t("Close the heats to see who goes through, and to show the solutions.")} ${n ? absent : ""}"
    >
      <button class="primary large" onClick=${() => closing(props)}>${t("Close the heats")}</button>
    <//>`;
  }
  const behind = mine.find((each) => absentFrom(group, each).length);
  if (behind) {
    const { heat, absent } = openIn(group, behind).filter((each) => each.absent.length)[0];
    return html`<${Step}
      title=${t("{name}: some pupils can still sit the heat", { name: behind.name })}
      words=${html`<bdi>${namesOf(absent)}</bdi>`}
    >
      <button class="primary large" onClick=${() => open({ class: behind.id, heat })}>
        ${t("Let them sit it now")}
      </button>
    <//>`;
  }
  const names =
    late.length > MOST_NAMED
      ? plural("{n} class", "{n} classes", { n: late.length })
      : listed(late.map(({ name }) => name));
  return html`<${Step}
    title=${late.length ? t("Waiting for the other classes") : t("Every class has played")}
    words=${late.length ? t("Still to play: {names}.", { names }) : t("The organiser will close the heats.")}
  />`;
}

/** @param {Running & {round: Round}} props */
function InHall({ cup, group, classes, open, round }) {
  const semi = group.stage === "semi";
  const title = semi ? t("Time for the semi-finals") : t("Time for the final");
  const pupils = round.tables.reduce(
    (all, table) => all.concat(table.pupils),
    /** @type {Round["reserves"]} */ ([]),
  );
  if (!cup.may_change) {
    const ours = pupils.filter((pupil) => classes.some(({ id, may_run }) => may_run && id === pupil.class));
    const words = ours.length ? t("Through from your classes: {names}.", { names: namesOf(ours) }) : "";
    return html`<${Step} title=${title} words="${words} ${t("The organiser opens the room.")}" />`;
  }
  if (pupils.length < 2 && !round.room)
    return html`<${Step}
      title=${t("Fewer than two pupils have gone through.")}
      words=${t("Open the heats again, or play the last round again.")}
    />`;
  return html`<${Step}
    title=${title}
    words=${plural("Gather {n} pupil at the big screen, with a tablet.", "Gather these {n} pupils at the big screen, with a tablet each. If one is absent, replace them before you start.", { n: pupils.length })}
  >
    ${round.room ? goBackIn(round.room) : html`<button class="primary large" onClick=${() => open({ stage: group.stage, group: group.id })}>${semi ? t("Open the semi-finals") : t("Open the final")}</button>`}
  <//>`;
}

/** @param {Running} props */
export function Next(props) {
  const { cup, group } = props;
  const { stage, champion } = group;
  let step = html`<${InHeats} ...${props} />`;
  if (stage === "done")
    step = html`<${Step}
      title=${champion ? html`<${Animal} id=${champion.animal} /> ${t("Champion:")} <bdi>${champion.name}</bdi>` : t("Finished")}
      words=${champion && html`<bdi>${champion.class_name}</bdi>`}
    >
      <a class="button primary large" href="/teacher/tournaments/${cup.id}/certificates"
        >${t("Print the certificates")}</a
      >
    <//>`;
  else if (stage !== "heats")
    step = html`<${InHall} ...${props} round=${stage === "semi" ? group.semi : group.final} />`;

  const stages = [
    ["heats", t("Heats")],
    (group.semi || (stage === "heats" && cup.semi_finalists !== 4)) && ["semi", t("Semi-finals")],
    ["final", t("The final")],
    ["done", t("Champion")],
  ].filter(Boolean);
  return html`<section class="panel next-step" aria-label=${t("What to do next")}>
    <ol class="road">
      ${/** @type {string[][]} */ (stages).map(([key, name]) => html`<li aria-current=${key === stage ? "step" : undefined}>${name}</li>`)}
    </ol>
    <${Trophy} />
    <div>${step}</div>
  </section>`;
}
