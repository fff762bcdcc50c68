/** Hand after hand, harder or easier as the pupil does. This tablet remembers where they stand. */

import { api, useRequest } from "../lib/api.js";
import { recall, useStored } from "../lib/stored.js";
import { changed, html, pageData, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { Count } from "../parts/shapes.js";
import { NO_EFFORT, earnsStar } from "./effort.js";
import { Frame, Workbench } from "./workbench.js";

/** @import { Effort } from "./effort.js" */
/** @import { Task } from "./workbench.js" */

const FIRST_LEVEL = 2; // four easy cards
const REMEMBERED = 20;

const KEY = "practice";

export const levelOf = (/** @type {number} */ standing) => Math.floor(standing / pageData.rungs);

export function useLadder() {
  return useStored(KEY, {
    standing: FIRST_LEVEL * pageData.rungs,
    stars: 0,
    seen: /** @type {number[][]} */ ([]),
    task: /** @type {Task | null} */ (null),
    id: 0,
    effort: NO_EFFORT,
  });
}

/** @param {{onBack: () => void}} props */
export function Ladder({ onBack }) {
  const [ladder, keep] = useLadder();
  const request = useRequest();
  const [risen, setRisen] = useState(false);
  const { standing, task, effort, seen } = ladder;
  const level = levelOf(standing);

  // A reply may come after a later one has changed the ladder.
  const latest = () => recall(KEY, ladder);
  const deal = () =>
    request.run(async () => {
      const next = await api("POST", "/api/practice/hands", { standing, seen, last: task && effort });
      const values = next.task.cards.map((/** @type {any} */ card) => card.value);
      const fresh = { id: Date.now(), effort: NO_EFFORT, seen: [...seen, values].slice(-REMEMBERED) };
      setRisen(levelOf(next.standing) > level);
      keep(changed(changed(latest(), next), fresh));
    });
  useEffect(() => void ((!task || effort.solved) && deal()), []);
  const note = (/** @type {Effort} */ now) =>
    keep(
      changed(latest(), {
        effort: latest().id === ladder.id ? now : latest().effort,
        stars: latest().stars + Number(earnsStar(now)),
      }),
    );

  const rungs = Array.from({ length: pageData.rungs }, (_, rung) => rung <= standing % pageData.rungs);
  const title = html`<bdi>${pageData.levels[level]}</bdi>
    <span class="rungs" aria-hidden="true"
      >${rungs.map((reached) => html`<i class=${reached && "reached"} />`)}</span
    >`;
  const tools = html`<${Count} icon="star" label=${t("Stars")} n=${ladder.stars} />
    ${!effort.solved && html`<button class="quiet" onClick=${deal}>${t("Skip")}</button>`}`;
  return html`<${Frame} title=${title} tools=${tools} onBack=${onBack}>
    <${Problem} error=${request.error} />
    ${
      task &&
      html`<${Workbench}
        key=${ladder.id}
        task=${task}
        id=${ladder.id}
        owner="practice"
        prompt=${risen && t("Harder hands now! Make {target}", { target: task.rules.target })}
        effort=${effort}
        onEffort=${note}
        onNext=${deal}
      />`
    }
  <//>`;
}
