/** The lobby: how to join, and who has. */

import { classes, html, pageData, useEffect, useState } from "../lib/ui.js";
import { say, t } from "../lib/words.js";
import { Icon } from "../parts/shapes.js";
import { AnimalOf, TeamSymbol, teamClass, teamName } from "../parts/team.js";
import { Address, QrCode, useAddress } from "../teacher/address.js";

/** @import { Hosting, Markup, Who } from "../lib/types.js" */

const WORRY_AFTER = 45000;
/** The more pupils, the smaller their names. @type {[number, string][]} */
const CROWDS = [
  [60, "crowd throng"],
  [44, "crowd"],
  [16, "crowd roomy"],
];

/** @param {{code: string, locked: boolean, address: ReturnType<typeof useAddress>}} props */
export function Invitation({ code, locked, address }) {
  const { origin } = address;
  return html`<section class="invitation panel">
    <h2>${locked ? t("The room is locked") : t("Scan to join")}</h2>
    ${origin && html`<${QrCode} url="${origin}/join/${code}" />`}
    <p>${t("or go to")}</p>
    <${Address} address=${address} />
    <p class="room-code">${code.slice(0, 3)}<span>${code.slice(3)}</span></p>
  </section>`;
}

/** @param {{address: ReturnType<typeof useAddress>}} props */
function NetworkHelp({ address }) {
  if (!address.reachable)
    return html`<div class="help panel" role="alert">
      <h2>${t("Tablets cannot reach this laptop")}</h2>
      <p>${t("It is not on a network. Connect it to the same Wi-Fi as the tablets.")}</p>
    </div>`;
  if (pageData.district)
    return html`<div class="help panel">
      <h2>${t("Nobody arriving?")}</h2>
      <ul>
        <li>${t("The tablets must be on a network that reaches the district’s servers.")}</li>
        <li>
          ${t("Guest Wi-Fi or a web filter may block them. Try another Wi-Fi, or ask your technician.")}
        </li>
      </ul>
    </div>`;
  return html`<div class="help panel">
    <h2>${t("Nobody arriving?")}</h2>
    <ul>
      <li>${t("The laptop and the tablets must be on the same Wi-Fi.")}</li>
      <li>${t("The laptop’s firewall may be blocking them: allow Python on private networks.")}</li>
      <li>${t("Guest Wi-Fi often keeps devices apart. A phone’s hotspot works, even with no data.")}</li>
      ${address.origins.length > 1 && html`<li>${t("This laptop has several addresses. Pick another under the QR code.")}</li>`}
    </ul>
  </div>`;
}

/** @param {Hosting & {onPupil: (player: number) => void, onTest: () => void, note?: Markup}} props */
export function Lobby({ view, send, onPupil, onTest, note }) {
  const address = useAddress();
  const [worried, setWorried] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWorried(true), WORRY_AFTER);
    return () => clearTimeout(timer);
  }, []);

  const { players, teams, tables } = view;
  /** @type {{team: number, title: string, members: Who[]}[]} */
  let groups = teams.map(({ id }) => ({
    team: id,
    title: teamName(view, id),
    members: players.filter(({ team }) => team === id),
  }));
  if (tables && tables.length) {
    const unseated = players.filter(
      ({ id }) => !tables.some(({ seats }) => seats.some((seat) => seat.id === id)),
    );
    groups = tables.map(({ number, seats }) => ({
      team: 0,
      title: t("Table {n}", { n: number }),
      members: /** @type {Who[]} */ (seats),
    }));
    if (unseated.length) groups.push({ team: 0, title: t("Not yet seated"), members: unseated });
  } else if (!teams.length) groups = [{ team: 0, title: t("Pupils"), members: players }];

  const chip = (/** @type {Who} */ { id, name }) =>
    html`<li key=${id} class=${classes(view.away.includes(id) && "away")}>
      <button onClick=${() => onPupil(id)}>
        ${view.captains && view.captains.includes(id) && html`<${Icon} name="crown" />`}<${AnimalOf}
          view=${view}
          player=${id}
        /><bdi>${name}</bdi>
      </button>
      ${view.room.class && groups.length <= 8 && html`<button class="free" aria-label=${t("Free the seat of {name}", { name })} onClick=${() => send({ type: "remove", player: id, wrong_pupil: true })}><${Icon} name="cross" /></button>`}
    </li>`;
  const arrange = (/** @type {string} */ by) =>
    send({ type: tables ? "arrange_tables" : "arrange_teams", by });
  const [, crowd] = CROWDS.find(([over]) => players.length > over) || [0, groups.length > 4 && "crowd"];
  const empty = players.length > 0 && groups.find(({ members }) => !members.length);
  const warning = empty ? t("{team} has no pupils yet.", { team: empty.title }) : "";
  const nobody = !players.length && !view.settings.no_tablets;
  const needsHelp = nobody && (worried || !address.reachable);

  return html`<div class=${classes("lobby", view.settings.no_tablets && "uninvited")}>
    <h1 class="unseen">${t("Waiting to start")}</h1>
    ${!view.settings.no_tablets && html`<${Invitation} code=${view.room.code} locked=${view.room.locked} address=${address} />`}
    <div class="arrivals">
      ${
        needsHelp
          ? html`<${NetworkHelp} address=${address} />`
          : html`<div class=${classes("groups", `groups-${Math.min(groups.length, 10)}`, crowd)}>
              ${groups.map(
                ({ team, title, members }) =>
                  html`<section class="group ${teamClass(view, team)}">
                    <h2>
                      <${TeamSymbol} team=${team} /> <bdi>${title}</bdi> <small>${members.length}</small>
                    </h2>
                    <ul>
                      ${members.map(chip)}
                    </ul>
                  </section>`,
              )}
            </div>`
      }
      <p class="lobby-foot">
        <span>${view.obstacle ? say(view.obstacle) : warning} ${note}</span>
        ${nobody && html`<button class=${classes(needsHelp && "primary")} onClick=${onTest}>${t("Test a tablet")}</button>`}
        ${players.length > 1 && (tables || teams.length > 0) && html`<button onClick=${() => arrange("random")}>${tables ? t("Seat at random") : t("Shuffle teams")}</button><button onClick=${() => arrange("results")}>${tables ? t("Seat like with like") : t("Balance teams")}</button>`}
      </p>
    </div>
  </div>`;
}
