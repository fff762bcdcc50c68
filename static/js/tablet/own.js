/** What is a pupil's own: an animal, a level, stars, card backs, badges and personal bests. */

import { classes, html } from "../lib/ui.js";
import { say, t } from "../lib/words.js";
import { ANIMALS, Animal, Back, LevelMark, Stars, StrategyBadge } from "../parts/animals.js";
import { animalName, backName } from "../parts/art-names.js";
import { Dialog } from "../parts/dialog.js";
import { Count, Icon } from "../parts/shapes.js";

/** @import { Pupil, Send } from "../lib/types.js" */

/** @returns {Record<string, string>} by strategy */
export const badgeNames = () => ({
  "3x8": t("Make 3 × 8"),
  "4x6": t("Make 4 × 6"),
  "2x12": t("Make 2 × 12"),
  "24x1": t("Make 24 × 1"),
  make_0: t("Make a 0"),
  make_1: t("Make a 1"),
  add_up: t("Add up"),
  overshoot: t("Overshoot and take away"),
  divide_down: t("Divide down"),
  fraction: t("Use a fraction"),
  product: t("Multiply two numbers"),
});

/** @param {string} key a format, and for a Climb its seconds and any limit on its hands */
function bestName(key) {
  const [format, seconds, hands] = key.split(":");
  if (seconds && !hands) return t("{n}-minute Climb", { n: Math.round(Number(seconds) / 6) / 10 });
  if (hands) return t("Climb of {n} hands", { n: hands });
  const names = { race: t("Race"), contest: t("Contest"), tables: t("Tables"), methods: t("Most methods") };
  return /** @type {Record<string, string>} */ (names)[format] || t("Puzzles");
}

/** @param {{level: Pupil["own"]["level"]}} props */
export function Level({ level: { number, name, stars } }) {
  return html`<span class="own-level"
    ><${LevelMark} number=${number} /><b>${say(name)}</b
    ><${Stars} n=${stars} label=${t("Stars: {n} of 3", { n: stars })}
  /></span>`;
}

/** Opens a pupil's things. @param {{pupil: Pupil, onOpen: (pupil: Pupil) => void}} props */
export function OwnKey({ pupil, onOpen }) {
  const { animal, chose_animal, stars } = pupil.own;
  return html`<button
    class=${classes("own-key", !chose_animal && "primary")}
    data-means="own"
    onClick=${() => onOpen(pupil)}
  >
    <${Animal} id=${animal} />
    <span
      ><bdi>${pupil.name}</bdi> ${stars > 0 && html`<${Count} icon="star" label=${t("Stars")} n=${stars} />`}
      <small>${chose_animal ? t("My things") : t("Choose your animal")}</small></span
    >
  </button>`;
}

/** @param {{pupil: Pupil, send: Send, onClose: () => void}} props */
export function OwnThings({ pupil, send, onClose }) {
  const { own, id } = pupil;
  const names = badgeNames();
  const badges = Object.keys(names);
  const bests = Object.keys(own.bests).filter((key) => own.bests[key] > 0);
  return html`<${Dialog} title=${t("My things")} onClose=${onClose}>
    <div class="own-things">
      <p class="own-head">
        <${Animal} key=${own.animal} id=${own.animal} />
        <span
          ><bdi>${pupil.name}</bdi> <${Count} icon="star" label=${t("Stars")} n=${own.stars} /><br /><${Level}
            level=${own.level}
        /></span>
      </p>
      <h3>${t("Choose your animal")}</h3>
      <div class="choices">
        ${ANIMALS.map((animal) => html`<button aria-label=${animalName(animal)} aria-pressed=${String(animal === own.animal)} onClick=${() => send({ type: "choose_animal", animal, as: id })}><${Animal} id=${animal} /></button>`)}
      </div>
      <h3>${t("Card backs")}</h3>
      <div class="choices">
        ${own.card_backs.map(
          ({ id: back, stars, earned }) =>
            html`<button
              aria-pressed=${String(back === own.card_back)}
              disabled=${!earned}
              onClick=${() => send({ type: "choose_card_back", card_back: back, as: id })}
            >
              <${Back} id=${back} label=${backName(back)} />
              ${!earned && html`<span class="to-earn"><${Icon} name="lock" /><${Count} icon="star" label=${t("Stars")} n=${stars} /></span>`}
            </button>`,
        )}
      </div>
      <h3>${t("Badges")}</h3>
      <p>${t("Solve three hands the same way to earn its badge.")}</p>
      <ul class="choices badges">
        ${badges.map((badge) => {
          const earned = own.badges.includes(badge);
          return html`<li class=${classes(earned && "earned")}>
            <${StrategyBadge}
              id=${badge}
              earned=${earned}
              label=${earned ? t("Earned") : ""}
            />${names[badge]}
          </li>`;
        })}
      </ul>
      ${bests.length > 0 && html`<h3>${t("Most hands solved")}</h3>`}
      ${bests.map((key) => html`<p class="best">${bestName(key)} <b>${own.bests[key]}</b></p>`)}
      <button class="primary" onClick=${onClose}><${Icon} name="tick" /> ${t("Done")}</button>
    </div>
  <//>`;
}
