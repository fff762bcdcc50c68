/** Translation, from the same catalogues as the server's. */

export const language = document.documentElement.lang;

/**
 * @param {string} english
 * @param {Record<string, import("./types.js").Words | number>} [values]
 * @returns {string}
 */
export function t(english, values = {}) {
  return (WORDS[english] || english).replace(/\{(\w+)\}/g, (_, name) => say(values[name]));
}

/**
 * Words from a view, which every language shares.
 * @param {import("./types.js").Words | number} words
 * @returns {string}
 */
export function say(words) {
  return typeof words === "object" ? t(words.text, words.values) : String(words);
}

/** @param {{name: string}[]} people */
export function namesOf(people) {
  return people.map((person) => person.name).join(language === "en" ? ", " : "、");
}

/** A score, with a real minus sign. @param {number} score */
export function signed(score) {
  return String(score).replace("-", "−");
}

/** @param {string} moment in ISO form */
export function when(moment) {
  return new Date(moment).toLocaleString(language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
