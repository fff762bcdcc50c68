/** Each team's way up the mountain. A spot is in hundredths of the picture, from its top left. */

/** @typedef {{x: number, y: number}} Spot */

const FOOT = 85;
/** The two mountains of art/mountain/: how high each is, and how fast its ridge falls away on each side. */
const PEAK = { name: "peak", top: 16, slope: 1.2 };
const MASSIF = { name: "massif", top: 18.5, slope: 0.42 };
const APART_AT_THE_TOP = 5.4;
const LEGS = 4;
const STEPS = 120;
/** The picture is about this much wider than it is high. */
const WIDE = 1.7;

/** @param {number} from @param {number} to @param {number} share */
const between = (from, to, share) => from + (to - from) * share;

/** More than four teams need a broader summit to stand on. @param {number} lanes */
export const shapeFor = (lanes) => (lanes > 4 ? MASSIF : PEAK);

/**
 * The spots from the foot to the summit: a leg to each camp, turning there.
 * @param {number} lane from 0, left to right @param {number} lanes @returns {Spot[]}
 */
export function trail(lane, lanes) {
  const offset = lane - (lanes - 1) / 2;
  const shape = shapeFor(lanes);
  const top = shape.top + Math.abs(offset * APART_AT_THE_TOP) * shape.slope;
  const side = offset < 0 ? -1 : 1;
  const corners = [0, 1, -1, 1, 0].map((swing, corner) => {
    const width = between(100 / lanes, APART_AT_THE_TOP, corner / LEGS);
    return 50 + offset * width + (lanes === 2 ? swing * side : swing) * width * (lanes > 1 ? 0.26 : 0.36);
  });
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = (step / STEPS) * LEGS;
    const leg = Math.min(Math.floor(along), LEGS - 1);
    const wobble = Math.sin(along * 4 * Math.PI) * 0.45;
    return {
      x: between(corners[leg], corners[leg + 1], along - leg),
      y: between(FOOT, top, step / STEPS) + wobble,
    };
  });
}

/** @param {number} share of the way up, which may be outside 0 to 1 */
export function stepAt(share) {
  return Math.round(Math.min(Math.max(share, 0), 1) * STEPS);
}

/**
 * Where a rope's climbers stand, the leader first. Those not yet on the trail queue at its foot.
 * @param {Spot[]} spots @param {number} share @param {number} count @param {number} gap in hundredths of the width
 * @returns {Spot[]}
 */
export function roped(spots, share, count, gap) {
  const behind = spots.slice(0, stepAt(share) + 1).reverse();
  const away = spots[1].x > spots[0].x ? -1 : 1;
  for (let place = 1; place <= count * 4; place++)
    behind.push({ x: spots[0].x + (away * place * gap) / 3.9, y: FOOT });
  const party = [behind[0]];
  for (const spot of behind) {
    const ahead = party[party.length - 1];
    if (party.length < count && Math.hypot(spot.x - ahead.x, (spot.y - ahead.y) / WIDE) >= gap)
      party.push(spot);
  }
  return party;
}

/** @param {Spot} spot */
export const placed = ({ x, y }) => ({ left: `${x}%`, top: `${y}%` });

/** @param {Spot[]} spots */
export const line = (spots) => spots.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
