/** Typing in a puzzle, to solve it or to keep it. */

import { api, useRequest } from "../lib/api.js";
import { changed, html, submitting, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Choice, NO_YES, numbers } from "../parts/choice.js";
import { Problem } from "../parts/dialog.js";
import { TextField } from "../parts/form.js";

/** @type {Record<string, {title: string, label: string, example: string}>} */
const KINDS = {
  operators: { title: t("Put in the signs"), label: t("The numbers, with spaces"), example: "4 4 4 4" },
  brackets: { title: t("Add the brackets"), label: t("The sum, without brackets"), example: "9+60/3+2*4-1" },
  blanks: { title: t("Fill the blanks"), label: t("The sum, with _ for each blank"), example: "_*3-_/2" },
};
const LIMITS = [[null, t("No limit")], ...numbers(1, 2, 3, 4, 5, 6)];

/** @param {{onAdded: () => void}} props */
export function PuzzleForm({ onAdded }) {
  const request = useRequest();
  const [typed, setTyped] = useState({ kind: "operators", given: "", target: "", solution: "" });
  const [rules, setRules] = useState(
    /** @type {Record<string, any>} */ ({ join: false, brackets: true, max_operators: null }),
  );
  const [outcome, setOutcome] = useState("");
  const kind = KINDS[typed.kind];
  const type = (/** @type {object} */ changes) => {
    setOutcome("");
    setTyped(changed(typed, changes));
  };
  const typing = (/** @type {string} */ key) => (/** @type {string} */ text) => type({ [key]: text });
  const send = (/** @type {string} */ path) => {
    const target = typed.target.normalize("NFKC").trim();
    setOutcome("");
    if (!/^\d{1,6}$/.test(target))
      throw new Error(t("The target must be a whole number from 0 to {limit}.", { limit: 999999 }));
    return api(
      "POST",
      path,
      Object.assign({}, typed, { target: Number(target) }, typed.kind === "operators" && rules),
    );
  };
  const solve = async () => {
    const { puzzle, solution } = await send("/api/puzzles/solve");
    setOutcome(solution ? `${solution} = ${puzzle.target}` : t("This puzzle has no solution."));
  };
  const add = async () => {
    const { puzzle, proved } = await send("/api/puzzles");
    type({ given: "", target: "", solution: "" });
    setOutcome(t("Added to your puzzles: {answer}", { answer: `${proved.solution} = ${puzzle.target}` }));
    onAdded();
  };
  const rule = (/** @type {string} */ key, /** @type {string} */ label, /** @type {any[]} */ options) =>
    html`<${Choice}
      label=${label}
      options=${options}
      value=${rules[key]}
      onChoose=${(/** @type {any} */ value) => setRules(changed(rules, { [key]: value }))}
    />`;

  return html`<form class="panel" onSubmit=${submitting(() => request.run(add))}>
    <h2>${t("Type in a puzzle")}</h2>
    <div class="fields">
      <${Choice}
        label=${t("Kind of puzzle")}
        value=${typed.kind}
        options=${Object.keys(KINDS).map((key) => [key, KINDS[key].title])}
        onChoose=${(/** @type {string} */ value) => type({ kind: value })}
      />
      <${TextField}
        label=${kind.label}
        placeholder=${kind.example}
        value=${typed.given}
        onType=${typing("given")}
      />
      <${TextField}
        label=${t("Target")}
        inputmode="numeric"
        value=${typed.target}
        onType=${typing("target")}
      />
      <${TextField}
        label=${t("An answer, if you know one")}
        value=${typed.solution}
        onType=${typing("solution")}
      />
      ${typed.kind === "operators" && [rule("brackets", t("Brackets allowed"), NO_YES), rule("join", t("Numbers may be joined"), NO_YES), rule("max_operators", t("Most signs"), LIMITS)]}
    </div>
    <${Problem} error=${request.error} />
    <p class="outcome" role="status">${request.busy ? t("Searching…") : outcome}</p>
    <p class="buttons">
      <button class="primary" disabled=${request.busy}>${t("Check it and add it")}</button>
      <button type="button" disabled=${request.busy} onClick=${() => request.run(solve)}>
        ${t("Only solve it")}
      </button>
    </p>
  </form>`;
}
