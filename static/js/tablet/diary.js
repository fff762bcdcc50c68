/**
 * The maths diary. A draft belongs to one pupil and one game, and is handed in if the teacher moves on.
 * The server has a copy, in case the tablet is shut first.
 */

import { recall, store, useStored } from "../lib/stored.js";
import { changed, html, pageData, submitting, useEffect, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Aloud } from "../parts/aloud.js";
import { withName } from "../parts/named.js";

/** @import { Pupil, Send } from "../lib/types.js" */
/** @import { Playing } from "./answering.js" */

/** @typedef {{game: number, pupil: number, text: string, skipped?: boolean, copy?: string}} Draft `copy` is what the server has */

const KEY = `diaries:${pageData.code}`;
const COPY_AFTER = 1000;
const NONE = /** @type {Draft[]} */ ([]);

/** @param {Draft} draft */
const othersThan = ({ game, pupil }) =>
  recall(KEY, NONE).filter((other) => other.game !== game || other.pupil !== pupil);

/** @param {Draft} draft */
const keep = (draft) => store(KEY, [...othersThan(draft), draft]);

/** `begun` is what they wrote on another tablet. @param {number} game @param {number} pupil @returns {Draft} */
function draftOf(game, pupil, begun = "") {
  return (
    recall(KEY, NONE).find((draft) => draft.game === game && draft.pupil === pupil) || {
      game,
      pupil,
      text: begun,
      copy: begun,
    }
  );
}

/** The outbox keeps it from here on. If it is refused, it waits for its writer. @param {Draft} draft @param {Send} send */
async function handIn(draft, send) {
  const others = othersThan(draft);
  const reply = send({ type: "write_diary", text: draft.text, game: draft.game, as: draft.pupil });
  store(KEY, others.length ? others : null);
  if (!(await reply).ok) keep(changed(draft, { skipped: true }));
}

/** A draft that is put off is taken back. @param {Draft} draft */
const toCopy = ({ skipped, text }) => (skipped ? "" : text.trim());

/** @param {Draft} draft @param {Send} send */
function copy({ game, pupil }, send) {
  const draft = draftOf(game, pupil);
  const text = toCopy(draft);
  if (text === (draft.copy || "")) return; // It has just been handed in.
  keep(changed(draft, { copy: text }));
  send({ type: "draft_diary", text, game, as: pupil });
}

/**
 * Who is to write next, and who has put it off.
 * @param {Playing["link"]} link
 * @param {boolean} leaving whether everybody is about to leave this tablet
 * @returns {{writer: Pupil | undefined, skippers: Pupil[]}}
 */
export function useDiary({ view, me, online, unanswered, send }, leaving) {
  const [drafts] = useStored(KEY, NONE);
  const pupils = view && me ? me.players : [];
  const asked = (me && me.diary) || [];
  const game = view ? view.game : 0;

  const overdue = drafts.filter(
    (draft) =>
      !draft.skipped &&
      draft.text.trim() &&
      pupils.some(({ id }) => id === draft.pupil) &&
      (leaving || draft.game !== game || !asked.includes(draft.pupil)),
  );
  useEffect(() => overdue.forEach((draft) => handIn(draft, send)), [JSON.stringify(overdue)]);
  // What a pupil chose not to hand in does not stay on a school's tablet.
  useEffect(() => {
    if (game)
      store(
        KEY,
        recall(KEY, NONE).filter((draft) => !draft.skipped || draft.game === game),
      );
  }, [game]);

  const onItsWay = (/** @type {number} */ id) =>
    unanswered.some((sent) => sent.type === "write_diary" && sent.as === id);
  const owing = pupils.filter(({ id }) => asked.includes(id) && !onItsWay(id));
  const uncopied = drafts.filter(
    (draft) =>
      online &&
      draft.game === game &&
      pupils.some(({ id }) => id === draft.pupil) &&
      toCopy(draft) !== (draft.copy || ""),
  );
  useEffect(() => {
    const timers = uncopied.map((draft) => setTimeout(copy, draft.skipped ? 0 : COPY_AFTER, draft, send));
    return () => timers.forEach(clearTimeout);
  }, [JSON.stringify(uncopied)]);
  const skippers = owing.filter(({ id }) => draftOf(game, id).skipped);
  return { writer: owing.find((pupil) => !skippers.includes(pupil)), skippers };
}

/** @param {Playing & {writer: Pupil}} props */
export function Diary({ view, link, writer }) {
  const draft = draftOf(view.game, writer.id, writer.diary_draft);
  const question = t("{name}, what did you learn today? Only your teacher will read it.", {
    name: writer.name,
  });
  return html`<form
    class="diary panel"
    onSubmit=${submitting(() => draft.text.trim() && handIn(draft, link.send))}
  >
    <h1>${t("Maths diary")}: <bdi>${writer.name}</bdi><${Aloud} text=${question} /></h1>
    <label for="diary">${withName(question, writer.name)}</label>
    <textarea
      id="diary"
      rows="4"
      maxlength="500"
      required
      value=${draft.text}
      onInput=${(/** @type {Event} */ event) => keep(changed(draft, { text: valueOf(event) }))}
    />
    <button type="button" onClick=${() => keep(changed(draft, { skipped: true }))}>${t("Not now")}</button>
    <button class="primary">${t("Hand it in")}</button>
  </form>`;
}

/** @param {{game: number, pupil: Pupil}} props */
export function BackToDiary({ game, pupil }) {
  return html`<button onClick=${() => keep(changed(draftOf(game, pupil.id), { skipped: false }))}>
    ${t("Write the diary of {name}", { name: pupil.name })}
  </button>`;
}
