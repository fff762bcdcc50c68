/** Which colour each team wears. The numbers are those of the `team-N` classes in base.css. */

/**
 * A colour's number, its words (English, Spanish, French, German, Portuguese, Italian, Russian), and its
 * Chinese characters. 黑桃 is the suit of spades, and no colour.
 * @type {[number, string, string][]}
 */
const NAMED = [
  [1, "red|roj[oa]|rouge|rot(e[nrs]?)?|vermelh[oa]|ross[oaie]|красн..", "[红紅赤]"],
  [2, "orange[nr]?|naranja|laranja|arancion[ei]|оранжев..", "[橙橘]"],
  [3, "blue|azul(es)?|azuis|bleue?|blau(e[nrs]?)?|blu|azzurr[oaie]|син(ий|яя|ее|ие)", "[蓝藍]"],
  [4, "purple|violet(a|te)?|morad[oa]|lila|violett(e[nrs]?)?|rox[oa]|viola|фиолетов..", "紫"],
  [5, "teal|cyan|turquoise|turquesa|türkis|turchese|голуб(ой|ая|ые)|бирюзов..", "青"],
  [6, "gr[ea]y|silver|gris(es?)?|grau(e[nrs]?)?|cinza|cinzent[oa]|grigi[oae]?|сер(ый|ая|ые)", "[灰银銀]"],
  [7, "gold(en|ene)?|dorad[oa]|dorée?|dourad[oa]|ou?ro|золот..", "金"],
  [8, "pink|ros[ae]|розов..", "粉"],
  [9, "green|verd[ei]|verte?|grün(e[nrs]?)?|зел[её]н..", "[绿綠]"],
  [10, "yellow|amarill[oa]|jaune|gelb(e[nrs]?)?|amarel[oa]|giall[oaie]|ж[её]лт..", "[黄黃]"],
  [11, "black|negr[oa]|noire?|schwarz(e[nrs]?)?|pret[oa]|ner[oaie]|ч[её]рн..", "黑(?!桃)"],
  [12, "white|blanc([oa]|he)?|wei(ß|ss)(e[nrs]?)?|branc[oa]|bianc([oa]|h[ie])|бел(ый|ая|ые)", "白"],
  [13, "brown|marr[oó]n(es|[ei])?|braun(e[nrs]?)?|marrom|castanh[oa]|коричнев..", "[棕褐]"],
];
const NO_LETTER = "[^a-zß-ÿа-яё]";
const PATTERNS = NAMED.map(([colour, words, characters]) => ({
  colour,
  pattern: new RegExp(`(^|${NO_LETTER})(${words})s?($|${NO_LETTER})|${characters}`),
}));

/** The first colour in a name, or 0. @param {import("../lib/types.js").Words} name */
function colourIn(name) {
  if (typeof name !== "string") return 0;
  const found = PATTERNS.map(({ colour, pattern }) => ({ colour, at: name.toLowerCase().search(pattern) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  return found.length ? found[0].colour : 0;
}

/**
 * A team that is named after a colour has it, and the rest keep their usual ones where they can.
 * No two are alike, for up to 13 teams.
 * @param {import("../lib/types.js").Words[]} names in the teams' order
 * @returns {number[]}
 */
export function teamColours(names) {
  const colours = names.map(() => 0);
  const give = (/** @type {(index: number) => number} */ wish) =>
    colours.forEach((own, index) => {
      if (!own && !colours.includes(wish(index))) colours[index] = wish(index);
    });
  give((index) => colourIn(names[index]));
  give((index) => (index < NAMED.length ? index + 1 : 0));
  give(() => NAMED.map(([colour]) => colour).find((colour) => !colours.includes(colour)) || 0);
  return colours;
}
