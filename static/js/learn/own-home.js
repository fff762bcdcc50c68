/** What a pupil's card opens: big pictures, and few words. */

import { api, useRequest } from "../lib/api.js";
import { dropOutbox } from "../lib/connection.js";
import { dayName } from "../lib/days.js";
import { recall, store } from "../lib/stored.js";
import { classes, html, useState } from "../lib/ui.js";
import { listed, t } from "../lib/words.js";
import { Aloud } from "../parts/aloud.js";
import { Animal, Back, StrategyBadge } from "../parts/animals.js";
import { Dialog, Problem } from "../parts/dialog.js";
import { Count, Icon } from "../parts/shapes.js";
import { takeSeat } from "../tablet/keycard-seat.js";
import { Level, OwnThings, badgeNames } from "../tablet/own.js";

/** @typedef {{code: string, title: string, due: string | null, tasks: number, done: number, finished: boolean}} SetWork */
/** @typedef {{id: number, name: string, own: import("../lib/types.js").Pupil["own"], today: string, work: SetWork[]}} OwnPage */
/** @typedef {{code: string, locked: boolean}} OpenRoom */

const MOST_TOKENS = 12;

/** @param {{room: OpenRoom}} props */
function JoinRoom({ room: { code, locked } }) {
  const request = useRequest();
  const [partners, setPartners] = useState(/** @type {string[] | undefined} */ (undefined));
  const join = (/** @type {boolean | null} */ share) =>
    request.run(async () => {
      const held = recall(`seats:${code}`, /** @type {string[]} */ ([]));
      setPartners(undefined);
      const reply = await takeSeat(code, { held, share });
      if (reply.partners) return setPartners(reply.partners);
      if (reply.token && !share) dropOutbox(code);
      if (reply.token) store(`seats:${code}`, [reply.token, ...(share ? held : [])].slice(0, MOST_TOKENS));
      return location.assign(`/join/${code}`);
    });
  return html`<button class="own-tile primary to-room" onClick=${() => join(null)}>
      <${Icon} name=${locked ? "lock" : "people"} /><b>${t("Join my class’s game")}</b
      ><${Icon} name="onward" />
    </button>
    <${Problem} error=${request.error} />
    ${
      partners &&
      html`<${Dialog} title=${t("Who is on this tablet?")} onClose=${() => setPartners(undefined)}>
        <div class="stack">
          <button class="primary" onClick=${() => join(true)}>
            <${Icon} name="people" /><${Icon} name="people" />
            ${t("{names} and me", { names: listed(partners) })}
          </button>
          <button onClick=${() => join(false)}><${Icon} name="people" /> ${t("Just me")}</button>
        </div>
      <//>`
    }`;
}

/** @param {{work: SetWork, today: string}} props */
function WorkTile({ work: { code, title, due, tasks, done, finished }, today }) {
  const when =
    due && (due < today ? t("You can still do it") : t("Due: {day}", { day: dayName(due, today) }));
  return html`<a class=${classes("button own-tile set-work", finished && "finished")} href="#set/${code}">
    <${Icon} name=${finished ? "tick" : "flag"} />
    <span>
      <b>${due ? t("Homework") : t("Practice")}</b> <small>${title}</small>
      <span class="trail" aria-hidden="true"
        >${Array.from({ length: tasks }, (_, at) => html`<i class=${classes(at < done && "done")} />`)}</span
      >
      <small
        >${[t("{n} of {of}", { n: done, of: tasks }), finished ? t("Done") : when].filter(Boolean).join(" · ")}</small
      >
    </span>
  </a>`;
}

/** @param {{me: OwnPage, room: OpenRoom | null, error: string, onChanged: () => void, onSignOut: () => void}} props */
export function OwnHome({ me, room, error, onChanged, onSignOut }) {
  const [choosing, setChoosing] = useState(false);
  const { own, name } = me;
  const names = badgeNames();
  const choose = (/** @type {any} */ { animal, card_back }) =>
    api("PATCH", "/api/own", { animal, card_back }).then(onChanged, onChanged);
  const toDo = me.work.filter(({ finished }) => !finished);
  const tile = (/** @type {SetWork} */ work) =>
    html`<${WorkTile} key=${work.code} work=${work} today=${me.today} />`;
  return html`<main class="own-page">
    <header>
      <span class="logo">Class<b>24</b></span>
      <button class="danger" onClick=${onSignOut}><${Icon} name="cross" /> ${t("Sign out")}</button>
    </header>
    <section class="own-camp">
      <button class="own-portrait" aria-label=${t("My things")} onClick=${() => setChoosing(true)}>
        <${Animal} id=${own.animal} />
      </button>
      <h1><bdi>${name}</bdi><${Aloud} text=${room ? t("Join my class’s game") : name} /></h1>
      <p class="own-standing">
        <${Level} level=${own.level} /><${Count} icon="star" label=${t("Stars")} n=${own.stars} />
      </p>
      <button class="own-badges" onClick=${() => setChoosing(true)}>
        <span class="unseen">${t("Badges")}</span>
        ${Object.keys(names).map((badge) => html`<${StrategyBadge} id=${badge} earned=${own.badges.includes(badge)} label=${own.badges.includes(badge) ? names[badge] : ""} />`)}
      </button>
    </section>
    <div class="own-tiles">
      <${Problem} error=${error} />
      ${room && html`<${JoinRoom} key=${room.code} room=${room} />`} ${toDo.map(tile)}
      <a class=${classes("button own-tile", !toDo.length && "inviting")} href="#practise"
        ><${Back} id=${own.card_back} /><b>${t("Practise at my level")}</b></a
      >
      ${me.work.filter(({ finished }) => finished).map(tile)}
    </div>
    ${choosing && html`<${OwnThings} pupil=${me} send=${choose} onClose=${() => setChoosing(false)} />`}
  </main>`;
}
