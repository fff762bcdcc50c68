/** The teacher's first page: open a game, or go back into one. */

import { IconOffer } from "../desk/icon-offer.js";
import { PastGames } from "../desk/past-games.js";
import { api, useFetched, useRequest } from "../lib/api.js";
import { isCover } from "../lib/staff.js";
import { useStored } from "../lib/stored.js";
import { changed, html, useState } from "../lib/ui.js";
import { t, when } from "../lib/words.js";
import { Confirm, Dialog, Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { Trophy } from "../parts/rounds.js";
import { Covering } from "../staff/covering.js";
import { ClassChoice, useChosenClass } from "../teacher/class-choice.js";
import { openRoom, roomPage } from "../teacher/open-game.js";
import { Setup } from "../teacher/setup.js";
import { TabletTest } from "../teacher/tablet-test.js";
import { HeatsWaiting } from "../tournament/waiting.js";

const LATEST_ROOMS = 3;
const LATEST_GAMES = 3;
const ROOMS_A_PAGE = 50;

/** @param {any} room */
const isUnfinished = (room) => room.state === "started" && !room.demo && !room.by;

/** @param {any} room */
const nameOf = ({ code, title, demo, class: name }) =>
  [code, title, demo ? t("Rehearsal with simulated pupils") : name].filter(Boolean).join(" · ");

/** @param {{rooms: any[], onMore: (() => void) | false, onChanged: () => void}} props */
function OpenRooms({ rooms, onMore, onChanged }) {
  const request = useRequest();
  const [closing, setClosing] = useState("");
  const states = /** @type {Record<string, string>} */ ({
    lobby: t("Waiting to start"),
    started: t("In play"),
    finished: t("Finished"),
  });
  const close = () => request.run(() => api("DELETE", `/api/rooms/${closing}`).then(onChanged));
  const line = (/** @type {any} */ room) => {
    const state = [
      states[room.state],
      room.pupils > 0 && t("Pupils: {n}", { n: room.pupils }),
      when(room.used_at),
      room.by,
    ];
    return html`<li key=${room.code}>
      <span>
        <b>${nameOf(room)}</b>
        <small>${state.filter(Boolean).join(" · ")}</small>
        ${room.asleep && html`<small>${t("Asleep: its code works again once you go back in.")}</small>`}
      </span>
      <a class="button ${room.state === "started" ? "primary" : ""}" href=${roomPage(room.code)}
        >${t("Go back in")}</a
      >
      <button class="quiet" onClick=${() => setClosing(room.code)}>${t("Close the room")}</button>
    </li>`;
  };
  const earlier = onMore && html`<button onClick=${onMore}>${t("Show earlier rooms")}</button>`;
  // A game that was stopped to carry on next lesson comes first.
  const unfinished = rooms.filter(isUnfinished);
  // An admin sees the whole school's, which must not crowd out their own.
  const others = rooms.filter((room) => !unfinished.includes(room));
  const latest = [...others.filter((room) => !room.by), ...others.filter((room) => room.by)].slice(
    0,
    LATEST_ROOMS,
  );
  const older = others.filter((room) => !latest.includes(room));
  return html`<section class="panel">
    <h2>${t("Open rooms")}</h2>
    <ul class="rows">
      ${[...unfinished, ...latest].map(line)}
    </ul>
    ${
      older.length === 0
        ? earlier
        : html`<details>
            <summary>${t("…and {n} more", { n: older.length })}</summary>
            <ul class="rows">
              ${older.map(line)}
            </ul>
            ${earlier}
          </details>`
    }
    <${Problem} error=${request.error} />
    ${closing && html`<${Confirm} title=${t("Room {code}", { code: closing })} yes=${t("Close the room")} onYes=${close} onClose=${() => setClosing("")}>${t("Its game ends and its tablets are sent away. The results are kept.")}<//>`}
  </section>`;
}

/**
 * A class's age is kept with the class, and that of pupils with no class list in this browser.
 * @param {{id: number, age: number | null} | undefined} group
 */
function useAge(group) {
  const [unlisted, setUnlisted] = useStored("age", /** @type {number | null} */ (null));
  const [picked, setPicked] = useState(/** @type {Record<number, number>} */ ({}));
  const [error, setError] = useState("");
  if (!group) return { age: unlisted, choose: setUnlisted, error: "" };
  const choose = (/** @type {number} */ age) => {
    setPicked(changed(picked, { [group.id]: age }));
    setError("");
    if (!isCover)
      api("PATCH", `/api/classes/${group.id}`, { age }).catch((failure) => setError(failure.message));
  };
  return { age: picked[group.id] || group.age, choose, error };
}

function Home() {
  const [limit, setLimit] = useState(ROOMS_A_PAGE);
  const { data, error, reload } = useFetched(`/api/rooms?limit=${limit}`);
  const listed = useFetched("/api/classes");
  /** @type {{id: number, name: string, age: number | null, teams: number | string[] | null}[]} */
  const classes = listed.data ? listed.data.classes : [];
  const [chosen, choose] = useChosenClass(classes);
  const group = classes.find(({ id }) => id === chosen);
  const [testing, setTesting] = useState(false);
  const ageing = useAge(group);
  const open = (/** @type {string} */ format, /** @type {object} */ settings) =>
    openRoom({ format, settings, class: chosen });
  const rehearse = (/** @type {string} */ format, /** @type {object} */ settings) =>
    openRoom({ format, settings, demo: true });
  // The list of rooms is below the fold, where a teacher who closed a game by mistake would not look.
  const left = data && data.rooms.find((/** @type {any} */ room) => isUnfinished(room) && !room.asleep);

  return html`<header class="page-head first-head">
      <h1>${t("What shall we play?")}</h1>
      <p>
        <button onClick=${() => setTesting(true)}>${t("Test a tablet")}</button>
        ${!isCover && html`<a class="button" href="/teacher/tournaments"><${Trophy} />${t("Tournaments")}</a>`}
      </p>
    </header>
    ${left && html`<p class="panel left-in-play"><b>${nameOf(left)}</b><a class="button primary" href=${roomPage(left.code)}>${t("Back to the game")}</a></p>`}
    ${isCover && html`<${Covering} />`}
    <${HeatsWaiting} />
    <section class="panel">
      <${Setup}
        action=${t("Open the room")}
        onChosen=${open}
        onRehearse=${rehearse}
        teams=${(group && group.teams) || undefined}
        age=${ageing.age}
        onAge=${ageing.choose}
      >
        ${classes.length > 0 && html`<${ClassChoice} classes=${classes} value=${chosen} onChoose=${choose} />`}
      <//>
    </section>
    <${Problem} error=${error || listed.error || ageing.error} />
    ${data && data.rooms.length > 0 && html`<${OpenRooms} rooms=${data.rooms} onMore=${data.more && (() => setLimit(limit + ROOMS_A_PAGE))} onChanged=${reload} />`}
    <${IconOffer} />
    ${testing && html`<${Dialog} wide title=${t("Test a tablet")} onClose=${() => setTesting(false)}><${TabletTest} /><//>`}
    ${!isCover && html`<${PastGames} most=${LATEST_GAMES} />`}
    ${!isCover && !classes.length && html`<p class="buttons"><a class="button" href="/teacher/classes">${t("Add a class")}</a></p>`}`;
}

mount(html`<${Home} />`);
