/** Text as large as its box allows, for names and lists whose length nobody can foresee. */

import { classes, html, useEffect, useLayoutEffect, useRef } from "../lib/ui.js";

/** @import { Markup } from "../lib/types.js" */

const HALVINGS = 6;

/** @param {HTMLElement} box */
function overflows(box) {
  const tooWide = (/** @type {Element} */ part) => part.scrollWidth > part.clientWidth + 1;
  const tooTall = (/** @type {Element} */ part) => part.scrollHeight > part.clientHeight + 1;
  const parts = Array.from(box.querySelectorAll("*")).filter((part) => !part.closest("svg, .unseen"));
  return [box, ...box.querySelectorAll(".fit-cell")].some(tooTall) || [box, ...parts].some(tooWide);
}

/** @param {HTMLElement} box @param {number} least @param {number} most */
function fit(box, least, most) {
  const fits = (/** @type {number} */ size) => {
    box.style.fontSize = `${size}rem`;
    return !overflows(box);
  };
  const search = () => {
    let [low, high] = [least, most];
    if (fits(high)) return true;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (low + high) / 2;
      if (fits(middle)) low = middle;
      else high = middle;
    }
    return fits(low);
  };
  // A word is broken only if the least size cannot hold it whole.
  box.dataset.fitting = "";
  box.style.wordBreak = "";
  if (!search()) {
    box.style.wordBreak = "break-word";
    search();
  }
  delete box.dataset.fitting;
}

/**
 * Its size must come from its surroundings, and what is in it must be sized in `em`.
 * A `.fit-cell` inside it is a smaller box that must hold its own contents too.
 * @param {{tag?: string, id?: string, class?: string, least: number, most: number, label?: string, style?: object, children?: Markup}} props
 *   the sizes are in rem
 */
export function Fit(props) {
  const { tag = "div", least, most, children } = props;
  const box = useRef(/** @type {any} */ (null));
  const fitted = useRef("");
  const refit = () => {
    const { textContent, clientWidth, clientHeight } = box.current;
    const now = [textContent, box.current.querySelectorAll("*").length, clientWidth, clientHeight].join();
    if (now !== fitted.current) fit(box.current, least, most);
    fitted.current = now;
  };
  useLayoutEffect(refit);
  useEffect(() => {
    window.addEventListener("resize", refit);
    return () => window.removeEventListener("resize", refit);
  }, [least, most]);
  return html`<${tag}
    ref=${box}
    id=${props.id}
    class=${classes("fit", props.class)}
    aria-label=${props.label}
    style=${props.style}
    >${children}<//
  >`;
}
