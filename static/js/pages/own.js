/** A pupil's own page. What is open follows the # in the address, and so does a scanned card's secret. */

import { OwnWork, Waiting } from "../learn/assigned.js";
import { useHash } from "../learn/hash.js";
import { Levelled } from "../learn/levelled.js";
import { OwnHome } from "../learn/own-home.js";
import { SignsOut, beginVisit, hasLapsed } from "../learn/own-idle.js";
import { api } from "../lib/api.js";
import { recall, store } from "../lib/stored.js";
import { Supported, comfortsOf } from "../lib/support.js";
import { html, useEffect, useInterval, useRef, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { LanguageSwitch } from "../parts/language.js";
import { mount } from "../parts/mount.js";
import { KeycardKeys } from "../tablet/keycard-keys.js";

/** @import { OpenRoom, OwnPage } from "../learn/own-home.js" */

const LOOK_EVERY = 3000;
const LOOKS_TO_A_RELOAD = 10;
const SECRET = "k=";

const toHome = () => location.replace("#");

/** With the Wi-Fi down it is owed, and is done before the page is next shown. @param {boolean} seat */
function tellSignedOut(seat) {
  store("signing-out", { seat });
  return api("DELETE", "/api/own", { seat }).then(() => store("signing-out", null));
}

/** @param {{error: string, onCode: (typed: object) => Promise<void>}} props */
function SignIn({ error, onCode }) {
  return html`<main class="welcome signing-in">
    <h1 class="logo">Class<b>24</b></h1>
    <div class="panel"><${KeycardKeys} error=${error} onCode=${onCode} /></div>
    <p><a class="button quiet" href="/">${t("No sign-in card")}</a> <${LanguageSwitch} /></p>
  </main>`;
}

function Own() {
  const open = useHash();
  /** Null when nobody is signed in. */
  const [me, setMe] = useState(/** @type {OwnPage | null | undefined} */ (undefined));
  const [room, setRoom] = useState(/** @type {OpenRoom | null} */ (null));
  const [error, setError] = useState("");
  // A reply that was asked for before a sign-in or a sign-out is about somebody else.
  const counts = useRef({ visit: 0, looks: 0, scanning: false }).current;

  const forget = (why = "") => {
    counts.visit += 1;
    setMe(null);
    setRoom(null);
    setError(why);
  };
  const signOut = (/** @type {boolean} */ seat) => {
    if (me) toHome();
    forget();
    store("visit", null);
    tellSignedOut(seat).catch(() => null);
  };
  const look = async (/** @type {boolean} */ whole) => {
    const { visit } = counts;
    try {
      const seen = await api("GET", "/api/own/room");
      const page = whole || !me || me.id !== seen.id ? await api("GET", "/api/own") : null;
      if (visit !== counts.visit) return;
      if (page) setMe(page);
      setRoom(seen.room);
      setError("");
    } catch (/** @type {any} */ failure) {
      if (visit !== counts.visit) return;
      if (failure.code !== "not_signed_in") setError(failure.message);
      else forget();
      if (me && failure.code === "not_signed_in") toHome();
    }
  };
  const signIn = async (/** @type {object} */ shown) => {
    await api("POST", "/api/own", shown);
    counts.visit += 1;
    store("signing-out", null);
    beginVisit();
    await look(true);
  };

  useEffect(() => {
    const owed = recall("signing-out", /** @type {{seat: boolean} | null} */ (null));
    if (open.startsWith(SECRET)) {
      counts.visit += 1;
      setMe(undefined);
      const refused = (/** @type {Error} */ { message }) => (signOut(false), setError(message));
      const scanning = signIn({ secret: open.slice(SECRET.length) }).catch(refused);
      counts.scanning = true;
      scanning.then(() => (counts.scanning = false));
      toHome();
    } else if (counts.scanning || me === null) return;
    else if (owed || hasLapsed()) signOut(Boolean(owed && owed.seat));
    else if (!me || !open) look(true);
  }, [open]);
  useInterval(() => {
    counts.looks += 1;
    if (me !== null && !document.hidden && !counts.scanning)
      look(!open && counts.looks % LOOKS_TO_A_RELOAD === 0);
  }, LOOK_EVERY);

  if (me === undefined) return html`<${Waiting} error=${error} />`;
  if (me === null) return html`<${SignIn} error=${error} onCode=${signIn} />`;
  const code = /^set\/\d+$/.test(open) && open.slice(4);
  const working = Boolean(code) || open === "practise";
  return html`<${Supported} key=${me.id} value=${comfortsOf(me.own)}>
    ${code && html`<${OwnWork} key=${code} code=${code} pupil=${me} onBack=${toHome} />`}
    ${open === "practise" && html`<${Levelled} code=${null} pupil=${me} onBack=${toHome} />`}
    ${!working && html`<${OwnHome} ...${{ me, room, error }} onChanged=${() => look(true)} onSignOut=${() => signOut(true)} />`}
    <${SignsOut}
      name=${me.name}
      animal=${me.own.animal}
      working=${working}
      onGone=${() => signOut(false)}
      onNotMe=${() => signOut(true)}
    />
  <//>`;
}

// The Back button can bring back a page that shows the last pupil.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
mount(html`<${Own} />`);
