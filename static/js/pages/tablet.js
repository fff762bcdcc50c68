/** A pupil's page. It keeps a token for each pupil who joined on it, and any that works speaks for them all. */

import { dropOutbox, useRoom } from "../lib/connection.js";
import { useStored } from "../lib/stored.js";
import { html, pageData, useEffect, useInterval, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { JoinForm } from "../tablet/join.js";
import { whyLost } from "../tablet/news.js";
import { Seated } from "../tablet/seated.js";
import { Welcome } from "../tablet/welcome.js";

/** @import { Me } from "../lib/types.js" */

const { code } = pageData;
const NONE = /** @type {string[]} */ ([]);
const MOST_TOKENS = 12;
const RETRY_MS = 3000;
const RETRIES = 200;

/** @param {{token: string, onWorks: () => void}} props */
function TryToken({ token, onWorks }) {
  const { online } = useRoom(code, token);
  useEffect(() => void (online && onWorks()), [online]);
  return null;
}

/** The teacher may undo a removal, and then the old token works again. @param {{tokens: string[], onBack: (token: string) => void}} props */
function AwaitUndo({ tokens, onBack }) {
  const [tries, setTries] = useState(0);
  useInterval(() => setTries(tries + 1), tries < RETRIES ? RETRY_MS : null);
  const token = tokens[tries % tokens.length];
  return tries ? html`<${TryToken} key=${tries} token=${token} onWorks=${() => onBack(token)} />` : null;
}

function Tablet() {
  const [tokens, setTokens] = useStored(`seats:${code}`, NONE);
  const [refused, setRefused] = useState(NONE);
  const [lost, setLost] = useState(/** @type {{name: string, reason: string} | null} */ (null));
  const [leaving, setLeaving] = useState(false);
  const token = tokens.find((each) => !refused.includes(each));

  const startAfresh = (/** @type {string[] | null} */ kept) => {
    setTokens(kept);
    setRefused(NONE);
    setLeaving(false);
  };
  const join = (/** @type {string} */ first) => {
    dropOutbox(code);
    setLost(null);
    startAfresh([first]);
  };
  const comeBack = (/** @type {string} */ working) => {
    setLost(null);
    startAfresh([working, ...tokens.filter((other) => other !== working)]);
  };
  const lose = (/** @type {Me | null} */ me) => {
    const why = (me && me.lost.slice(-1)[0]) || lost || { name: "", reason: "unknown" };
    // A token that was refused before this one worked may be good again by now.
    const spent = [...(me ? NONE : refused), String(token)];
    const mayReturn = !leaving && ["removed", "freed", "unknown"].includes(why.reason);
    setLost(leaving ? null : why);
    if (mayReturn || tokens.some((other) => !spent.includes(other))) setRefused(spent);
    else startAfresh(null);
  };

  if (token)
    return html`<${Seated}
      key=${token}
      ...${{ code, token, leaving, setLeaving }}
      onJoined=${(/** @type {string} */ theirs) => setTokens([token, theirs, ...tokens.filter((other) => other !== token)].slice(0, MOST_TOKENS))}
      onLost=${lose}
    />`;
  return html`<${Welcome}>
    <${Problem} error=${lost && lost.reason !== "left" && whyLost(lost)} />
    <${JoinForm} code=${code} insteadOf=${tokens[0]} onJoined=${join} />
    <p class="join"><a class="button quiet" href="/">${t("Room {code}. Not yours?", { code })}</a></p>
    ${tokens.length > 0 && html`<${AwaitUndo} tokens=${tokens} onBack=${comeBack} />`}
  <//>`;
}

mount(html`<${Tablet} />`);
