/** The hand's solutions, for the teacher's own phone. They are asked for, since any view may be projected. */

import { useStored } from "../lib/stored.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { MethodList } from "../parts/reveal.js";

/** @import { Hosting, Method } from "../lib/types.js" */

/** @param {Hosting & {deal: number}} props */
function Methods({ view, send, deal }) {
  const [methods, setMethods] = useState(/** @type {Method[] | null} */ (null));
  useEffect(() => void send({ type: "peek", deal }).then((reply) => setMethods(reply.methods || null)), []);
  if (!methods) return null;
  if (!methods.length) return html`<p>${t("This hand has no solution.")}</p>`;
  return html`<${MethodList} methods=${methods} found=${view.at_board.awards.map(({ method }) => method)} />`;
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
