/**
 * The shapes that the server sends. docs/interface.md describes them.
 *
 * @typedef {import("preact").ComponentChildren} Markup
 * @typedef {string | {text: string, values: Record<string, any>}} Words a user's own, or ours to translate
 * @typedef {{rank: string, suit: string, value: number}} Card
 * @typedef {{id: number, cards: Card[], puzzle?: any}} Deal
 * @typedef {{ends: number, seconds: number}} Clock
 * @typedef {{target: number, signs: string, entry: string, fill_results: boolean, cards?: boolean}} Rules
 * @typedef {{id: number, name: string}} Who
 * @typedef {Who & {team: number | null}} Member
 * @typedef {Member & {score: number, stars: number, place: number}} Player
 * @typedef {Who & {expression: string}} Offer
 * @typedef {{id: number, name: Words, score: number, place: number, honoured: boolean, most_stars: boolean}} Team
 * @typedef {{text: string, steps: string[], strategy: string, title: string}} Method
 * @typedef {{id: number, points: number}} Tile
 *
 * @typedef {object} Reveal
 * @property {boolean} voided
 * @property {boolean} solvable
 * @property {boolean} for_home
 * @property {Member | null} winner
 * @property {number} points
 * @property {string | null} expression
 * @property {string | null} method
 * @property {string | null} solution
 * @property {Method[]} methods
 * @property {string[]} found
 *
 * @typedef {object} Table
 * @property {number} number
 * @property {boolean} finished
 * @property {number} cards_left
 * @property {number} best
 * @property {Who[]} champions
 * @property {(Who & {pack: number, score: number})[]} seats
 * @property {number[]} givers
 * @property {Deal | null} deal
 * @property {Who | null} winner
 *
 * @typedef {object} View what tablets share; a format fills only its own fields
 * @property {number} game
 * @property {number} now
 * @property {boolean} demo
 * @property {string} format
 * @property {string} phase
 * @property {boolean} paused
 * @property {Deal | null} deal
 * @property {Clock | null} clock
 * @property {Rules} rules
 * @property {Team[]} teams
 * @property {number} solvers
 * @property {number | null} calls_at
 * @property {Reveal | null} reveal
 * @property {{hand: number, of: number}} [progress]
 * @property {Player[]} leaders
 * @property {Deal[]} take_home
 * @property {Table | null} table
 * @property {Clock | null} shared_clock
 * @property {number} methods_in_all
 * @property {Record<string, number>} methods_found
 * @property {Record<string, Member[]>} finders
 * @property {string | null} title
 * @property {string} stage
 * @property {number} stake
 * @property {number | null} floor
 * @property {Member | null} turn
 * @property {number[]} teams_in
 * @property {number[]} missed
 * @property {Tile[] | null} board
 * @property {Record<string, number>} totals
 *
 * @typedef {object} TeachersPart
 * @property {string} step
 * @property {Words | null} obstacle
 * @property {Player[]} players
 * @property {number[]} away
 * @property {number} corrections
 * @property {boolean} trouble
 * @property {{code: string, locked: boolean, naming: string, class: number | null}} room
 * @property {Record<string, any>} settings
 * @property {{seat: number, name: string, returning: boolean, still_online: boolean}[]} waiting
 * @property {{open: boolean, written: number}} diary
 * @property {Table[]} [tables]
 * @property {string | null} next_title
 * @property {number} minutes
 * @property {{turns: number, buzzers: number, picks: number}} size
 * @property {number[]} [captains]
 * @property {Record<string, number[]>} rounds
 * @property {number[]} tie
 * @property {boolean} last_hand
 * @property {Who[]} also_solved
 * @property {{title: Words, example: string}[]} strategies
 * @typedef {View & TeachersPart} Overview
 *
 * @typedef {object} PupilsPart
 * @property {number} [deal]
 * @property {string[]} [found]
 * @property {boolean} [won]
 * @property {boolean} [out]
 * @property {number | null} [wait_until]
 * @property {Offer[]} [team_found]
 * @property {Offer[]} [suggestions]
 * @property {boolean} [captain]
 * @property {boolean} [early]
 * @typedef {Player & PupilsPart} Pupil
 * @typedef {{players: Pupil[], waiting: string[], diary: number[] | null}} Me
 *
 * @typedef {{type: string} & Record<string, any>} Command
 * @typedef {{ok: boolean, message?: string} & Record<string, any>} Reply
 * @typedef {(command: Command) => Promise<Reply>} Send
 * @typedef {{view: Overview, send: Send}} Hosting what every part of the teacher's screens is given
 * @typedef {{label: string, command?: Command, dialog?: string}} Action the teacher's next
 */
export {};
