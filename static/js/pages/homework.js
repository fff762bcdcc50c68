/** Setting a class's homework, and seeing who has finished. */

import { NobodyNamed, SourceChoice } from "../learn/choices.js";
import { HomeworkSet } from "../learn/homework-list.js";
import { announce } from "../lib/announce.js";
import { api, useFetched, useRequest } from "../lib/api.js";
import { daysAfter } from "../lib/days.js";
import { classes, html, pageData, submitting, useInterval, useState, valueOf } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";

/** @import { Holder } from "../desk/keycards.js" */

const { id } = pageData;
const EVERY = 3000;
const AT_LEVEL = [
  {
    title: t("At each pupil’s level"),
    sources: [5, 10, 15, 20].map((n) => ({
      id: `at-level:${n}`,
      title: plural("{n} hand at your level", "{n} hands at your level", { n }),
    })),
  },
];

function Reach() {
  const address = pageData.public && `${pageData.public}/me`;
  return html`<section class=${classes("panel reach", !address && "not-from-home")}>
    <h2>
      ${address ? t("This server has a public address") : t("Pupils cannot reach this server from home")}
    </h2>
    <p>
      ${address ? t("Class24 cannot see whether the school lets homes through. To be sure, open {address} on a phone with its Wi-Fi off.", { address }) : t("It has no public address, so it works only on the school’s network, while it is running. Let pupils do this at school, or send it home on paper.")}
    </p>
    <p class="buttons">
      <a class=${classes("button", !address && "primary")} href="/teacher/worksheets/classes/${id}"
        >${t("Print a named sheet for each pupil")}</a
      >
    </p>
  </section>`;
}

/** @param {{pupils: Holder[], today: string, onSet: () => Promise<void>}} props */
function SetHomework({ pupils, today, onSet }) {
  const [source, setSource] = useState("at-level:10");
  const [due, setDue] = useState(daysAfter(today, 7));
  const [chosen, setChosen] = useState(/** @type {number[] | null} */ (null));
  const request = useRequest();
  const toggle = (/** @type {number} */ pupil) =>
    setChosen(
      (last) => last && (last.includes(pupil) ? last.filter((other) => other !== pupil) : [...last, pupil]),
    );
  const set = () =>
    request.run(() =>
      api("POST", "/api/assignments", { source, class: id, pupils: chosen, due }).then(onSet),
    );
  const whom = [
    ["all", t("The whole class")],
    ["some", t("Chosen pupils")],
  ];
  return html`<form class="panel set-homework" onSubmit=${submitting(set)}>
    <div class="homework-fields">
      <${SourceChoice}
        label=${t("What to practise")}
        value=${source}
        onChoose=${setSource}
        more=${AT_LEVEL}
      />
      <${Choice}
        label=${t("Who is it for?")}
        value=${chosen ? "some" : "all"}
        options=${whom}
        onChoose=${(/** @type {string} */ who) => setChosen(who === "some" ? [] : null)}
      />
      <label class="field"
        ><span>${t("Due date")}</span
        ><input
          type="date"
          required
          min=${today}
          value=${due}
          onInput=${(/** @type {Event} */ event) => setDue(valueOf(event))}
      /></label>
    </div>
    ${chosen && html`<p class="chosen-pupils">${pupils.map((pupil) => html`<button type="button" key=${pupil.id} aria-pressed=${String(chosen.includes(pupil.id))} onClick=${() => toggle(pupil.id)}><bdi>${pupil.name}</bdi></button>`)}</p>`}
    <p class="aside-note">${t("Work that comes after that day is still taken, and marked late.")}</p>
    <${Problem} error=${request.error} />
    <p class="buttons">
      <button class="primary large" disabled=${request.busy}>${t("Set homework")}</button>
    </p>
  </form>`;
}

function Homework() {
  const keycards = useFetched(`/api/classes/${id}/cards`);
  const { data, error, reload } = useFetched(`/api/classes/${id}/homework`);
  const [justSet, setJustSet] = useState(false);
  useInterval(() => document.hidden || reload(), EVERY);
  if (!data || !keycards.data) return html`<${Problem} error=${error || keycards.error} />`;
  /** @type {Holder[]} */
  const pupils = keycards.data.pupils;
  const said = t("It is set. Pupils find it on their own page, or by its link.");
  const onSet = () => reload().then(() => (setJustSet(true), announce(said)));
  return html`<header class="learn-heading">
      <h1>${t("Homework")} · <bdi>${pageData.name}</bdi></h1>
      <a class="button" href="/teacher/classes/${id}">${t("Class list")}</a>
    </header>
    <${Reach} />
    ${!pupils.length && html`<section class="panel"><${NobodyNamed} classId=${id} /></section>`}
    ${pupils.length > 0 && !justSet && html`<${SetHomework} pupils=${pupils} today=${data.today} onSet=${onSet} />`}
    ${
      justSet &&
      html`<section class="panel">
        <p><b>${said}</b></p>
        <p class="buttons">
          ${pupils.some(({ code }) => !code) && html`<a class="button primary" href="/teacher/classes/${id}/cards">${t("Print the cards")}</a>`}
          <button onClick=${() => setJustSet(false)}>${t("Set more homework")}</button>
        </p>
      </section>`
    }
    <${Problem} error=${error} />
    ${data.homework.map((/** @type {any} */ each) => html`<${HomeworkSet} key=${each.code} homework=${each} classId=${id} today=${data.today} onChanged=${reload} />`)}
    <p class="buttons">
      <a class="button" href="/teacher/course/practice?class=${id}"
        >${t("All practice set for this class")}</a
      >
    </p>`;
}

document.title = t("Homework");
mount(html`<${Homework} />`);
