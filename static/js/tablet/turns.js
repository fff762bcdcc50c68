/** Whose support a tablet follows. */

import { comfortsOf } from "../lib/support.js";
import { useLayoutEffect } from "../lib/ui.js";

/** @import { Comforts } from "../lib/support.js" */
/** @import { Pupil } from "../lib/types.js" */

/**
 * Between turns a shared tablet gives whatever any of its pupils needs, which singles nobody out.
 * @param {Pupil[]} pupils
 * @param {number} turn a pupil's id, or 0
 * @returns {Comforts}
 */
export function supportFor(pupils, turn) {
  const pupil = pupils.length === 1 ? pupils[0] : pupils.find(({ id }) => id === turn);
  if (pupil) return comfortsOf(pupil.own);
  return {
    hide_timer: pupils.some(({ own }) => own.support.hide_timer),
    plain_numerals: pupils.some(({ own }) => own.support.plain_numerals),
    read_aloud: pupils.some(({ own }) => own.support.read_aloud),
  };
}

/** @param {(pupil: number) => void} setTurn @param {Pupil | undefined} pupil has the tablet while this component is shown */
export function useTurn(setTurn, pupil) {
  const id = pupil ? pupil.id : 0;
  useLayoutEffect(() => {
    setTurn(id);
    return () => setTurn(0);
  }, [id]);
}
