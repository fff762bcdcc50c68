/** Preact and htm, which arrive as globals because there is no build step, and a few helpers. */

export const html = htm.bind(preact.h);
export const { useEffect, useLayoutEffect, useMemo, useRef, useState } = preactHooks;

/** What the server put in the page. @type {Record<string, any>} */
export const pageData = JSON.parse(
  String(document.getElementById("data") ? element("data").textContent : "{}"),
);

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {...(string | false | null | undefined | 0)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Object spread is newer than the oldest iPads.
 * @template {object} T
 * @param {T} base
 * @param {Partial<T> | Record<string, any>} changes
 * @returns {T}
 */
export function changed(base, changes) {
  return Object.assign({}, base, changes);
}

/** The list with this item ticked or unticked. @template T @param {T[]} list @param {T} item */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** @param {Event} event */
export function valueOf(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget).value;
}

/**
 * A form handler that does not leave the page.
 * @param {() => void} handle
 */
export function submitting(handle) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    handle();
  };
}

/**
 * Keys pressed anywhere, except those that belong to a field, a focused button or a dialog on top.
 * @param {(key: string) => boolean | void} handle says whether it used the key
 * @param {{current: Element | null}} [within] an element of the dialog that the keys are for
 */
export function useKeys(handle, within) {
  const latest = useRef(handle);
  latest.current = handle;
  useEffect(() => {
    const listen = (/** @type {KeyboardEvent} */ event) => {
      const tag = /** @type {Element} */ (event.target).tagName;
      const dialog = document.querySelector(".dialog");
      const theirs =
        /INPUT|SELECT|TEXTAREA/.test(tag) ||
        (/BUTTON|^A$|SUMMARY/.test(tag) && /^( |Enter)$/.test(event.key));
      const covered = dialog && (event.key === "Escape" || !(within && dialog.contains(within.current)));
      if (theirs || covered || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.repeat ? event.key === " " : latest.current(event.key)) event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, []);
}

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Call again and again while the component is on the page.
 * @param {() => void} act
 * @param {number | null} milliseconds null to stop
 */
export function useInterval(act, milliseconds) {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    if (milliseconds === null) return undefined;
    const timer = setInterval(() => latest.current(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}
