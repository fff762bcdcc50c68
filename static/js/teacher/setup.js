/** Choosing a game: a format, an age and one button, with the rest folded away. */

import { useFetched, useRequest } from "../lib/api.js";
import { html, submitting } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";
import { Ages } from "./ages.js";
import { Devices, PaperLinks } from "./at-board.js";
import { useDraft } from "./draft.js";
import { FORMATS, fieldsOf } from "./fields.js";
import { Choices, More } from "./more.js";
import { OwnHands } from "./own-hands.js";

/** @import { Draft, Given } from "./draft.js" */
/** @typedef {(format: string, settings: import("./carry-over.js").Settings) => Promise<any>} Use */
/** @typedef {{action: string, onChosen: Use, onRehearse?: Use, children?: import("../lib/types.js").Markup}} Buttons `action` is the main one's words */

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

/** Whether the room's lesson goes on. @param {Given & {draft: Draft}} props */
function LessonNote({ earlier, changing, draft }) {
  const n = earlier && earlier.settings.lesson;
  if (draft.lesson)
    return html`<p class="in-lesson">
      ${t("These are the games of lesson {n}.", { n })}${" "}
      <button type="button" onClick=${() => draft.chooseSource("deck")}>${t("Leave the lesson")}</button>
    </p>`;
  if (!n || !changing || draft.keepable) return null;
  return html`<p class="problem" role="alert">
    ${t("Lesson {n} has no “{game}”. Saving leaves the lesson, and deals other hands.", { n, game: FORMATS[draft.format].title })}
  </p>`;
}

/** @param {Given & Buttons} props */
function SetupForm(props) {
  const { action, onChosen, onRehearse, earlier, changing, age, children } = props;
  const draft = useDraft(props);
  const request = useRequest();
  const { format, atBoard } = draft;
  const withCards = format !== "puzzles";
  const goesOnAtBoard = atBoard && earlier && !changing;
  const submit = (/** @type {Use} */ use) => request.run(async () => use(format, await draft.finish()));

  return html`<form class="setup" onSubmit=${submitting(() => submit(onChosen))}>
    <${Devices} atBoard=${atBoard} onChoose=${draft.chooseDevices} />
    <${Formats} format=${format} offered=${draft.formats} onChoose=${draft.chooseFormat} />
    <${LessonNote} ...${props} draft=${draft} />
    <div class="fields">
      ${children} ${withCards && draft.keepable && html`<${OwnHands} draft=${draft} />`}
    </div>
    ${withCards && !draft.lesson && html`<${Ages} ...${{ age, format, atBoard }} onChoose=${draft.chooseAge} />`}
    <div class="fields">
      <${Choices} draft=${draft} fields=${fieldsOf(FORMATS[format].first, format)} />
    </div>
    ${atBoard && html`<p class="on-paper"><span>${t("Hands go up, and you tap who had it. Or play in fours, on paper:")}</span><${PaperLinks} deck=${draft.settings.deck} /></p>`}
    <${More} draft=${draft} open=${Boolean(changing)} />
    <${Problem} error=${request.error} />
    <p class="buttons">
      <button class="primary large" data-onward=${goesOnAtBoard || undefined} disabled=${request.busy}>
        ${goesOnAtBoard ? t("Next game") : action}
      </button>
      ${onRehearse && html`<button type="button" disabled=${request.busy} onClick=${() => submit(onRehearse)}>${t("Rehearse with simulated pupils")}</button>`}
    </p>
  </form>`;
}

/** @param {Omit<Given, "lessonGames"> & Buttons & {number: number}} props */
function SetupInLesson(props) {
  const { data, error } = useFetched(`/api/lessons/${props.number}`);
  return data
    ? html`<${SetupForm} ...${props} lessonGames=${data.games} />`
    : html`<${Problem} error=${error} />`;
}

/** @param {Omit<Given, "defaults" | "lessonGames"> & Buttons} props */
export function Setup(props) {
  const { data: defaults, error } = useFetched("/api/formats");
  const lesson = props.earlier && props.earlier.settings.lesson;
  if (!defaults) return html`<${Problem} error=${error} />`;
  return lesson
    ? html`<${SetupInLesson} ...${props} defaults=${defaults} number=${lesson} />`
    : html`<${SetupForm} ...${props} defaults=${defaults} lessonGames=${[]} />`;
}
