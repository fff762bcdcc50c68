/** The one form that sets practice. With a due date it is homework. */

import { api, leaveFor, useRequest } from "../lib/api.js";
import { daysAfter } from "../lib/days.js";
import { classes, html, pageData, submitting, toggled, useState, valueOf } from "../lib/ui.js";
import { plural, t } from "../lib/words.js";
import { Choice, Radio } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { NobodyNamed, SourceChoice, useSource } from "./choices.js";

/** @import { Who } from "../lib/types.js" */

const ASKED = new URLSearchParams(location.search);
const AT_LEVEL = {
  title: t("At each pupil’s level"),
  sources: [5, 10, 15, 20].map((n) => ({
    id: `at-level:${n}`,
    title: plural("{n} hand at your level", "{n} hands at your level", { n }),
  })),
};

/** @param {{classId: number}} props */
function Reach({ classId }) {
  const address = pageData.public && `${pageData.public}/me`;
  return html`<div class=${classes("reach", !address && "not-from-home")}>
    <b>${address ? t("This server has a public address") : t("Pupils cannot reach this server from home")}</b>
    <p>
      ${address ? t("Class24 cannot see whether the school lets homes through. To be sure, open {address} on a phone with its Wi-Fi off.", { address }) : t("It has no public address, so it works only on the school’s network, while it is running. Let pupils do this at school, or send it home on paper.")}
    </p>
    <p class="buttons">
      <a class="button" href="/teacher/worksheets/classes/${classId}">${t("Named worksheets")}</a>
    </p>
  </div>`;
}

/** @param {{pupils: Who[], chosen: number[], onChange: (chosen: number[]) => void}} props */
function ChosenPupils({ pupils, chosen, onChange }) {
  return html`<p class="chosen-pupils">
    ${pupils.map(({ id, name }) => html`<button type="button" key=${id} aria-pressed=${String(chosen.includes(id))} onClick=${() => onChange(toggled(chosen, id))}><bdi>${name}</bdi></button>`)}
  </p>`;
}

/**
 * Give it the class as its `key`.
 * @param {{classId: number | null, pupils: Who[], today: string, dated: boolean, onDated: (dated: boolean) => void, onHomeworkSet: () => Promise<void>}} props
 */
export function SetPractice({ classId, pupils, today, dated, onDated, onHomeworkSet }) {
  const named = pupils.length > 0;
  const [asked] = useSource();
  const [source, setSource] = useState(named && !pageData.source ? "at-level:10" : asked);
  const only = pupils.find(({ id }) => id === Number(ASKED.get("pupil")));
  const [chosen, setChosen] = useState(only ? [only.id] : null);
  const [due, setDue] = useState(daysAfter(today, 7));
  const isHomework = named && dated;
  const request = useRequest();
  const set = async () => {
    const whom = chosen && chosen.length === 1 ? { pupil: chosen[0] } : { pupils: chosen };
    const terms = Object.assign({ source, class: classId, due: isHomework ? due : null }, whom);
    const { code } = await api("POST", "/api/assignments", terms);
    await (isHomework ? onHomeworkSet() : leaveFor(`/teacher/course/practice/${code}`));
  };
  const kinds = /** @type {[boolean, string][]} */ ([
    [false, t("In class")],
    [true, t("Homework")],
  ]);
  const whom = [
    ["all", t("The whole class")],
    ["some", t("Chosen pupils")],
  ];
  return html`<form class="panel set-practice" onSubmit=${submitting(() => request.run(set))}>
    ${named && html`<div class="devices" role="radiogroup" aria-label=${t("Practice and homework")}>${kinds.map(([value, label]) => html`<${Radio} name="dated" checked=${value === dated} onChoose=${() => onDated(value)}>${label}<//>`)}</div>`}
    <div class="practice-fields">
      <${SourceChoice}
        label=${t("What to practise")}
        value=${source}
        onChoose=${setSource}
        more=${named ? [AT_LEVEL] : []}
      />
      ${named && html`<${Choice} label=${t("Who is it for?")} value=${chosen ? "some" : "all"} options=${whom} onChoose=${(/** @type {string} */ who) => setChosen(who === "some" ? [] : null)} />`}
      ${isHomework && html`<label class="field"><span>${t("Due date")}</span><input type="date" required min=${today} value=${due} onInput=${(/** @type {Event} */ event) => setDue(valueOf(event))} /></label>`}
    </div>
    ${chosen && html`<${ChosenPupils} pupils=${pupils} chosen=${chosen} onChange=${setChosen} />`}
    <p class="note">
      ${isHomework ? t("Work that comes after that day is still taken, and marked late.") : t("Pupils work alone, with hints and no clock. You see how they got on.")}
    </p>
    ${isHomework && html`<${Reach} classId=${classId} />`}
    ${!named && html`<${NobodyNamed} classId=${classId} />`}
    <${Problem} error=${request.error} />
    <p class="buttons">
      <button class="primary large" disabled=${request.busy}>
        ${isHomework ? t("Set homework") : t("Make the link and QR code")}
      </button>
      <a class="button" href="/practice">${t("Try it as a pupil")}</a>
    </p>
  </form>`;
}
