/**
 * What `/api/tournaments` sends. docs/programmers/reference.md describes it.
 *
 * @typedef {{id: number, name: string}} Who
 * @typedef {Who & {age: number | null, pupils: number, own: boolean, school?: Who}} Choosable
 * @typedef {Who & {class: number, group: number, points: number, place: number, heats: (number | null)[], corrected: number}} Ranked
 * @typedef {{heat: number, sat: number, absent: Who[], played: boolean, room: string | null, running: boolean}} Sitting
 * @typedef {Who & {group: number, average: number | null, place: number | null, played: number, size: number, may_run: boolean, heats: Sitting[], next_heat: number | null}} Entered
 * @typedef {Who & {class: number, class_name: string, seed: number, heat_points: number, animal: string | null, score: number | null, place: number | null}} Qualifier
 * @typedef {{number: number, pupils: Qualifier[], winner: number | null}} Table
 * @typedef {{state: string, room: string | null, game: number | null, outdated: boolean, tables: Table[], reserves: Qualifier[]}} Round
 * @typedef {Who & {stage: string, heats: {heat: number, closed: boolean, complete: boolean}[], semi: Round | null, final: Round, champion: Qualifier | null}} Group
 * @typedef {{id: number, kind: string, stage: string, group: number, heat: number | null, hand: number | null, points: number, pupil: Who | null, by: Who | null}} Ruling
 * @typedef {Who & {heats: number, hands: number, seconds: number, semi_finalists: number | null, each_class: boolean, may_change: boolean, spans_schools: boolean, pupils: Ranked[], classes: Entered[], groups: Group[], rulings: Ruling[]}} Standings
 *
 * @typedef {object} Running what every part of a tournament's page is given
 * @property {Standings} cup
 * @property {Group} group the age group on show
 * @property {Entered[]} classes of that group
 * @property {(method: string, path: string, body?: object) => Promise<void>} change
 * @property {(room: object) => Promise<void>} open
 * @property {(question: Question) => void} ask
 *
 * @typedef {{title: string, words: string, onYes: () => void}} Question
 */
export {};
