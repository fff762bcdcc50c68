/** The names of the animals and card backs, for the pages that offer a choice of them. */

import { t } from "../lib/words.js";

/** @param {string} id */
export function animalName(id) {
  return /** @type {Record<string, string>} */ ({
    panda: t("Panda"),
    otter: t("Otter"),
    tiger: t("Tiger"),
    koala: t("Koala"),
    dolphin: t("Dolphin"),
    fox: t("Fox"),
    owl: t("Owl"),
    penguin: t("Penguin"),
    rabbit: t("Rabbit"),
    squirrel: t("Squirrel"),
    whale: t("Whale"),
    zebra: t("Zebra"),
  })[id];
}

/** @param {string} id */
export function backName(id) {
  return /** @type {Record<string, string>} */ ({
    classic: t("Classic"),
    waves: t("Waves"),
    meadow: t("Meadow"),
    mountain: t("Mountain"),
    night: t("Night sky"),
    dragon: t("Dragon"),
  })[id];
}
