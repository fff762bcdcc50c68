import { html } from "../lib/ui.js";

/**
 * A sentence with the name in it set apart, so that a browser's translator leaves the name alone.
 * @param {string} sentence
 * @param {string} name
 */
export function withName(sentence, name) {
  const at = name ? sentence.indexOf(name) : -1;
  if (at < 0) return sentence;
  return html`${sentence.slice(0, at)}<bdi>${name}</bdi>${sentence.slice(at + name.length)}`;
}
