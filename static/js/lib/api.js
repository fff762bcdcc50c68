/** The HTTP API. */

import { changed, pageData, useEffect, useInterval, useRef, useState } from "./ui.js";
import { t } from "./words.js";

const PATIENCE = 15000;
const RETRY = 3000;

class ApiError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] sent as JSON, or as it is if it is a form
 * @returns {Promise<any>} fails with an ApiError whose message is for the user
 */
export async function api(method, path, body) {
  const isForm = body instanceof FormData;
  // Another tab may have taken a district's owner into another school since this page was opened.
  const where = pageData.school ? `${path.includes("?") ? "&" : "?"}school=${pageData.school.id}` : "";
  const request = fetch(path + where, {
    method,
    credentials: "same-origin",
    headers: body && !isForm ? { "Content-Type": "application/json" } : {},
    body: isForm ? body : JSON.stringify(body),
  }).then(async (response) => ({ ok: response.ok, data: await response.json() }));
  const tooLate = new Promise((_, reject) => setTimeout(reject, PATIENCE));
  const reply = await Promise.race([request, tooLate]).catch(() => {
    throw new ApiError(
      "offline",
      t("Class24 cannot be reached. Check the Wi-Fi, and that it is still running."),
    );
  });
  if (!reply.ok) throw new ApiError(reply.data.error, reply.data.message);
  return reply.data;
}

/**
 * It asks again by itself for as long as the server cannot be reached.
 * @param {string} path
 * @returns {{data: any, error: string, reload: () => Promise<void>}}
 */
export function useFetched(path) {
  const [state, setState] = useState({ data: null, error: "", offline: false });
  const latest = useRef({ path, asked: 0, shown: 0 }).current;
  latest.path = path;
  const reload = async () => {
    const turn = ++latest.asked;
    const outcome = await api("GET", latest.path).then(
      (data) => ({ data, error: "", offline: false }),
      (error) => ({ error: error.message, offline: error.code === "offline" }),
    );
    if (turn < latest.shown) return; // A later request has overtaken it.
    latest.shown = turn;
    setState((last) => changed(last, outcome));
  };
  useEffect(() => void reload(), [path]);
  useInterval(reload, state.offline ? RETRY : null);
  return { data: state.data, error: state.error, reload };
}

/**
 * Runs one request at a time, so that a double tap does nothing twice, and keeps its error to show.
 * @returns {{run: (act: () => Promise<any>) => Promise<void>, busy: boolean, error: string}}
 */
export function useRequest() {
  const [state, setState] = useState({ busy: false, error: "" });
  const run = async (/** @type {() => Promise<any>} */ act) => {
    if (state.busy) return;
    setState({ busy: true, error: "" });
    const error = await act().then(
      () => "",
      (failure) => failure.message,
    );
    setState({ busy: false, error });
  };
  return { run, busy: state.busy, error: state.error };
}

/**
 * Ends a request by leaving the page. The request stays busy while the next page loads, or until Back.
 * @param {string} path
 * @returns {Promise<unknown>}
 */
export function leaveFor(path) {
  location.assign(path);
  return new Promise((back) => addEventListener("pageshow", back, { once: true }));
}

/** crypto.randomUUID is missing over plain HTTP. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    (256 + byte).toString(16).slice(1),
  ).join("");
}
