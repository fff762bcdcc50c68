/** Undoing a pupil's removal. Their name is not shown, since it may be why they were removed. */

import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";

/** @import { Hosting } from "../lib/types.js" */

const OFFERED_FOR = 20000;

/** @param {Hosting & {class?: string}} props */
export function UndoRemoval(props) {
  const last = props.view.removed.slice(-1)[0];
  if (!last) return null;
  return html`<button
    key=${last.id}
    class=${props.class}
    onClick=${() => props.send({ type: "restore", player: last.id })}
  >
    ${t("Undo the removal")}
  </button>`;
}

/** Among the controls, for a while after each removal. @param {Hosting} props */
export function JustRemoved({ view, send }) {
  const count = view.removed.length;
  const before = useRef(count);
  const [offered, setOffered] = useState(0);
  useEffect(() => {
    setOffered(count > before.current ? count : 0);
    before.current = count;
    const timer = setTimeout(() => setOffered(0), OFFERED_FOR);
    return () => clearTimeout(timer);
  }, [count]);
  return offered === count ? html`<${UndoRemoval} class="asking" view=${view} send=${send} />` : null;
}
