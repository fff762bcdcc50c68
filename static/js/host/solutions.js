/** The hand's solutions, for the teacher's own phone. They are asked for, since any view may be projected. */

import { useStored } from "../lib/stored.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { MethodList } from "../parts/reveal.js";

/** @import { Hosting, Method } from "../lib/types.js" */

/** @param {Hosting & {deal: number}} props */
function Methods({ view, send, deal }) {
  const [methods, setMethods] = useState(/** @type {Method[] | null} */ (null));
  useEffect(() => void send({ type: "peek", deal }).then((reply) => setMethods(reply.methods || null)), []);
  // On a small phone they are below the fold.
  const box = useRef(/** @type {Element | null} */ (null));
  useEffect(() => void (box.current && box.current.scrollIntoView({ block: "nearest" })), [methods]);
  if (!methods) return null;
  const found = view.at_board.awards.map(({ method }) => method);
  return html`<div ref=${box}>
    ${methods.length ? html`<${MethodList} methods=${methods} found=${found} />` : t("This hand has no solution.")}
  </div>`;
}

/** @param {Hosting & {deal: number}} props */
export function Solutions(props) {
  const [shown, setShown] = useStored("solutions", false);
  return html`<section class="stack">
    <button aria-expanded=${shown} onClick=${() => setShown(!shown)}>
      ${shown ? t("Hide the solutions") : t("Show me the solutions")}
    </button>
    ${shown && html`<${Methods} key=${props.deal} ...${props} />`}
  </section>`;
}
