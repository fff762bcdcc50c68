/** A tablet that has a seat: its top bar, its menu, and whichever screen the game calls for. */

import { announce } from "../lib/announce.js";
import { useRoom } from "../lib/connection.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";
import { signed, t } from "../lib/words.js";
import { useCommentary } from "../parts/commentary.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { LanguageSwitch } from "../parts/language.js";
import { Ring } from "../parts/ring.js";
import { Count, Icon } from "../parts/shapes.js";
import { Badge } from "../parts/team.js";
import { SCREENS } from "./formats.js";
import { JoinForm } from "./join.js";
import { Diary, Finished, Lobby, Notice } from "./screens.js";

/** @param {{link: ReturnType<typeof useRoom>, onShare: () => void}} props */
function Screen({ link, onShare }) {
  const { view, me, gone } = link;
  if (gone === "closed")
    return html`<${Notice} title=${t("This room is closed.")}
      ><a class="button primary" href="/">${t("Join a game")}</a><//
    >`;
  if (gone)
    return html`<${Notice} title=${t("The game is open in another tab.")}
      ><button class="primary" onClick=${() => location.reload()}>${t("Play here")}</button><//
    >`;
  if (me && !me.players.length)
    return html`<${Notice} title=${t("Waiting for the teacher to let you in…")}
      ><p class="big">${me.waiting[0]}</p><//
    >`;
  if (!view || !me) return html`<${Notice} title=${t("Connecting…")} />`;

  const playing = { view, link, pupils: me.players };
  const writer = me.players.find(({ id }) => me.diary && me.diary.includes(id));
  if (writer) return html`<${Diary} ...${playing} writer=${writer} />`;
  if (view.paused) return html`<${Notice} title=${t("Paused")}><p>${t("Look at your teacher.")}</p><//>`;
  if (view.phase === "lobby" && !view.title) return html`<${Lobby} ...${playing} onShare=${onShare} />`;
  if (view.take_home) return html`<${Finished} ...${playing} />`;
  return html`<${SCREENS[view.format]} ...${playing} />`;
}

/** @param {{code: string, tokens: string[], setTokens: (tokens: string[] | null) => void}} props */
export function Seated({ code, tokens, setTokens }) {
  const link = useRoom(code, tokens[0]);
  const { view, me, last } = link;
  const pupils = me ? me.players : [];
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  useCommentary(view);
  useEffect(() => void (last && last.reply.message && announce(last.reply.message)), [last]);
  // The tablet goes on under the next pupil's token, if it has one.
  useEffect(() => void (link.gone === "seat_lost" && setTokens(tokens.slice(1))), [link.gone]);

  const changePupils = async () => {
    const leaving = pupils
      .slice()
      .reverse()
      .map(({ id }) => link.send({ type: "leave", as: id }));
    await Promise.race([Promise.all(leaving), new Promise((resolve) => setTimeout(resolve, 1500))]);
    setTokens(null);
  };
  const joined = (/** @type {string} */ token) => {
    setTokens([...tokens, token]);
    close();
  };

  return html`<div class="tablet">
    <header class="top">
      <div class=${classes("who", pupils.length > 1 && "shared")}>
        ${view && pupils.map((pupil) => html`<${Badge} view=${view} team=${pupil.team} name=${pupil.name} />`)}
      </div>
      ${pupils.length === 1 && html`<${Count} icon="cards" label=${t("Score")} n=${signed(pupils[0].score)} /><${Count} icon="star" label=${t("Stars")} n=${pupils[0].stars} />`}
      ${view && html`<${Ring} clock=${view.clock} />`}
      <button class="quiet" aria-label=${t("Menu")} onClick=${() => setOpen("menu")}>
        <${Icon} name="menu" />
      </button>
    </header>
    ${view && !link.online && !link.gone && html`<p class="offline" role="alert">${t("Offline. Reconnecting…")}</p>`}
    <main><${Screen} link=${link} onShare=${() => setOpen("share")} /></main>
    ${
      open === "menu" &&
      html`<${Dialog} title=${t("Room {code}", { code })} onClose=${close}>
        <div class="stack">
          ${pupils.length > 1 && pupils.map((pupil) => html`<p><bdi>${pupil.name}</bdi> <${Count} icon="cards" label=${t("Score")} n=${signed(pupil.score)} /><${Count} icon="star" label=${t("Stars")} n=${pupil.stars} /></p>`)}
          ${pupils.length < 4 && html`<button onClick=${() => setOpen("share")}>${t("Add a pupil to this tablet")}</button>`}
          <button onClick=${() => setOpen("change")}>${t("Change pupils")}</button>
          <${LanguageSwitch} />
        </div>
      <//>`
    }
    ${open === "share" && html`<${Dialog} title=${t("Add a pupil to this tablet")} onClose=${close}><${JoinForm} code=${code} beside=${tokens[0]} onJoined=${joined} /><//>`}
    ${open === "change" && html`<${Confirm} title=${t("Change pupils")} yes=${t("Change pupils")} onYes=${changePupils} onClose=${close}>${t("Everyone on this tablet leaves, so that others can use it. Scores are kept.")}<//>`}
  </div>`;
}
