/** The big screen. */

import { Hosted } from "../host/hosted.js";
import { useAwake } from "../lib/awake.js";
import { html, pageData } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { FaceDown } from "../parts/card.js";
import { mount } from "../parts/mount.js";
import { Ring } from "../parts/ring.js";
import { roundName } from "../parts/rounds.js";
import { Awaited } from "../projector/awaited.js";
import { Finale, Winners } from "../projector/finale.js";
import { stageOf } from "../projector/formats.js";
import { Lobby } from "../projector/lobby.js";
import { Call } from "../projector/scene.js";
import { MuteButton, useSounds } from "../projector/sounds.js";
import { useAddress } from "../teacher/address.js";
import { FORMATS } from "../teacher/fields.js";

/** @param {import("../lib/types.js").Hosting & {onPupil: (player: number) => void}} props */
function Picture(props) {
  const { view } = props;
  const { phase, progress, tournament } = view;
  const stage = stageOf(view);
  const { origin } = useAddress();
  useSounds(view);
  useAwake(); // There is a picture only while the room is live.

  let scene = html`<${stage.Scene} ...${props} />`;
  if (view.paused && stage.Paused) scene = html`<${stage.Paused} ...${props} />`;
  else if (view.paused)
    scene = html`<div class="in-play">
      <${Call}>${t("Paused")}<//>
      <${FaceDown} />
    </div>`;
  else if (phase === "finished")
    scene = html`<${stage.Ending || Finale} ...${props} Best=${stage.Winners || Winners} />`;
  else if (phase === "lobby" && !view.title) {
    const awaited = view.room.class && !view.settings.no_tablets && html`<${Awaited} view=${view} />`;
    const note = html`${awaited}${stage.lobbyNote && stage.lobbyNote(view)}`;
    scene = html`<${stage.Lobby || Lobby} ...${props} note=${note} />`;
  }

  return html`<header class="banner">
      <span class="logo">Class<b>24</b></span>
      ${
        tournament
          ? html`<b><bdi>${[tournament.name, tournament.group].filter(Boolean).join(" · ")}</bdi></b
              ><span>${roundName(tournament)}</span>`
          : html`<b>${(stage.heading && stage.heading(view)) || FORMATS[view.format].title}</b>`
      }
      ${phase === "lobby" && !view.title && pageData.class_name && html`<bdi class="class-name">${pageData.class_name}</bdi>`}
      ${view.settings.lesson && html`<span>${t("Lesson {n}", { n: view.settings.lesson })}</span>`}
      ${view.deal && !view.deal.play_off && progress && !view.title && html`<span>${t("Hand {hand} of {of}", progress)}</span>`}
      ${!view.mountain && html`<${Ring} clock=${view.shared_clock || null} />`}
      ${view.demo && html`<span class="rehearsal">${t("Rehearsal with simulated pupils")}</span>`}
      ${(phase !== "lobby" || view.title) && origin && !view.room.locked && !view.settings.no_tablets && html`<span class="late">${origin.replace("http://", "")} <b>${view.room.code}</b></span>`}
    </header>
    <main class="stage">${stage.Place && html`<${stage.Place} view=${view} />`}${scene}</main>`;
}

mount(html`<${Hosted} name="projector" Picture=${Picture} inPublic><${MuteButton} /><//>`);
