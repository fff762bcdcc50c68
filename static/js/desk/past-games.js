/** Past games with their scores, the newest first. */

import { api, useFetched, useRequest } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { signed, t, when } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { Icon } from "../parts/shapes.js";
import { NameTag } from "../parts/team.js";

/** @typedef {{id: number, name: string, score: number}} Score */
/** @typedef {{id: number, title: string, lesson: number | null, class: string | null, started_at: string, finished: boolean, pupils: number, at_board: boolean, leaders: Score[], teams: Score[], solved: number | null}} PastGame */

/** @param {{game: PastGame}} props */
function Line({ game }) {
  const lesson = game.lesson && t("Lesson {n}", { n: game.lesson });
  const state = !game.finished
    ? t("In play")
    : game.at_board
      ? t("At the board")
      : t("Pupils: {n}", { n: game.pupils });
  return html`<li>
    <span>
      <b>${[game.title, lesson, game.class].filter(Boolean).join(" · ")}</b>
      <small>${when(game.started_at)} · ${state}</small>
    </span>
    <span class="past-scores">
      <span
        >${game.teams.map(({ id, name, score }) => html`<${NameTag} view=${game} team=${id} name="${name} ${game.solved === null ? signed(score) : t("{n} m", { n: score })}" /> `)}</span
      >
      ${game.solved !== null && html`<small>${t("Hands solved by the class: {n}", { n: game.solved })}</small>`}
      ${game.leaders.length > 0 && html`<small><${Icon} name="crown" /> ${game.leaders.map(({ name, score }, place) => html`${place > 0 && " · "}<bdi>${name}</bdi> ${score}`)}</small>`}
    </span>
    <a class="button" href="/teacher/reports/games/${game.id}">${t("Report")}</a>
  </li>`;
}

/** @param {{most?: number, ofClass?: string}} props with `most`, only that many, and nothing if there are none */
export function PastGames({ most, ofClass }) {
  const path = `/api/games?limit=${most || ""}&class=${ofClass || ""}`;
  const first = useFetched(path);
  const request = useRequest();
  const [longer, setLonger] = useState(/** @type {{games: PastGame[], more: boolean} | null} */ (null));
  if (!first.data) return html`<${Problem} error=${!most && first.error} />`;
  /** @type {{games: PastGame[], more: boolean}} */
  const { games, more } = longer || first.data;
  if (most && !games.length) return null;
  const older = async () => {
    const page = await api("GET", `${path}&before=${games[games.length - 1].id}`);
    setLonger({ games: games.concat(page.games), more: page.more });
  };
  return html`<section class="panel">
    <h2>${t("Past games")}</h2>
    ${!games.length && html`<p>${t("No games have been played yet.")}</p>`}
    <ul class="rows">
      ${games.map((game) => html`<${Line} key=${game.id} game=${game} />`)}
    </ul>
    ${most && html`<a class="button" href="/teacher/reports">${t("Reports")}</a>`}
    ${more && !most && html`<button onClick=${() => request.run(older)}>${t("Older games")}</button>`}
    <${Problem} error=${request.error} />
  </section>`;
}
