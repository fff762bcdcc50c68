/** The rows of a list's preview, as the teacher corrects them, and what saving each would do. */

import { api } from "../lib/api.js";
import { changed, useEffect, useState } from "../lib/ui.js";
import { TYPING_PAUSE } from "./list-source.js";

/** @typedef {{name: string, team: string | null, namesake?: boolean}} Listed */
/** @typedef {{id: number, shown: string, former: boolean, team: string | null, moves: boolean}} Known */
/**
 * What a row's tick does: adds a pupil, moves one to the row's team, or adds a second child of that name.
 * Each is remembered apart, so that retyping a name never turns one tick into another.
 * @typedef {"add" | "move" | "again"} Effect
 */
/** @typedef {{name?: string, team?: string, add?: boolean, move?: boolean, again?: boolean}} Edit */
/** @typedef {{key: string, name: string, team: string, leftOut: boolean, known: Known | null, alike: string | null, effect: Effect, ticked: boolean}} Row */

const RETRY_PAUSE = 3000;
const MOST_LEFT_OUT = 30;

/**
 * A line's key is its text, so that a correction outlives another look at the list.
 * @param {Listed[]} pupils @param {string[]} leftOut @param {number} added
 */
function linesOf(pupils, leftOut, added) {
  const seen = new Map();
  const line = (/** @type {string} */ name, /** @type {string} */ team, /** @type {string} */ from) => {
    const text = JSON.stringify([from, name, team]);
    seen.set(text, (seen.get(text) || 0) + 1);
    return { key: text + seen.get(text), name, team, leftOut: from === "left out" };
  };
  return [
    ...pupils.map(({ name, team }) => line(name, team || "", "read")),
    ...leftOut.slice(0, MOST_LEFT_OUT).map((text) => line(text, "", "left out")),
    ...Array.from({ length: added }, () => line("", "", "added")),
  ];
}

/**
 * Which lines the class already has, by key. The last answer stays up while the next is fetched.
 * @param {number | undefined} classId @param {(Listed & {key: string})[]} lines
 */
function useKnown(classId, lines) {
  const question = classId && lines.length ? JSON.stringify(lines) : "";
  const [state, setState] = useState({ question: "", known: new Map(), alike: new Map(), error: "" });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!question) return undefined;
    let wanted = true;
    const pupils = lines.map(({ name, team }) => ({ name, team }));
    const byKey = (/** @type {any[]} */ found) => new Map(lines.map(({ key }, at) => [key, found[at]]));
    const ask = () =>
      api("POST", `/api/classes/${classId}/pupils/preview`, { pupils }).then(
        ({ known, alike }) =>
          wanted && setState({ question, known: byKey(known), alike: byKey(alike), error: "" }),
        (error) => {
          if (!wanted) return;
          setState((last) => changed(last, { error: error.message }));
          timer = setTimeout(() => setTries(tries + 1), RETRY_PAUSE);
        },
      );
    let timer = setTimeout(ask, lines.every(({ key }) => state.known.has(key)) ? TYPING_PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, tries]);
  return {
    known: state.known,
    alike: state.alike,
    fresh: !question || state.question === question,
    error: state.error,
  };
}

/**
 * @param {Listed[]} pupils
 * @param {string[]} leftOut
 * @param {number} [classId] of the class that they are added to, unless it is new
 */
export function useDraft(pupils, leftOut, classId) {
  const [edits, setEdits] = useState(/** @type {Record<string, Edit>} */ ({}));
  const [added, setAdded] = useState(0);
  const lines = linesOf(pupils, leftOut, added).map((line) =>
    Object.assign({ add: !line.leftOut }, line, edits[line.key]),
  );
  const counted = lines.filter((line) => line.name.trim() && (line.add || !line.leftOut));
  const { known, alike, fresh, error } = useKnown(
    classId,
    counted.map(({ key, name, team }) => ({ key, name, team })),
  );

  /** @type {Row[]} */
  const rows = lines.map((line) => {
    /** @type {Known | null} */
    const pupil = (line.name.trim() && known.get(line.key)) || null;
    /** @type {Effect} */
    const effect = !pupil ? "add" : pupil.moves ? "move" : "again";
    // Giving a team to a pupil who has none overwrites nothing.
    const usually = effect === "move" && pupil !== null && !pupil.team;
    const like = alike.get(line.key) || null;
    const tick = like ? (edits[line.key] || {}).add : line[effect];
    return Object.assign({}, line, {
      known: pupil,
      alike: like,
      effect,
      ticked: tick === undefined ? usually : tick,
    });
  });
  const edit = (/** @type {string[]} */ keys, /** @type {Edit} */ change) =>
    setEdits((last) =>
      Object.assign({}, last, ...keys.map((key) => ({ [key]: changed(last[key], change) }))),
    );
  return { rows, fresh, error, edit, addRow: () => setAdded(added + 1) };
}

/** @param {Row[]} rows @param {...Effect} effects */
export function ticked(rows, ...effects) {
  return rows.filter((row) => row.ticked && row.name.trim() && effects.includes(row.effect));
}

/**
 * Pupils whom the class has are sent too, since the server counts namesakes off line by line.
 * @param {Row[]} rows
 * @returns {Listed[]}
 */
export function toSave(rows) {
  return rows
    .filter((row) => row.name.trim() && (row.ticked || row.known))
    .map((row) => ({
      name: row.name,
      team: row.effect === "move" && !row.ticked ? null : row.team,
      namesake: row.effect === "again" && row.ticked,
    }));
}
