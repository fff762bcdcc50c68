/** Translation, from the same catalogues as the server's. */

export const language = document.documentElement.lang;

/** @typedef {import("./types.js").Words | number} Word */
/** @typedef {Record<string, Word | Word[]>} Values */
/** @type {{WORDS: Record<string, string | string[]>, GRAMMAR: {form: (n: number) => number, lists: Record<string, string>}}} */
const sent = /** @type {any} */ (window); // by the server, in the page's script of words

/** @param {string} english @param {number} form @returns {string | undefined} */
function translated(english, form) {
  const found = sent.WORDS[english];
  return (typeof found === "string" ? [found] : found || [])[form];
}

/** @param {string} pattern @param {Values} values @returns {string} */
function fill(pattern, values) {
  return pattern.replace(/\{(\w+)\}/g, (_, name) => say(values[name]));
}

/** @param {string} english @param {Values} [values] */
export function t(english, values = {}) {
  return fill(translated(english, 0) || english, values);
}

/**
 * A sentence whose form depends on the number in its gap `{n}`.
 * @param {string} one @param {string} several @param {Values} values
 */
export function plural(one, several, values) {
  const n = Math.abs(Number(values.n));
  return fill(translated(one, sent.GRAMMAR.form(n)) || (n === 1 ? one : several), values);
}

/**
 * Words from a view, which every language shares.
 * @param {Word | Word[]} words
 * @returns {string}
 */
export function say(words) {
  if (Array.isArray(words)) return listed(words.map(say));
  if (typeof words !== "object") return String(words);
  const several = /** @type {{plural?: string}} */ (words).plural;
  return several ? plural(words.text, several, words.values) : t(words.text, words.values);
}

/** Joined as the language joins a list, by CLDR's patterns: Safari 12 has no Intl.ListFormat. @param {string[]} items */
export function listed(items) {
  const last = items.length - 1;
  const place = (/** @type {number} */ i) =>
    last === 1 ? 2 : i === 1 ? "start" : i === last ? "end" : "middle";
  return last < 0
    ? ""
    : items.reduce((head, item, i) => fill(sent.GRAMMAR.lists[place(i)], { 0: head, 1: item }));
}

/** @param {{name: string}[]} people */
export function namesOf(people) {
  return listed(people.map((person) => person.name));
}

/** In the order of the language's alphabet, with Sam 2 before Sam 10. @template {{id: number, name: string}} T @param {T[]} people */
export function byName(people) {
  return people
    .slice()
    .sort((a, b) => a.name.localeCompare(b.name, language, { numeric: true }) || a.id - b.id);
}

/** As 2:05. @param {number} seconds */
export function onTheClock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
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

/** @param {string} moment in ISO form */
export function day(moment) {
  return new Date(moment).toLocaleDateString(language, { year: "numeric", month: "short", day: "numeric" });
}
