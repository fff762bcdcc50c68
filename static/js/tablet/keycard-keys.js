/** Typing the code of a pupil's card, on keys that have only its characters. */

import { randomId, useRequest } from "../lib/api.js";
import { recall, store } from "../lib/stored.js";
import { classes, html, useKeys, useRef, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";

const ALPHABET = "23456789CFHJKMNPRTWX".split("");
const LENGTH = 8;

/** Wrong codes count against this before they count against the school's address. */
function tabletName() {
  if (!recall("tablet", "")) store("tablet", randomId());
  return recall("tablet", "");
}

/** @param {{onCode: (typed: {code: string, tablet: string}) => Promise<any>, error?: string}} props */
export function KeycardKeys({ onCode, error }) {
  const [shown, show] = useState("");
  const code = useRef(""); // Keys can come faster than the page is drawn.
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const request = useRequest();
  const send = () => request.run(() => onCode({ code: code.current, tablet: tabletName() }));
  const set = (/** @type {string} */ typed) => {
    if (request.busy || typed.length > LENGTH) return;
    show((code.current = typed));
    if (typed.length === LENGTH) send();
  };
  const add = (/** @type {string} */ key) => set(code.current + key);
  const back = () => set(code.current.slice(0, -1));
  useKeys(
    (key) => (key === "Backspace" ? back() : ALPHABET.includes(key.toUpperCase()) && add(key.toUpperCase())),
    box,
  );
  // It takes the heading's place, so that no key moves under a finger.
  const problem = shown ? shown.length === LENGTH && request.error : error;
  return html`<div class="keycard-keys" ref=${box}>
    <div class="code-prompt">
      ${problem ? html`<${Problem} error=${problem} />` : html`<h2>${t("Type your sign-in code")}</h2>`}
    </div>
    <p class="typed-code" role="status" translate=${false}>
      ${Array.from({ length: LENGTH }, (_, at) => html`<b class=${classes(at === shown.length && "next")}>${shown[at]}</b>`)}
    </p>
    <div class="code-keys" translate=${false}>
      ${ALPHABET.map((key) => html`<button class=${classes(key > "9" && "letter")} data-quick onClick=${() => add(key)}>${key}</button>`)}
      <button class="wide" data-quick aria-label=${t("Undo")} onClick=${back}><${Icon} name="undo" /></button>
      <button class="wide" aria-label=${t("Start again")} onClick=${() => set("")}>
        <${Icon} name="bin" />
      </button>
    </div>
  </div>`;
}
