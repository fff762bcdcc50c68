/** A tablet that has a seat: its top bar, and whichever screen the game calls for. */

import { useRoom } from "../lib/connection.js";
import { Supported } from "../lib/support.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Animal } from "../parts/animals.js";
import { useCommentary } from "../parts/commentary.js";
import { Dialog } from "../parts/dialog.js";
import { Ring } from "../parts/ring.js";
import { Icon } from "../parts/shapes.js";
import { NameTag } from "../parts/team.js";
import { WhoseTurn, climberOf } from "./climb.js";
import { BackToDiary, Diary, useDiary } from "./diary.js";
import { Finished } from "./ending.js";
import { SCREENS } from "./formats.js";
import { Celebration } from "./gains.js";
import { JoinForm } from "./join.js";
import { Lobby } from "./lobby.js";
import { ChangePupils, Menu, Winnings, hasRoom } from "./menu.js";
import { News } from "./news.js";
import { OwnThings } from "./own.js";
import { Notice, Waiting } from "./screens.js";
import { Peaks } from "./slope.js";
import { Heat, RoundOver } from "./tournament.js";
import { supportFor } from "./turns.js";

/** @import { Me, Pupil } from "../lib/types.js" */

/** @param {{link: ReturnType<typeof useRoom>, diary: ReturnType<typeof useDiary>, setTurn: (pupil: number) => void, onShare: () => void, onOwn: (pupil: Pupil) => void, onLeave: () => void}} props */
function Screen({ link, diary, setTurn, onShare, onOwn, onLeave }) {
  const { view, me, gone } = link;
  const retry = () => location.reload();
  if (gone === "closed")
    return html`<${Notice} title=${t("This room is closed.")}>
      <a class="button primary" href="/">${t("Join a game")}</a>
      <button onClick=${retry}>${t("Try again")}</button>
    <//>`;
  if (gone === "asleep")
    return html`<${Notice} title=${t("This room is not open just now.")}>
      <p>${t("If your teacher opens it again, you will be back in by yourself.")}</p>
      <a class="button primary" href="/">${t("Join a game")}</a>
    <//>`;
  if (gone && gone !== "seat_lost")
    return html`<${Notice} title=${t("The game is open in another tab.")}
      ><button class="primary" onClick=${retry}>${t("Play here")}</button><//
    >`;
  if (me && !me.players.length && me.waiting.length) return html`<${Waiting} me=${me} onLeave=${onLeave} />`;
  if (!view || !me || !me.players.length) return html`<${Notice} title=${t("Connecting…")} />`;

  const playing = { view, link, pupils: me.players, setTurn };
  if (diary.writer) return html`<${Diary} key=${diary.writer.id} ...${playing} writer=${diary.writer} />`;
  if (view.paused) return html`<${Notice} title=${t("Paused")}><p>${t("Look at your teacher.")}</p><//>`;
  if (view.phase === "lobby" && !view.title)
    return html`<${Lobby}
      ...${playing}
      onShare=${hasRoom(me) && !view.tournament && onShare}
      onOwn=${onOwn}
    />`;
  if (view.take_home && view.tournament) return html`<${RoundOver} ...${playing} />`;
  if (view.take_home)
    return html`<${Finished} ...${playing} onOwn=${onOwn}>
      ${diary.skippers.map((pupil) => html`<${BackToDiary} key=${pupil.id} game=${view.game} pupil=${pupil} />`)}
    <//>`;
  if (view.hands_up)
    return html`<${Notice} title=${t("This game is played at the board. Put your hand up!")} />`;
  if (view.tournament && view.tournament.stage === "heat") return html`<${Heat} ...${playing} />`;
  return html`<${SCREENS[view.format]} ...${playing} />`;
}

/**
 * @param {{code: string, token: string, leaving: boolean, setLeaving: (leaving: boolean) => void, onJoined: (token: string) => void, onLost: (me: Me | null) => void}} props
 *   while `leaving`, the token's own seat is given up
 */
export function Seated({ code, token, leaving, setLeaving, onJoined, onLost }) {
  const link = useRoom(code, token);
  const { view, me, gone, send } = link;
  const pupils = me ? me.players : [];
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const diary = useDiary(link, leaving);
  const [turn, setTurn] = useState(0);
  const climbing = view && view.format === "climb";
  const round = view && view.tournament ? view.tournament.stage : undefined;
  const climber = diary.writer ? undefined : climberOf(view, pupils);
  const whose = diary.writer || climber;
  const support = supportFor(pupils, whose ? whose.id : turn);
  const owner = pupils.find(({ id }) => open === `own:${id}`);
  const openOwn = (/** @type {Pupil} */ { id }) => setOpen(`own:${id}`);
  // The cards must not be dealt behind a pupil's things.
  useEffect(() => void (owner && close()), [view && view.phase === "lobby"]);
  useCommentary(view);
  useEffect(() => void (gone === "seat_lost" && onLost(me)), [gone]);
  useEffect(() => {
    if (leaving && me)
      send({ type: "leave" }).then((reply) => !reply.ok && reply.error !== "bad_token" && setLeaving(false));
  }, [leaving, Boolean(me)]);

  const leave = () => setLeaving(true);
  const joined = (/** @type {string} */ theirs) => {
    onJoined(theirs);
    close();
  };

  return html`<${Supported} value=${support}
    ><div class=${classes("tablet", climbing && !round && "on-mountain")} data-round=${round}>
      ${climbing && !round && html`<${Peaks} />`}
      <header class="top">
        ${
          climber && pupils.length > 1
            ? html`<${WhoseTurn} ...${{ view, link, pupils }} pupil=${climber} />`
            : html`<div class=${classes("who", pupils.length > 1 && "shared")}>
                ${view && pupils.map((pupil) => html`<span class="sitter"><${Animal} id=${pupil.own.animal} /><${NameTag} view=${view} team=${pupil.team} name=${pupil.name} /></span>`)}
              </div>`
        }
        ${pupils.length === 1 && html`<${Winnings} view=${view} pupil=${pupils[0]} />`}
        ${view && !support.hide_timer && html`<${Ring} clock=${climbing ? !view.take_home && view.shared_clock : view.clock} />`}
        <button class="quiet" aria-label=${t("Menu")} onClick=${() => setOpen("menu")}>
          <${Icon} name="menu" />
        </button>
      </header>
      <${News} link=${link} />
      <main>
        <${Screen}
          link=${link}
          diary=${diary}
          setTurn=${setTurn}
          onOwn=${openOwn}
          onShare=${() => setOpen("share")}
          onLeave=${leave}
        />
      </main>
      ${view && html`<${Celebration} ...${{ view, pupils, climber }} />`}
      ${open === "menu" && html`<${Menu} link=${link} open=${setOpen} onOwn=${openOwn} />`}
      ${owner && html`<${OwnThings} pupil=${owner} send=${send} onClose=${close} />`}
      ${open === "share" && html`<${Dialog} title=${t("Add a pupil to this tablet")} onClose=${close}><${JoinForm} code=${code} beside=${token} onJoined=${joined} /><//>`}
      ${open === "change" && html`<${ChangePupils} me=${me} send=${send} onAllLeave=${leave} onClose=${close} />`}
    </div><//
  >`;
}
