import { useCountdown } from "../lib/time.js";
import { classes, html, useEffect } from "../lib/ui.js";
import { onTheClock, t } from "../lib/words.js";

const ROUND = 2 * Math.PI * 42;
const HURRY = 5;

/**
 * The countdown. `onHurry` is called on each of the last seconds.
 * @param {{clock: import("../lib/types.js").Clock | null, onHurry?: () => void}} props
 */
export function Ring({ clock, onHurry }) {
  const left = useCountdown(clock && clock.ends);
  const whole = Math.ceil(left);
  useEffect(() => void (onHurry && whole > 0 && whole <= HURRY && onHurry()), [whole]);
  if (!clock) return null;
  const shown = whole > 99 ? onTheClock(whole) : whole;
  return html`<svg
    class=${classes("ring", whole <= HURRY && "hurry", whole > 99 && "long")}
    viewBox="0 0 100 100"
    role="timer"
    aria-label=${t("Seconds left: {n}", { n: whole })}
  >
    <circle class="track" cx="50" cy="50" r="42" />
    <circle
      class="left"
      cx="50"
      cy="50"
      r="42"
      stroke-dasharray=${ROUND}
      stroke-dashoffset=${ROUND * (1 - Math.min(1, left / (clock.seconds || 1)))}
      transform="rotate(-90 50 50)"
    />
    <text x="50" y="50" dy="0.35em">${shown}</text>
  </svg>`;
}
