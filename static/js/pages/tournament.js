/** One tournament, for its organiser and its classes' teachers. */

import { api, leaveFor, useFetched, useRequest } from "../lib/api.js";
import { useStored } from "../lib/stored.js";
import { html, pageData, useInterval, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Confirm, Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { RoundPanel } from "../tournament/bracket.js";
import { League } from "../tournament/heats.js";
import { Next } from "../tournament/next.js";
import { Hands, Rulings } from "../tournament/rulings.js";
import { Scores } from "../tournament/scores.js";
import { Settings, Withdraw } from "../tournament/settings.js";
import { openRound } from "../tournament/waiting.js";

/** @import { Markup } from "../lib/types.js" */
/** @import { Question, Running, Standings } from "../tournament/shapes.js" */

const FRESH_FOR = 10000;
const API = `/api/tournaments/${pageData.id}`;
const HERE = `/teacher/tournaments/${pageData.id}`;

/** Shut at first, because this page may be on the projector. @param {{title: string, children: Markup}} props */
function Folded({ title, children }) {
  const [open, setOpen] = useState(false);
  return html`<details
    class="panel folded"
    onToggle=${(/** @type {Event} */ event) => setOpen(/** @type {HTMLDetailsElement} */ (event.currentTarget).open)}
  >
    <summary>${title}</summary>
    ${open && children}
  </details>`;
}

function Tournament() {
  const { data, error, reload } = useFetched(API);
  const request = useRequest();
  const [question, ask] = useState(/** @type {Question | null} */ (null));
  const [picked, pick] = useStored(`group:${pageData.id}`, 0);
  useInterval(() => document.hidden || reload(), FRESH_FOR);
  if (!data) return html`<${Problem} error=${error} />`;

  /** @type {Standings} */
  const cup = data;
  const first = cup.classes.find(({ may_run }) => may_run) || { group: 0 };
  const group = cup.groups.find(({ id }) => id === (picked || first.group)) || cup.groups[0];
  /** @type {Running} */
  const running = {
    cup,
    group,
    classes: cup.classes.filter((each) => each.group === group.id),
    change: (method, path, body) => request.run(() => api(method, API + path, body).then(reload)),
    open: (room) => request.run(() => openRound(cup.id, room)),
    ask,
  };
  const remove = (part = "") =>
    request.run(() => api("DELETE", API + part, {}).then(() => leaveFor("/teacher/tournaments")));
  const unplayed = running.classes.filter(({ may_run, played }) => may_run && !played);
  const withdraw = (/** @type {number} */ id) =>
    ask({
      title: t("Withdraw this class"),
      words: t("Only the organiser can enter it again."),
      onYes: () => remove(`/classes/${id}`),
    });
  return html`<header class="page-head">
      <div>
        <a href="/teacher/tournaments">${t("Tournaments")}</a>
        <h1><bdi>${cup.name}</bdi></h1>
      </div>
      <p class="buttons">
        <a class="button" href="${HERE}/display">${t("Show on the big screen")}</a>
        ${
          cup.classes.some(({ played }) => played) &&
          html`<a class="button" href="${HERE}/certificates">${t("Certificates")}</a>
            <a class="button" href="${API}/results.xlsx" download>${t("Excel")}</a>
            <a class="button" href="${API}/results.csv" download>${t("CSV")}</a>`
        }
      </p>
    </header>
    ${
      cup.groups.length > 1 &&
      html`<p class="age-groups" role="group" aria-label=${t("Age groups")}>
        ${cup.groups.map(({ id, name }) => html`<button key=${id} aria-pressed=${id === group.id} onClick=${() => pick(id)}><bdi>${name}</bdi></button>`)}
      </p>`
    }
    <div key=${group.id} class="running">
      <${Next} ...${running} />
      <${RoundPanel} ...${running} stage="final" round=${group.final} />
      ${group.semi && html`<${RoundPanel} ...${running} stage="semi" round=${group.semi} />`}
      <${League} ...${running} />
      <${Folded} title=${t("Every pupil’s points")}><${Scores} ...${running} /><//>
      <${Folded} title=${t("The hands and their solutions")}><${Hands} ...${running} /><//>
      <${Rulings} ...${running} />
      ${cup.may_change && html`<${Folded} title=${t("Settings")}><${Settings} ...${running} onDelete=${() => remove()} /><//>`}
      ${!cup.may_change && group.stage === "heats" && unplayed.length > 0 && html`<${Folded} title=${t("Settings")}><${Withdraw} from=${unplayed} onPick=${withdraw} /><//>`}
    </div>
    <div class="in-sight"><${Problem} error=${request.error || error} /></div>
    ${question && html`<${Confirm} title=${question.title} yes=${question.title} onYes=${question.onYes} onClose=${() => ask(null)}>${question.words}<//>`}`;
}

mount(html`<${Tournament} />`);
