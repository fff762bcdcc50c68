/** Setting practice, and the list of what has been set. */

import { ClassHeading, NobodyNamed, SourceChoice, hasPupils, useClass, useSource } from "../learn/choices.js";
import { api, useFetched, useRequest } from "../lib/api.js";
import { store } from "../lib/stored.js";
import { html, pageData, submitting, useState } from "../lib/ui.js";
import { t, when } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

const OWN_LEVEL = "own-level";
const FOR_ONE = [
  { title: t("For one pupil"), sources: [{ id: OWN_LEVEL, title: t("Hands at their own level") }] },
];

function Assignments() {
  const [classId] = useClass();
  const [chosen, setSource] = useSource();
  const [liked, choosePupil] = useState(Number(new URLSearchParams(location.search).get("pupil")));
  const [ownLevel, setOwnLevel] = useState(!pageData.source);
  const { data, error } = useFetched(`/api/assignments?class=${classId || ""}`);
  /** @type {import("../lib/types.js").Who[]} */
  const pupils = data ? data.pupils : [];
  const pupil = pupils.some(({ id }) => id === liked) ? liked : null;
  const source = pupil && ownLevel ? OWN_LEVEL : chosen;
  const chooseSource = (/** @type {string} */ id) => {
    setOwnLevel(id === OWN_LEVEL);
    if (id !== OWN_LEVEL) setSource(id);
  };
  const whom = [[null, t("The whole class")], ...pupils.map(({ id, name }) => [id, name])];
  const request = useRequest();
  const set = () =>
    request.run(async () => {
      const { code } = await api("POST", "/api/assignments", { source, class: classId, pupil });
      location.assign(`/teacher/course/practice/${code}`);
    });
  /** @type {any[]} */
  const assignments = data ? data.assignments : [];
  return html`<${ClassHeading} title=${t("Set practice")} />
    <form class="panel" onSubmit=${submitting(set)}>
      ${pupils.length > 0 && html`<div class="fields"><${Choice} label=${t("Who is it for?")} value=${pupil} options=${whom} onChoose=${choosePupil} /></div>`}
      <${SourceChoice}
        label=${t("What to practise")}
        value=${source}
        onChoose=${chooseSource}
        more=${pupil ? FOR_ONE : []}
      />
      ${!hasPupils(classId) && html`<${NobodyNamed} classId=${classId} />`}
      <${Problem} error=${request.error || error} />
      <p class="buttons">
        <button class="primary large" disabled=${request.busy || !data}>
          ${t("Make the link and QR code")}
        </button>
        ${hasPupils(classId) && html`<a class="button" href="/teacher/classes/${classId}/homework">${t("Set homework")}</a>`}
      </p>
    </form>
    ${
      assignments.length > 0 &&
      html`<section class="panel">
        <h2>${t("Set so far")}</h2>
        <ul class="rows">
          ${assignments.map(
            (each) =>
              html`<li key=${each.code}>
                <span>
                  <b>${each.title}</b>
                  <small
                    >${[when(each.set_at), each.closed && t("Closed"), each.pupil ? t("Only for {name}", each.pupil) : each.pupils && t("Of {pupils} pupils, {started} started and {finished} finished", each)].filter(Boolean).join(" · ")}</small
                  >
                </span>
                <a class="button" href="/teacher/course/practice/${each.code}">${t("Link and results")}</a>
              </li>`,
          )}
        </ul>
      </section>`
    }`;
}

if (pageData.class) store("class", pageData.class);
mount(html`<${Assignments} />`);
