/** Starting a new school year, and what is left of past ones. */

import { ListSource, NOTHING } from "../desk/list-source.js";
import { PastClasses } from "../desk/past-classes.js";
import { ClassDrafts, useDrafts, useLists } from "../desk/several-lists.js";
import { Leavers } from "../desk/year/leavers.js";
import { NEW, NO_ANSWERS, planOf, requestOf } from "../desk/year/plan.js";
import { Review } from "../desk/year/review.js";
import { api, useRequest } from "../lib/api.js";
import { changed, html, pageData, useEffect, useState } from "../lib/ui.js";
import { day, plural, t } from "../lib/words.js";
import { Dialog, Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

/** @import { Source } from "../desk/list-source.js" */
/** @import { Draft } from "../desk/several-lists.js" */
/** @import { Plan, Preview } from "../desk/year/plan.js" */
/** @typedef {{classes: number[], carried: number, new: number, left: number, archived: number}} Outcome */

/** @param {{outcome: Omit<Outcome, "classes"> & {classes: unknown[]}}} props */
function Figures({ outcome }) {
  const figures = [
    [outcome.classes.length, t("New classes")],
    [outcome.carried, t("Pupils who keep their history")],
    [outcome.new, t("New pupils")],
    [outcome.left, t("Leavers")],
    [outcome.archived, t("Archived classes")],
  ];
  return html`<ul class="year-figures">
    ${figures.map(([n, label]) => html`<li><b>${n}</b> ${label}</li>`)}
  </ul>`;
}

/** @param {Plan} plan */
function outcomeOf({ classes, placed, lines, old }) {
  const ending = old.filter(({ ends }) => ends);
  return {
    classes,
    carried: placed.size,
    new: lines.filter(({ who }) => who === NEW).length,
    left: ending.reduce((sum, { rest }) => sum + rest.length, 0),
    archived: ending.length,
  };
}

/** @param {{busy: boolean, error: string, onMatch: (drafts: Draft[]) => void}} props */
function NewLists({ busy, error, onMatch }) {
  const [sources, setSources] = useState(/** @type {Source[]} */ ([]));
  const { all, fresh } = useLists(sources);
  const drafts = useDrafts(all);
  const paste = (/** @type {string} */ text) =>
    setSources([changed(NOTHING, { text }), ...sources.filter(({ file }) => file)]);
  // A file that is chosen again has been corrected.
  const add = (/** @type {File[]} */ files) =>
    setSources([
      ...sources.filter(({ file }) => !file || !files.some(({ name }) => name === file.name)),
      ...files.map((file) => changed(NOTHING, { file })),
    ]);
  const unread = all.some(({ lists }) => lists.message);
  return html`<section class="panel stack">
    <h2>${t("New school year")}</h2>
    <p>
      ${t("Give the new class lists, in one file or several. Pupils are matched by name and keep their history. Nothing changes until you have checked it all.")}
    </p>
    <p class="note">
      ${t("If a class stays together, you can simply rename it on its own page instead.")}
      ${pageData.started_at && html` <b>${t("The last new year was started on {date}.", { date: day(pageData.started_at) })}</b>`}
    </p>
    <${ListSource}
      text=${(sources.find(({ file }) => !file) || NOTHING).text}
      chosen=""
      several
      onText=${paste}
      onFiles=${add}
    />
    <${ClassDrafts} all=${all} drafts=${drafts} sources=${sources} onSources=${setSources} removable />
    <${Problem} error=${error} />
    <p>
      <button
        class="primary"
        disabled=${busy || unread || !fresh || !drafts.ready}
        onClick=${() => onMatch(drafts.chosen)}
      >
        ${t("Match the names")}
      </button>
    </p>
  </section>`;
}

/** @param {{plan: Plan, request: ReturnType<typeof useRequest>, onStart: () => Promise<void>, onBack: () => void}} props */
function Start({ plan, request, onStart, onBack }) {
  const [asking, setAsking] = useState(false);
  const figures = html`<${Figures} outcome=${outcomeOf(plan)} />`;
  const showQuestion = () => {
    const next = /** @type {HTMLElement} */ (document.querySelector(".questions .open button"));
    next.focus();
    next.scrollIntoView({ block: "center" });
  };
  return html`<section class="panel stack">
    ${figures}
    <${Problem} error=${request.error} />
    <p class="buttons">
      <button class="primary" disabled=${plan.open > 0 || request.busy} onClick=${() => setAsking(true)}>
        ${t("Start the new year")}
      </button>
      ${plan.open > 0 && html`<button onClick=${showQuestion}>${plural("{n} question is still open", "{n} questions are still open", { n: plan.open })}</button>`}
      <button disabled=${request.busy} onClick=${onBack}>${t("Back to the lists")}</button>
    </p>
    ${
      asking &&
      html`<${Dialog} title=${t("Start the new year")} onClose=${() => setAsking(false)}>
        <div class="stack">
          ${figures}
          <p>
            ${pageData.district ? t("It all happens at once, or not at all. No backup is taken, and it cannot be undone here.") : t("A backup is taken first. Then it all happens at once, or not at all.")}
          </p>
          <p class="buttons">
            <button
              class="primary"
              disabled=${request.busy}
              onClick=${() => request.run(onStart).then(() => setAsking(false))}
            >
              ${t("Start it now")}
            </button>
            <button disabled=${request.busy} onClick=${() => setAsking(false)}>${t("Cancel")}</button>
          </p>
        </div>
      <//>`
    }
  </section>`;
}

/** @param {{outcome: Outcome}} props */
function Started({ outcome }) {
  return html`<section class="panel stack" role="status">
    <h2>${t("The new year has started")}</h2>
    <${Figures} outcome=${outcome} />
    <p>${t("Last year’s reports are under Past years, here and on the Reports page.")}</p>
    <p class="buttons"><a class="button primary" href="/teacher/classes">${t("See the new classes")}</a></p>
  </section>`;
}

function SchoolYear() {
  const [matching, starting] = [useRequest(), useRequest()];
  const [matched, setMatched] = useState(/** @type {{drafts: Draft[], preview: Preview} | null} */ (null));
  const [answers, setAnswers] = useState(NO_ANSWERS);
  const [outcome, setOutcome] = useState(/** @type {Outcome | null} */ (null));
  const step = outcome ? "started" : matched ? "review" : "lists";
  useEffect(() => window.scrollTo(0, 0), [step]);
  useEffect(() => {
    window.onbeforeunload = answers !== NO_ANSWERS && !outcome ? () => true : null;
  }, [answers, outcome]);

  const match = async (/** @type {Draft[]} */ drafts) => {
    const classes = drafts.map(({ name, pupils }) => ({ name, pupils }));
    setMatched({ drafts, preview: await api("POST", "/api/school-year/preview", { classes }) });
  };
  const review = (/** @type {{drafts: Draft[], preview: Preview}} */ { drafts, preview }) => {
    const plan = planOf(drafts, preview, answers);
    const start = () =>
      api("POST", "/api/school-year", requestOf(plan, preview.version)).then(setOutcome, async (error) => {
        if (error.code === "stale_preview") await match(drafts); // The answers so far are kept.
        throw error;
      });
    return html`<${Review} plan=${plan} preview=${preview} onAnswers=${setAnswers} />
      <${Start} plan=${plan} request=${starting} onStart=${start} onBack=${() => setMatched(null)} />`;
  };
  return html`<h1>${t("School year")}</h1>
    <div hidden=${step !== "lists"}>
      <${NewLists}
        busy=${matching.busy}
        error=${matching.error}
        onMatch=${(/** @type {Draft[]} */ drafts) => matching.run(() => match(drafts))}
      />
    </div>
    ${outcome ? html`<${Started} outcome=${outcome} />` : matched && review(matched)}
    ${step !== "review" && html`<${PastClasses} path="/teacher/reports/classes" /><${Leavers} />`}`;
}

mount(html`<${SchoolYear} />`);
