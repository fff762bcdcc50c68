/** Short sounds, made on the spot. */

import { recall, useStored } from "../lib/stored.js";
import { html, useEffect, useRef } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Icon } from "../parts/shapes.js";

/** Each tune is notes in hertz and the seconds that each lasts. @type {Record<string, [number[], number]>} */
const TUNES = {
  join: [[660, 880], 0.06],
  deal: [[330, 392, 440, 523], 0.08],
  solved: [[988], 0.12],
  win: [[523, 659, 784, 1047], 0.11],
  miss: [[294, 220], 0.2],
  go: [[880, 1175], 0.15],
  floor: [[740, 740], 0.09],
  tick: [[1200], 0.04],
  camp: [[392, 523, 659, 784, 784], 0.1],
  summit: [[523, 659, 784, 1047, 784, 1047, 1319, 1568], 0.13],
  record: [[784, 880, 1047, 1175, 1319, 1568, 2093], 0.07],
  minute: [[659, 523, 659, 523], 0.2],
  step: [[523, 784], 0.05],
  entrance: [[196, 196, 196, 262, 392, 523, 784], 0.1],
  play_off: [[587, 440, 587, 440, 587, 880], 0.16],
  drum_roll: [Array.from({ length: 24 }, (_, beat) => 98 + 2 * beat), 0.05],
  champion: [[523, 523, 523, 784, 784, 659, 784, 1047, 988, 1047, 1319, 1568, 2093], 0.15],
  fanfare: [[523, 523, 659, 784, 659, 784, 1047], 0.16],
};

/** @type {AudioContext | undefined} */
let audio;

/** The context, if it can be heard now. */
function awaken() {
  /** Safari before 14.1 has only the `webkit` name. @type {typeof AudioContext | undefined} */
  const Context = window.AudioContext || /** @type {any} */ (window).webkitAudioContext;
  if (recall("muted", false) || !Context) return null;
  audio = audio || new Context();
  if (audio.state === "running") return audio;
  audio.resume();
  return null;
}

/** @param {string} name @param {number} [pitch] multiplies every note */
export function sound(name, pitch = 1) {
  const context = awaken();
  // Browsers stay silent until the page is first touched; sounds must not pile up meanwhile.
  if (!context) return;
  const [notes, length] = TUNES[name];
  notes.forEach((hertz, index) => {
    const start = context.currentTime + index * length;
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    tone.type = "triangle";
    tone.frequency.value = hertz * pitch;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length * 1.8);
    tone.connect(volume);
    volume.connect(context.destination);
    tone.start(start);
    tone.stop(start + length * 2);
  });
}

/** @param {import("../lib/types.js").Overview} view */
export function useSounds(view) {
  // Safari lets sound begin only within a click or a key, and ours come with the server's views.
  useEffect(() => {
    const touches = ["click", "keyup"];
    touches.forEach((name) => window.addEventListener(name, awaken));
    return () => touches.forEach((name) => window.removeEventListener(name, awaken));
  }, []);
  const last = useRef(view);
  useEffect(() => {
    const before = last.current;
    last.current = view;
    if (view.phase !== before.phase || (view.deal && before.deal && view.deal.id !== before.deal.id)) {
      const reveal = view.reveal && (view.reveal.winner || view.reveal.points) ? "win" : "miss";
      sound(
        /** @type {Record<string, string>} */ ({
          reveal,
          finished: "fanfare",
          buzzing: "go",
          answering: "floor",
        })[view.phase] || "deal",
      );
    } else if (view.solvers > before.solvers) sound("solved");
    else if (view.players.length > before.players.length) sound("join");
  }, [view]);
}

export function MuteButton() {
  const [muted, setMuted] = useStored("muted", false);
  return html`<button aria-label=${t("Mute")} aria-pressed=${muted} onClick=${() => setMuted(!muted)}>
    <${Icon} name=${muted ? "muted" : "sound"} />
  </button>`;
}
