/** Keeping the screen on, and with it the laptop. Browsers offer this only on 127.0.0.1 and over HTTPS. */

import { useEffect } from "./ui.js";

/** A browser takes the lock back from a hidden page, and Safari gives it only after a click or a key. */
const CHANCES = ["visibilitychange", "click", "keydown"];

/** For as long as the component is on the page. */
export function useAwake() {
  useEffect(() => {
    // eslint-disable-next-line no-restricted-properties -- The laptop has it, though tablets do not.
    const { wakeLock } = navigator;
    if (!wakeLock) return undefined;
    /** Each request waits for the last, so there is never more than one lock. @type {Promise<WakeLockSentinel | null>} */
    let held = Promise.resolve(null);
    const take = () => {
      held = held
        .then((lock) => ((lock && !lock.released) || document.hidden ? lock : wakeLock.request("screen")))
        .catch(() => null); // A battery saver may refuse.
    };
    take();
    CHANCES.forEach((name) => window.addEventListener(name, take, true));
    return () => {
      CHANCES.forEach((name) => window.removeEventListener(name, take, true));
      held.then((lock) => lock && lock.release());
    };
  }, []);
}
