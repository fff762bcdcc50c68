/** Signing out by itself. A half-built answer is kept for its pupil, so even then nothing is lost. */

import { api } from "../lib/api.js";
import { recall, store } from "../lib/stored.js";
import { changed, html, useEffect, useInterval, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { StillYou, useTouches } from "./still-you.js";

const MINUTE = 60 * 1000;
const IDLE = 3 * MINUTE;
const THINKING = 10 * MINUTE; // over a hand, perhaps on paper
const TO_ANSWER = MINUTE;
const A_LESSON = 40 * MINUTE;
const SERVER_TOLD_EVERY = 2 * MINUTE; // With the waits above, it must stay under the server's 15.

/** Shared by the browser's tabs, since the sign-in is. */
const times = () => recall("visit", { began: 0, touched: 0, told: 0, patience: IDLE });

export function beginVisit() {
  const now = Date.now();
  store("visit", { began: now, touched: now, told: now, patience: IDLE });
}

/** Until it is signed out: under `TO_ANSWER`, the pupil is asked. */
const timeLeft = () => times().touched + times().patience + TO_ANSWER - Date.now();

/** Left for so long that the page must not even be shown. */
export const hasLapsed = () => times().touched > 0 && timeLeft() <= 0;

/** @param {Partial<ReturnType<typeof times>>} [more] */
function touch(more = {}) {
  const now = Date.now();
  const tell = now - times().told > SERVER_TOLD_EVERY;
  store("visit", changed(changed(times(), { touched: now, told: tell ? now : times().told }), more));
  if (tell) api("POST", "/api/own/stay").catch(() => store("visit", changed(times(), { told: 0 })));
}

/**
 * A tablet that has been busy for a whole lesson may have changed hands too, which is asked between pieces of work.
 * @param {{name: string, animal: string, working: boolean, onGone: () => void, onNotMe: () => void}} props
 */
export function SignsOut({ name, animal, working, onGone, onNotMe }) {
  const [, setNow] = useState(0);
  useInterval(() => (hasLapsed() ? onGone() : setNow(Date.now())), 1000);
  useEffect(() => {
    if (!times().touched) beginVisit();
    else if (timeLeft() > TO_ANSWER) touch({ patience: working ? THINKING : IDLE });
  }, [working]);
  useTouches(() => timeLeft() > TO_ANSWER && touch());

  const idle = timeLeft() <= TO_ANSWER;
  const nextLesson = !working && Date.now() - times().began > A_LESSON;
  if (!times().touched || !(idle || nextLesson)) return null;
  const stay = () => {
    touch({ began: Date.now(), patience: working ? THINKING : IDLE });
    setNow(Date.now());
  };
  // Closing it keeps them in, since coming back takes their sign-in card.
  return html`<${StillYou} name=${name} animal=${animal} onYes=${stay} onNo=${onNotMe} onClose=${stay}>
    ${idle && html`<progress aria-label=${t("Time left")} max=${TO_ANSWER} value=${timeLeft()} />`}
  <//>`;
}
