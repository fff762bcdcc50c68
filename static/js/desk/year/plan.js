/** A new year's preview, with the admin's answers laid over it. */

/** @import { Draft } from "../several-lists.js" */
/** @typedef {{id: number, shown: string, class: number, class_name: string, left_at: string | null}} Known */
/** @typedef {{pupil: number | null, why: string | null, maybe: number[]}} Found */
/** @typedef {{id: number, name: string, ends: boolean | null, playing: boolean, open_practice: number}} OldClass */
/** @typedef {{version: string, classes: {pupils: Found[], age: number | null, teachers: number[]}[], old: OldClass[], pupils: Known[], teachers: {id: number, name: string}[]}} Preview */
/** @typedef {{who: Record<string, number>, ends: Record<number, boolean | null>, ages: Record<string, number | null>, teachers: Record<string, number[]>}} Answers */
/** `who` is a pupil's id, NEW or OPEN. @typedef {{key: string, name: string, team: string | null, className: string, who: number, why: string | null, maybe: Known[]}} Line */
/** @typedef {ReturnType<typeof planOf>} Plan */

export const NEW = 0;
export const OPEN = -1;
/** @type {Answers} */
export const NO_ANSWERS = { who: {}, ends: {}, ages: {}, teachers: {} };

/** @template T @param {Record<string, T>} answers @param {string | number} key @param {T} otherwise */
function answered(answers, key, otherwise) {
  return key in answers ? answers[key] : otherwise;
}

/** @param {Draft[]} drafts @param {Preview} preview @param {Answers} answers */
export function planOf(drafts, preview, answers) {
  const known = new Map(preview.pupils.map((pupil) => [pupil.id, pupil]));
  const classes = drafts.map((draft, at) => {
    const { pupils, age, teachers } = preview.classes[at];
    const seen = new Map();
    /** @type {Line[]} */
    const lines = draft.pupils.map(({ name, team }, place) => {
      const { pupil, why, maybe } = pupils[place];
      seen.set(name, (seen.get(name) || 0) + 1);
      // By name, so that an answer outlives a correction to the list and another preview.
      const key = JSON.stringify([draft.key, name, seen.get(name)]);
      const who = answered(answers.who, key, why ? OPEN : pupil || NEW);
      const offered = (pupil ? [pupil] : maybe).map((id) => /** @type {Known} */ (known.get(id)));
      return {
        key,
        name,
        team,
        className: draft.name,
        who: who > 0 && !known.has(who) ? OPEN : who,
        why,
        maybe: offered,
      };
    });
    return {
      key: draft.key,
      name: draft.name,
      lines,
      age: answered(answers.ages, draft.key, age),
      teachers: answered(answers.teachers, draft.key, teachers),
      usualTeachers: teachers,
    };
  });
  const lines = classes.reduce((all, each) => all.concat(each.lines), /** @type {Line[]} */ ([]));
  const placed = new Map(lines.filter(({ who }) => who > 0).map((line) => [line.who, line]));
  const undecided = new Set();
  lines
    .filter(({ who }) => who === OPEN)
    .forEach(({ maybe }) => maybe.forEach(({ id }) => undecided.add(id)));
  const old = preview.old.map((each) => {
    const theirs = preview.pupils.filter((pupil) => pupil.class === each.id && !pupil.left_at);
    const rest = theirs.filter(({ id }) => !placed.has(id) && !undecided.has(id));
    const ends = answered(answers.ends, each.id, each.ends);
    return Object.assign({}, each, { ends, rest, carried: theirs.filter(({ id }) => placed.has(id)).length });
  });
  const open =
    lines.filter(({ who }) => who === OPEN).length + old.filter(({ ends }) => ends === null).length;
  return { known, classes, lines, placed, old, open };
}

/**
 * A pupil is only ever on one line, so the line that had them becomes a question.
 * @param {Plan} plan @param {[Line, number][]} choices
 * @returns {Record<string, number>}
 */
export function choosing(plan, choices) {
  /** @type {Record<string, number>} */
  const who = {};
  const holders = new Map(plan.placed);
  for (const [line, pupil] of choices) {
    const holder = holders.get(pupil);
    if (holder) who[holder.key] = OPEN;
    if (pupil > 0) holders.set(pupil, line);
    who[line.key] = pupil;
  }
  return who;
}

/** @param {Plan} plan @param {string} version */
export function requestOf(plan, version) {
  return {
    version,
    classes: plan.classes.map(({ name, age, teachers, lines }) => ({
      name,
      age,
      teachers,
      pupils: lines.map((line) => ({ name: line.name, team: line.team, pupil: line.who || null })),
    })),
    ending: plan.old.filter(({ ends }) => ends).map(({ id }) => id),
  };
}
