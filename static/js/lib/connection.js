/**
 * The socket to a room, which comes back by itself.
 * A pupil's work is resent under its id until it is answered. Any other command is for now or never.
 */

import { randomId } from "./api.js";
import { recall, store } from "./stored.js";
import { holdGameTime, setGameTime } from "./time.js";
import { changed, useEffect, useRef, useState } from "./ui.js";
import { language, t } from "./words.js";

/** @import { Command, Me, Overview, Reply, Send } from "./types.js" */

/**
 * @typedef {object} Link
 * @property {Overview | null} view a pupil's lacks the teacher's part
 * @property {Me | null} me
 * @property {boolean} online
 * @property {string | null} gone why this page has no place in the room
 * @property {Command[]} unanswered
 * @property {boolean} delayed a pupil's work has waited long enough for them to wonder
 * @property {{command: Command, reply: Reply} | null} last
 * @property {any[]} needs who needs the teacher, on a page that asked
 */

const ACKNOWLEDGED_WITHIN = 8000;
const RETRY = 2000;
const WONDER_AFTER = 2000;
const KNOCK_EVERY = 5000;
const REFUSALS = /** @type {Record<string, string>} */ ({
  bad_token: "seat_lost",
  no_such_room: "closed",
  not_signed_in: "signed_out",
});

/** Each names its hand or its game, so it can do no harm by coming late. */
const WORK = ["answer", "no_solution", "suggest", "write_diary"];

const outboxOf = (/** @type {string} */ code) => `outbox:${code}`;

/** For when other pupils take the tablet. @param {string} code */
export function dropOutbox(code) {
  store(outboxOf(code), null);
}

/**
 * @param {string} code
 * @param {string | undefined} token none for the teacher, whose cookie serves
 * @param {(changes: Partial<Link>) => void} update
 * @param {boolean} wantsNeeds
 */
function connect(code, token, update, wantsNeeds) {
  const outbox = outboxOf(code);
  const isWork = (/** @type {Command} */ command) => Boolean(token) && WORK.includes(command.type);
  /** A pupil's work outlives the page. @type {Command[]} */
  let unanswered = recall(outbox, []).filter(isWork);
  /** @type {Record<string, (reply: Reply) => void>} */
  const waiting = {};
  /** Those that the present socket has yet to carry. @type {Command[]} */
  let unsent = [];
  /** The last that the present socket brought. @type {Overview | null} */
  let seen = null;
  /** Why this page has no place in the room. @type {string | null} */
  let over = null;
  let knock = 0;
  let doorstep = 0;
  const socket = io({
    query: { room: code },
    auth: { token, language, needs: wantsNeeds },
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
    timeout: 8000,
    closeOnBeforeunload: false,
  });

  const reconnect = () => !over && socket.disconnect().connect();
  const leave = (/** @type {string} */ gone) => {
    over = gone;
    update({ gone });
  };
  const keep = (/** @type {Command[]} */ commands) => {
    unanswered = commands;
    const work = commands.filter(isWork);
    if (token) store(outbox, work.length ? work : null);
    update(work.length ? { unanswered } : { unanswered, delayed: false });
  };
  const settle = (/** @type {Command} */ command, /** @type {Reply} */ reply) => {
    keep(unanswered.filter((other) => other.id !== command.id));
    // The lobby asks for a hand by itself, which must not push aside the reply to something that a pupil did.
    if (command.type !== "warm_up") update({ last: { command, reply } });
    if (waiting[command.id]) waiting[command.id](reply);
    delete waiting[command.id];
  };
  const giveUp = (/** @type {Command} */ command, /** @type {string} */ message) =>
    settle(command, { ok: false, error: "offline", message });
  const emit = (/** @type {Command} */ command) => {
    const sentOn = socket.id;
    socket
      .timeout(ACKNOWLEDGED_WITHIN)
      .emit("command", command, (/** @type {Error | null} */ late, /** @type {Reply} */ reply) => {
        const stillOn = () => socket.connected && socket.id === sentOn;
        const afresh = () => stillOn() && reconnect();
        if (late) afresh();
        else if (reply.error === "restarting" && isWork(command)) setTimeout(afresh, RETRY);
        else if (reply.error === "not_saved" && isWork(command))
          setTimeout(() => stillOn() && sendWhenOpen([command]), RETRY);
        else settle(command, reply);
      });
  };
  /** A room reopens paused, and work on a hand that has waited for it must not be refused for that. */
  const sendWhenOpen = (/** @type {Command[]} */ more) => {
    const held = (/** @type {Command} */ command) => !seen || (seen.paused && command.deal);
    const all = unsent.concat(more);
    unsent = all.filter(held);
    all.filter((command) => !held(command)).forEach(emit);
  };

  // The library gives up on a server that does not greet it, but not on one that then never lets it in.
  socket.io.on("open", () => {
    clearTimeout(doorstep);
    doorstep = setTimeout(() => socket.active && reconnect(), ACKNOWLEDGED_WITHIN);
  });
  socket.io.on("close", () => clearTimeout(doorstep));
  socket.on("connect", () => {
    clearTimeout(doorstep);
    update({ online: true, gone: null, unanswered });
    sendWhenOpen(unanswered);
  });
  socket.on("view", (view) => {
    setGameTime(view.now, !view.paused);
    update({ view });
    seen = view;
    sendWhenOpen([]);
  });
  socket.on("me", (me) => update({ me }));
  socket.on("needs", ({ needs }) => update({ needs }));
  socket.on("gone", ({ why }) => ["idle", "restart"].includes(why) || leave(why));
  socket.on("disconnect", (reason) => {
    update({ online: false });
    seen = null;
    unsent = [];
    // The library would send what it has buffered as soon as it is back.
    socket.sendBuffer = [];
    for (const command of over ? [] : unanswered.filter((other) => !isWork(other)))
      giveUp(command, t("The connection dropped, so that tap may not have counted. Check, and try again."));
    if (reason === "io server disconnect") setTimeout(reconnect, RETRY);
  });
  socket.on("connect_error", (/** @type {any} */ error) => {
    // The server cannot open the room, so the room's clock is standing still.
    if (error.data && ["not_saved", "restarting"].includes(error.data.error)) holdGameTime();
    if (token && error.data && error.data.error === "no_such_room") {
      // It may only be asleep, until its teacher comes back.
      update({ me: null, gone: "asleep" });
      clearTimeout(knock);
      knock = setTimeout(() => document.hidden || socket.connected || reconnect(), KNOCK_EVERY);
    } else if (error.data && REFUSALS[error.data.error]) {
      // Whatever happened, it was after the last `me`.
      update({ me: null });
      leave(REFUSALS[error.data.error]);
    } else if (!socket.active) setTimeout(reconnect, RETRY);
  });

  // A sleeping page's socket may be dead without knowing it, and its countdown has stood still.
  // A room that seemed closed may only have been asleep.
  const wake = () => {
    if (document.hidden) return;
    if (over === "closed") over = null;
    reconnect();
  };
  const restored = (/** @type {PageTransitionEvent} */ event) => event.persisted && wake();
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("offline", reconnect);
  window.addEventListener("pageshow", restored);

  return {
    /** @type {Send} */
    send: (fields) =>
      new Promise((resolve) => {
        const same = (/** @type {Command} */ other) =>
          JSON.stringify(changed(fields, { id: other.id })) === JSON.stringify(other);
        if (unanswered.some(same)) return; // a double tap
        const command = changed(fields, { id: randomId() });
        waiting[command.id] = resolve;
        keep(unanswered.concat(command));
        if (isWork(command))
          setTimeout(() => unanswered.includes(command) && update({ delayed: true }), WONDER_AFTER);
        if (socket.connected && isWork(command) && !seen) sendWhenOpen([command]);
        else if (socket.connected) emit(command);
        else if (!isWork(command))
          giveUp(command, t("There is no connection, so that tap did nothing. Try again when it is back."));
      }),
    close() {
      over = "unmounted";
      document.removeEventListener("visibilitychange", wake);
      window.removeEventListener("online", wake);
      window.removeEventListener("offline", reconnect);
      window.removeEventListener("pageshow", restored);
      socket.off().disconnect();
    },
  };
}

/**
 * @param {string} code
 * @param {string} [token]
 * @param {boolean} [wantsNeeds] only for a page that the class cannot see
 * @returns {Link & {send: Send}}
 */
export function useRoom(code, token, wantsNeeds = false) {
  const [link, setLink] = useState(
    /** @type {Link} */ ({
      view: null,
      me: null,
      online: false,
      gone: null,
      unanswered: [],
      delayed: false,
      last: null,
      needs: [],
    }),
  );
  const send = useRef(/** @type {Send | null} */ (null));
  useEffect(() => {
    const connection = connect(
      code,
      token,
      (changes) => setLink((last) => changed(last, changes)),
      wantsNeeds,
    );
    send.current = connection.send;
    return connection.close;
  }, [code, token]);
  return Object.assign(
    { send: /** @type {Send} */ ((command) => /** @type {Send} */ (send.current)(command)) },
    link,
  );
}
