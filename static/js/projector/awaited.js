/** The last few of a class who have yet to join, so that the teacher need not count heads. */

import { useFetched } from "../lib/api.js";
import { html, useEffect } from "../lib/ui.js";
import { namesOf, t } from "../lib/words.js";

const MOST_NAMED = 6;

/** @param {{view: import("../lib/types.js").Overview}} props */
export function Awaited({ view }) {
  const { data, reload } = useFetched(`/api/rooms/${view.room.code}`);
  useEffect(() => void reload(), [view.players.map(({ id }) => id).join()]);
  /** `sat` is for a heat that a pupil has played elsewhere. @type {{name: string, sat?: boolean, taken: boolean}[]} */
  const listed = data ? data.pupils : [];
  const missing = listed.filter(({ sat, taken }) => !sat && !taken);
  if (!missing.length || missing.length > MOST_NAMED) return null;
  return html`<b class="awaited">${t("Not here yet:")} <bdi>${namesOf(missing)}</bdi></b>`;
}
