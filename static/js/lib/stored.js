/** Values that outlive a reload, and that every component and tab sees change. */

import { useEffect, useState } from "./ui.js";

/** Stands in where the browser refuses storage. @type {Record<string, string | null>} */
const memory = {};
/** @type {Set<() => void>} */
const watchers = new Set();
const tell = () => watchers.forEach((watcher) => watcher());
window.addEventListener("storage", tell);

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  let text = memory[key];
  try {
    text = text || localStorage.getItem(`class24:${key}`);
  } catch (_refused) {
    // Memory serves.
  }
  return text ? JSON.parse(text) : otherwise;
}

/** @param {string} key @param {unknown} value null to forget it */
export function store(key, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(`class24:${key}`);
    else localStorage.setItem(`class24:${key}`, text);
    memory[key] = null;
  } catch (_refused) {
    memory[key] = text;
  }
  tell();
}

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {[T, (value: T | null) => void]}
 */
export function useStored(key, otherwise) {
  const [, setVersion] = useState(0);
  useEffect(() => {
    const watcher = () => setVersion((version) => version + 1);
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, []);
  return [recall(key, otherwise), (value) => store(key, value)];
}
