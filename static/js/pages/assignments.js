/** Setting practice, and the list of what has been set. */

import { ClassHeading, NobodyNamed, SourceChoice, hasPupils, useClass, useSource } from "../learn/choices.js";
import { api, useFetched, useRequest } from "../lib/api.js";
import { store } from "../lib/stored.js";
import { html, pageData, submitting } from "../lib/ui.js";
import { t, when } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

function Assignments() {
  const [classId] = useClass();
  const [source, setSource] = useSource();
  const { data, error } = useFetched(`/api/assignments?class=${classId || ""}`);
  const request = useRequest();
  const set = () =>
    request.run(async () => {
      const { code } = await api("POST", "/api/assignments", { source, class: classId });
      location.assign(`/teacher/course/practice/${code}`);
    });
  /** @type {any[]} */
  const assignments = data ? data.assignments : [];
  return html`<${ClassHeading} title=${t("Set practice")} />
    <form class="panel" onSubmit=${submitting(set)}>
      <${SourceChoice} label=${t("What to practise")} value=${source} onChoose=${setSource} />
      ${!hasPupils(classId) && html`<${NobodyNamed} classId=${classId} />`}
      <${Problem} error=${request.error || error} />
      <p class="buttons">
        <button class="primary large" disabled=${request.busy}>${t("Make the link and QR code")}</button>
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
                    >${[when(each.set_at), each.closed && t("Closed"), each.pupils && t("Of {pupils} pupils, {started} started and {finished} finished", each)].filter(Boolean).join(" · ")}</small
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
