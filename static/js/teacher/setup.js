/** Choosing a game: a format, an age and one button, with the rest folded away. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { changed, html, submitting, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";
import { Ages, BY_AGE, suitedTo } from "./ages.js";
import { AT_THE_BOARD, Devices, FOR_TABLETS, PaperLinks, useAtBoard } from "./at-board.js";
import { THE_CLIMBS_OWN, carriedOver, same, usualWith } from "./carry-over.js";
import { FORMATS, GROUPS, fieldsOf, offeredBy } from "./fields.js";
import { OwnHands } from "./own-hands.js";
import { TeamNames, readTeamNames } from "./team-names.js";

/** @import { Markup } from "../lib/types.js" */
/** @import { Game, Settings } from "./carry-over.js" */
/** @import { Field } from "./fields.js" */
/** @import { Source } from "./own-hands.js" */
/** @typedef {(format: string, settings: Settings) => Promise<any>} Use */

/**
 * @typedef {object} SetupProps
 * @property {string} action the button's words
 * @property {Use} onChosen is given every setting, but for hands and puzzles that stay as they are
 * @property {number | null} age
 * @property {(age: number) => void} onAge
 * @property {Use} [onRehearse]
 * @property {Game} [earlier] the room's game, as its view has it
 * @property {boolean} [changing] `earlier` has not been played, so its hands are still wanted
 * @property {number | string[]} [teams] a class's usual ones
 * @property {Markup} [children]
 */

/** In the Climb these are rules of typed hands alone. */
const FOR_TYPED_HANDS = ["faces", "target"];

/** @param {{format: string, offered: string[], onChoose: (format: string) => void}} props */
function Formats({ format, offered, onChoose }) {
  return html`<div class="formats" role="radiogroup" aria-label=${t("Game")}>
    ${offered.map((name) => {
      const { title, about, icon } = FORMATS[name];
      return html`<label class="format format-${name}">
        <input
          class="unseen"
          type="radio"
          name="format"
          checked=${name === format}
          onChange=${() => onChoose(name)}
        />
        <span class="tile-face"><${Icon} name=${icon} /><b>${title}</b><small>${about}</small></span>
      </label>`;
    })}
  </div>`;
}

/**
 * What is unusual among the folded settings, so that none acts unseen.
 * @param {Field[]} fields @param {Settings} settings @param {Settings} usual
 */
function unusual(fields, settings, usual) {
  return fields
    .filter(({ key }) => (key !== "teams" || settings.teams === 0) && !same(settings[key], usual[key]))
    .map(({ key, label, options }) => {
      const option = options.find(([value]) => same(value, settings[key]));
      return t("{setting}: {choice}", { setting: label, choice: option ? option[1] : String(settings[key]) });
    })
    .join(" · ");
}

/** @param {SetupProps & {defaults: Record<string, Settings>, lessonGames: Game[]}} props */
function SetupForm(props) {
  const { action, onChosen, onRehearse, earlier, changing, teams, defaults, lessonGames, children } = props;
  const { age, onAge } = props;
  const [usuallyAtBoard, rememberAtBoard] = useAtBoard();
  const [atBoard, setAtBoard] = useState(earlier ? earlier.settings.no_tablets : usuallyAtBoard);
  const playable = Object.keys(FORMATS)
    .filter(
      (name) => name in defaults && (name !== "puzzles" || (changing && earlier && earlier.format === name)),
    )
    .filter((name) => !atBoard || AT_THE_BOARD.includes(name));
  const request = useRequest();
  const [format, setFormat] = useState(
    earlier && playable.includes(earlier.format) ? earlier.format : "race",
  );
  const [chosen, setChosen] = useState(/** @type {Settings} */ ({}));
  const [teamLine, setTeamLine] = useState(/** @type {string | null} */ (null));
  const [typedHands, setTypedHands] = useState("");
  const [wanted, setWanted] = useState(/** @type {Source} */ (changing ? "kept" : "deck"));
  const { first, more, title } = FORMATS[format];
  const withCards = format !== "puzzles";

  const lessonIn = (/** @type {string} */ name) => lessonGames.find((game) => game.format === name);
  const lessonNumber = earlier && earlier.settings.lesson;
  const lessonHere = lessonIn(format);
  const keepable = earlier && (lessonNumber ? lessonHere : earlier.settings.hands > 0) && earlier.settings;
  const source = keepable ? wanted : "typed";
  const lessonBefore = earlier && lessonIn(earlier.format);
  const lesson =
    source === "kept" && lessonHere
      ? { from: (lessonBefore || lessonHere).settings, to: lessonHere.settings }
      : null;
  const offered = playable.filter((name) => !lesson || lessonIn(name));
  const suited = changed(defaults[format], lesson ? {} : suitedTo(age, format));
  const base = earlier
    ? carriedOver(earlier, format, age, defaults, lesson)
    : changed(suited, teams === undefined ? {} : { teams });
  const settings = changed(base, { age, no_tablets: atBoard });
  for (const key of offeredBy(format)) if (key in chosen) settings[key] = chosen[key];
  const usual = usualWith(suited, settings.seconds);
  const graceWasUsual = base.grace_seconds === usualWith(defaults[format], base.seconds).grace_seconds;
  if (graceWasUsual && !("grace_seconds" in chosen)) settings.grace_seconds = usual.grace_seconds;
  const choose = (/** @type {Settings} */ changes) => setChosen(changed(chosen, changes));
  const forget = (/** @type {string[]} */ keys) => {
    const kept = changed(chosen, {});
    keys.forEach((key) => delete kept[key]);
    setChosen(kept);
  };
  const chooseAge = (/** @type {number} */ picked) => {
    forget(BY_AGE);
    onAge(picked);
  };
  const chooseFormat = (/** @type {string} */ name) => {
    if (name === "climb" || format === "climb") forget(THE_CLIMBS_OWN);
    setFormat(name);
  };
  const chooseDevices = (/** @type {boolean} */ none) => {
    if (none && !AT_THE_BOARD.includes(format)) chooseFormat(lesson ? lessonGames[0].format : "race");
    setAtBoard(none);
    rememberAtBoard(none);
  };
  const goesOnAtBoard = atBoard && earlier && !changing;
  const ownHandsGiven = source === "typed" ? typedHands.trim() : source === "kept" && !lesson;
  const folded = fieldsOf(more, format)
    .filter(({ key }) => format !== "climb" || ownHandsGiven || !FOR_TYPED_HANDS.includes(key))
    .filter(({ key }) => !atBoard || format === "contest" || !FOR_TABLETS.includes(key));

  const names = Array.isArray(settings.teams) ? settings.teams : [];
  const typeTeams = (/** @type {string} */ line) => {
    const typed = readTeamNames(line);
    setTeamLine(line);
    choose({ teams: typed.length ? typed : defaults[format].teams });
  };
  const choices = (/** @type {Field[]} */ fields) =>
    fields.map(
      ({ key, label, options }) =>
        html`<${Choice}
          key=${key}
          label=${label}
          options=${key === "teams" && names.length ? [...options, [names, t("Named: {n}", { n: names.length })]] : options}
          value=${settings[key]}
          onChoose=${(/** @type {any} */ value) => {
            if (key === "teams") setTeamLine(null);
            choose({ [key]: value });
          }}
        />`,
    );

  const submit = (/** @type {Use} */ use) =>
    request.run(async () => {
      const whole = changed(settings, { hands: [], puzzles: [], lesson: null });
      if (!withCards) delete whole.puzzles;
      else if (lesson) Object.assign(whole, { hands: lesson.to.hands || [], lesson: lessonNumber });
      else if (source === "kept") delete whole.hands;
      else if (source === "typed" && typedHands.trim())
        whole.hands = (await api("POST", "/api/hands", { text: typedHands })).hands;
      await use(format, whole);
    });
  const ownHands =
    withCards &&
    html`<${OwnHands}
      earlier=${keepable || null}
      source=${source}
      text=${typedHands}
      onSource=${setWanted}
      onType=${(/** @type {string} */ text) => {
        setWanted("typed");
        setTypedHands(text);
      }}
    />`;
  /** @type {Record<string, Markup>} */
  const typedIn = {
    teams: html`<${TeamNames}
      line=${teamLine === null ? names.join(", ") : teamLine}
      names=${names}
      onType=${typeTeams}
    />`,
    cards: !keepable && ownHands,
  };
  const group = (/** @type {string} */ name) => {
    const [heading, keys] = GROUPS[name];
    const fields = fieldsOf(keys, format).filter(({ key }) => folded.some((field) => field.key === key));
    return (
      (fields.length > 0 || typedIn[name]) &&
      html`<fieldset key=${name}>
        <legend>${heading}</legend>
        <div class="fields">${choices(fields)}${typedIn[name]}</div>
      </fieldset>`
    );
  };

  return html`<form class="setup" onSubmit=${submitting(() => submit(onChosen))}>
    <${Devices} atBoard=${atBoard} onChoose=${chooseDevices} />
    <${Formats} format=${format} offered=${offered} onChoose=${chooseFormat} />
    ${atBoard && html`<p class="on-paper"><span>${t("Hands go up, and you tap who had it. Or play in fours, on paper:")}</span><${PaperLinks} deck=${settings.deck} /></p>`}
    ${changing && lessonNumber && !lessonHere && html`<p class="problem" role="alert">${t("Lesson {n} has no “{game}”. Saving leaves the lesson, and deals other hands.", { n: lessonNumber, game: title })}</p>`}
    ${lesson && html`<p class="in-lesson">${t("These are the games of lesson {n}.", { n: lessonNumber })} <button type="button" onClick=${() => setWanted("deck")}>${t("Leave the lesson")}</button></p>`}
    <div class="fields">${children} ${keepable && ownHands} ${choices(fieldsOf(first, format))}</div>
    ${withCards && !lesson && html`<${Ages} age=${age} format=${format} atBoard=${atBoard} onChoose=${chooseAge} />`}
    <details open=${Boolean(changing)}>
      <summary><span>${t("More")}</span> <small>${unusual(folded, settings, usual)}</small></summary>
      ${Object.keys(GROUPS).map(group)}
    </details>
    <${Problem} error=${request.error} />
    <p class="buttons">
      <button class="primary large" data-onward=${goesOnAtBoard || undefined} disabled=${request.busy}>
        ${goesOnAtBoard ? t("Next game") : action}
      </button>
      ${onRehearse && html`<button type="button" disabled=${request.busy} onClick=${() => submit(onRehearse)}>${t("Rehearse with simulated pupils")}</button>`}
    </p>
  </form>`;
}

/** @param {SetupProps & {defaults: Record<string, Settings>, number: number}} props */
function SetupInLesson(props) {
  const { data, error } = useFetched(`/api/lessons/${props.number}`);
  return data
    ? html`<${SetupForm} ...${props} lessonGames=${data.games} />`
    : html`<${Problem} error=${error} />`;
}

/** @param {SetupProps} props */
export function Setup(props) {
  const { data: defaults, error } = useFetched("/api/formats");
  const lesson = props.earlier && props.earlier.settings.lesson;
  if (!defaults) return html`<${Problem} error=${error} />`;
  return lesson
    ? html`<${SetupInLesson} ...${props} defaults=${defaults} number=${lesson} />`
    : html`<${SetupForm} ...${props} defaults=${defaults} lessonGames=${[]} />`;
}
