/** Reading aloud. Only a voice on the device will do: any other would send a child's name out of the school. */

import { useEffect, useState } from "./ui.js";
import { language, t } from "./words.js";

const speech = window.speechSynthesis;
/** Voices are tagged by region, and pages by script. @type {Record<string, string>} */
const REGIONS = { "zh-Hans": "zh-CN", "zh-Hant": "zh-TW" };

function findVoice() {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ { lang }) => lang.replace("_", "-");
  const voices = (speech ? speech.getVoices() : []).filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language.split("-")[0],
  );
  const tagged = (/** @type {string} */ tag) => voices.find((voice) => tagOf(voice) === tag);
  return tagged(REGIONS[language] || language) || tagged(navigator.language) || voices[0];
}

/** Voices skip a sign or misread it. @param {string} text */
function inWords(text) {
  const names = /** @type {Record<string, string>} */ ({
    "+": t("plus"),
    "−": t("minus"),
    "×": t("times"),
    "÷": t("divided by"),
    "=": t("equals"),
  });
  return text
    .replace(/−(\d+)/g, (_, n) => t("negative {n}", { n }))
    .replace(/ ?([+−×÷=]) ?/g, (_, sign) => ` ${names[sign]} `);
}

/** In place of whatever is being said. @param {string} text */
export function speak(text) {
  const voice = findVoice();
  if (!voice) return;
  speech.cancel();
  speech.speak(
    Object.assign(new SpeechSynthesisUtterance(inWords(text)), { voice, lang: voice.lang, rate: 0.9 }),
  );
}

/** Whether there is a voice. Browsers list theirs late. @param {boolean} wanted */
function useVoice(wanted) {
  const [, setListed] = useState(0);
  useEffect(() => {
    // Safari lists them at once, and before 16 has no such event.
    if (!wanted || !speech || !speech.addEventListener) return undefined;
    const listed = () => setListed((times) => times + 1);
    speech.addEventListener("voiceschanged", listed);
    return () => speech.removeEventListener("voiceschanged", listed);
  }, [wanted]);
  return wanted && Boolean(findVoice());
}

/**
 * Says the text whenever it changes, if there is a voice.
 * @param {string} text
 * @param {boolean} wanted
 * @param {unknown} [occasion] a new one has the same text said again
 */
export function useSpoken(text, wanted, occasion) {
  const able = useVoice(wanted);
  useEffect(() => void (able && text && speak(text)), [able, text, occasion]);
  useEffect(() => (able ? () => speech.cancel() : undefined), [able]);
  return able;
}

// An iPad stays silent until a page has first spoken in answer to a tap.
document.addEventListener("click", () => speech && !speech.speaking && speak(""), {
  once: true,
  capture: true,
});
