/** Opening a game that is already chosen, such as a lesson's. */

import { api, leaveFor, useRequest } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Dialog, Problem } from "../parts/dialog.js";

/** @typedef {{format: string, settings: Record<string, any>, class?: number | null, demo?: boolean}} Game */

const SAME_LESSON = 90 * 60 * 1000;

/** A phone is no projector, so it gets the remote. @param {string} code */
export function roomPage(code) {
  const phone = matchMedia("(max-width: 600px), (max-height: 480px)").matches;
  return `/rooms/${code}/${phone ? "remote" : "projector"}`;
}

/** @param {Game} game */
export async function openRoom(game) {
  const { code } = await api("POST", "/api/rooms", game);
  await leaveFor(roomPage(code));
}

/**
 * One click opens a room. If pupils are still in one from this lesson, they can go on without joining again.
 * @param {{game: Game, label: string, plain?: boolean}} props
 */
export function OpenGame({ game, label, plain }) {
  const request = useRequest();
  const [room, setRoom] = useState(/** @type {any} */ (null));
  const roomInUse = async () =>
    (await api("GET", "/api/rooms")).rooms.find(
      (/** @type {any} */ { pupils, demo, class_id, used_at, by }) =>
        pupils > 0 &&
        !demo &&
        (game.class ? game.class === class_id : !by) &&
        Date.now() - Date.parse(used_at) < SAME_LESSON,
    );
  const begin = async () => {
    const inUse = !game.settings.no_tablets && (await roomInUse());
    return inUse ? setRoom(inUse) : openRoom(game);
  };
  const goOn = async () => {
    // A game may have started since the dialog opened, and must not end with no warning.
    const now = await roomInUse();
    if (now && now.code === room.code && now.state === "started" && room.state !== "started")
      return setRoom(now);
    await api("POST", `/api/rooms/${room.code}/games`, { format: game.format, settings: game.settings });
    await leaveFor(roomPage(room.code));
  };
  return html`<button
      class=${!plain && "primary"}
      disabled=${request.busy}
      onClick=${() => request.run(begin)}
    >
      ${label}
    </button>
    ${!room && html`<${Problem} error=${request.error} />`}
    ${
      room &&
      html`<${Dialog} title=${label} onClose=${() => setRoom(null)}>
        <div class="stack">
          <button
            class="primary"
            data-onward=${room.state !== "started" || undefined}
            onClick=${() => request.run(goOn)}
          >
            ${t("With the pupils in room {code}", { code: room.code })}${room.class && html` · <bdi>${room.class}</bdi>`}
          </button>
          ${room.state === "started" && html`<p>${t("That ends the game they are playing. Its scores are kept.")}</p>`}
          <button
            data-onward=${room.state === "started" || undefined}
            onClick=${() => request.run(() => openRoom(game))}
          >
            ${t("In a new room")}
          </button>
          <${Problem} error=${request.error} />
        </div>
      <//>`
    }`;
}
