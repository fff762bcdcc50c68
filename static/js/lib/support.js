/** The support and the card back of the pupil whose turn it is, for every part of the screen to follow. */

import { changed } from "./ui.js";

/**
 * @typedef {object} Comforts
 * @property {boolean} [hide_timer]
 * @property {boolean} [fill_results]
 * @property {boolean} [plain_numerals]
 * @property {boolean} [read_aloud]
 * @property {string | null} [back]
 */

const context = preact.createContext(/** @type {Comforts} */ ({}));

export const Supported = context.Provider;
export const useSupport = () => preactHooks.useContext(context);

/** @param {{support: Comforts, card_back: string}} own @returns {Comforts} */
export const comfortsOf = (own) => changed(own.support, { back: own.card_back });
