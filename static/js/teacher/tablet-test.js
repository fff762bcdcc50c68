/** Test a tablet: a code to scan, a tick for each thing that works, and what to try if nothing does. */

import { api } from "../lib/api.js";
import { classes, html, useEffect, useInterval, useState } from "../lib/ui.js";
import { listed, plural, t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";
import { Address, QrCode, useAddress } from "./address.js";
import { HelpLink } from "./help.js";
import { causesFor } from "./tablet-causes.js";

/** @typedef {{kind: string | null, socket: "websocket" | "polling" | null}} Device */

const LOOK_EVERY = 1000;
const WORRY_AFTER = 30000;
const UNTRIED = { code: "", devices: /** @type {Device[]} */ ([]), opened_here: false };

/** A restart of the server loses the test, so another is begun. */
function useTest() {
  const [test, setTest] = useState(UNTRIED);
  const [{ error, busy }, setAsking] = useState({ error: "", busy: false });
  const begin = () =>
    api("POST", "/api/tablet-tests").then(({ code }) => setTest(Object.assign({}, UNTRIED, { code })));
  const look = () =>
    api("GET", `/api/tablet-tests/${test.code}`).then(
      (seen) => setTest(Object.assign({ code: test.code }, seen)),
      (failure) => (failure.code === "no_such_test" ? begin() : Promise.reject(failure)),
    );
  const ask = () => {
    setAsking({ error, busy: true });
    (test.code ? look() : begin()).then(
      () => setAsking({ error: "", busy: false }),
      (failure) => setAsking({ error: failure.message, busy: false }),
    );
  };
  useEffect(ask, []);
  useInterval(ask, busy ? null : LOOK_EVERY);
  return { test, error };
}

/** @param {{done: boolean, children: string}} props */
function Tick({ done, children }) {
  return html`<li class=${classes(done && "done")}>
    <span class="box">${done && html`<${Icon} name="tick" />`}</span>
    <span>${children}<span class="unseen">: ${done ? t("Done") : t("Still waiting")}</span></span>
  </li>`;
}

/** @param {{causes: import("./tablet-causes.js").Cause[]}} props */
function Walk({ causes }) {
  const [step, setStep] = useState(0);
  const at = Math.min(step, causes.length - 1);
  return html`<section class="cause stack">
    <div class="stack" aria-live="polite">
      <h3><small>${at + 1} / ${causes.length}</small> ${causes[at].ask}</h3>
      ${causes[at].steps.map((each) => html`<p>${each}</p>`)}
    </div>
    <p class="buttons">
      ${at < causes.length - 1 && html`<button class="primary" onClick=${() => setStep(at + 1)}>${t("Still no tick")}</button>`}
      ${at > 0 && html`<button onClick=${() => setStep(at - 1)}>${t("Back")}</button>`}
    </p>
  </section>`;
}

/** @param {{working: Device[]}} props */
function Success({ working }) {
  const kinds = Array.from(new Set(working.map(({ kind }) => kind || ""))).filter(Boolean);
  return html`<div class="works stack" role="status">
    <h3>
      ${plural("It works! {n} device is ready to play.", "It works! {n} devices are ready to play.", { n: working.length })}
      ${kinds.length > 0 && html` <small>${listed(kinds)}</small>`}
    </h3>
    ${working.some(({ socket }) => socket === "polling") && html`<p>${t("This network blocks WebSockets, so it uses a slower way, called long polling. Every game still works.")}</p>`}
  </div>`;
}

export function TabletTest() {
  const address = useAddress();
  const { test, error } = useTest();
  const [worried, setWorried] = useState(false);
  const loaded = test.devices.length > 0;
  useEffect(() => {
    setWorried(false);
    const timer = setTimeout(() => setWorried(true), WORRY_AFTER);
    return () => clearTimeout(timer);
  }, [loaded]);

  const { origin, origins, reachable } = address;
  const working = test.devices.filter(({ socket }) => socket);
  let advice = html`<p class="buttons">
    <button onClick=${() => setWorried(true)}>${t("It does not work")}</button>
  </p>`;
  if (working.length) advice = html`<${Success} working=${working} />`;
  else if (!reachable)
    advice = html`<${Problem}
      error=${t("It is not on a network. Connect it to the same Wi-Fi as the tablets.")}
    />`;
  else if (worried && origin)
    advice = html`<${Walk} key=${loaded} causes=${causesFor({ origin, origins }, loaded)} />`;

  return html`<div class="tablet-test">
    <div class="scan">
      ${
        origin &&
        test.code &&
        html`<${QrCode} url="${origin}/test/${test.code}" />
          <${Address} address=${address} path="/test/${test.code}" />`
      }
    </div>
    <div class="stack">
      <p>
        ${reachable ? t("Scan the code with one of the pupils’ tablets, or type the address on it.") : html`<b>${t("Tablets cannot reach this laptop")}</b>`}
      </p>
      <ul class="ticks-so-far">
        <${Tick} done=${loaded}>${t("A tablet loaded the page")}<//>
        <${Tick} done=${working.length > 0}>${t("It is connected, and can play")}<//>
      </ul>
      ${test.opened_here && !working.length && html`<p role="status"><b>${t("That was this computer, which proves nothing. Use a tablet or a phone.")}</b></p>`}
      ${advice}
      <${Problem} error=${error} />
      <p><${HelpLink} place="when-tablets-cannot-join" /></p>
    </div>
  </div>`;
}
