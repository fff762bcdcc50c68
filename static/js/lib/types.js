/**
 * The shapes that the server sends. docs/programmers/reference.md describes them.
 * `python -m tests.support.view_types` writes this file from the server's own types.
 *
 * @typedef {import("preact").ComponentChildren} Markup
 * @typedef {string | {text: string, plural?: string, values: Record<string, any>}} Words
 * @typedef {{type: string} & Record<string, any>} Command
 * @typedef {{ok: boolean, message?: string} & Record<string, any>} Reply
 * @typedef {(command: Command) => Promise<Reply>} Send
 * @typedef {{view: Overview, send: Send}} Hosting what every part of the teacher's screens is given
 * @typedef {{label: string, command?: Command, dialog?: string}} Action the teacher's next
 * @typedef {View & TeachersPart} Overview
 * @typedef {Player & PupilsPart} Pupil
 *
 * @typedef {object} AboutRoom
 * @property {string} code
 * @property {boolean} locked
 * @property {"typed" | "generated" | "approved"} naming
 * @property {number | null} class
 *
 * @typedef {object} AtBoard `awards` are this hand's. `last` is what an undo would take back, and `undone` what one just did.
 * @property {Award[]} awards
 * @property {boolean} can_award
 * @property {Award | null} last
 * @property {Award | null} undone
 * @property {Heard | null} heard
 * @property {Hint[]} hints
 * @property {number} hints_left
 * @property {number} won
 * @property {number} hands
 *
 * @typedef {object} AtTable
 * @property {number} id
 * @property {string} name
 * @property {number} pack
 * @property {number} score
 * @property {number} won
 *
 * @typedef {object} Award With no `winner` it is the whole class's. `hand` is the hand's number.
 * @property {number} deal
 * @property {number} hand
 * @property {Member | null} winner
 * @property {string} expression
 * @property {string} method
 * @property {string[]} steps
 *
 * @typedef {object} Card
 * @property {string} rank
 * @property {string} suit
 * @property {number} value
 *
 * @typedef {object} Clock
 * @property {number} ends
 * @property {number} seconds
 *
 * @typedef {object} Deal
 * @property {number} id
 * @property {Card[]} cards
 * @property {any} [puzzle]
 * @property {number} [player]
 * @property {number} [points]
 * @property {number[]} [play_off]
 *
 * @typedef {object} DiaryCount
 * @property {boolean} open
 * @property {number} written
 *
 * @typedef {object} EarnedBack
 * @property {string} id
 * @property {number} stars
 * @property {boolean} earned
 *
 * @typedef {object} Entrant `player` is null until they have joined.
 * @property {number} pupil
 * @property {number | null} player
 * @property {string} name
 * @property {string} class_name
 * @property {string} animal
 * @property {number} seed
 * @property {number} table
 * @property {number} heat_points
 *
 * @typedef {object} Heard
 * @property {"wrong" | "repeat"} what
 * @property {string} expression
 * @property {Words} why
 *
 * @typedef {object} Hint `cards` are the places of those to highlight. The teacher `sent` it, or else the pupil asked.
 * @property {Words} text
 * @property {number[]} cards
 * @property {boolean} sent
 *
 * @typedef {object} Leader
 * @property {number} id
 * @property {string} name
 * @property {number | null} team
 * @property {number} score
 * @property {number} stars
 * @property {number} place
 *
 * @typedef {object} Level
 * @property {number} number
 * @property {Words} name
 * @property {number} stars
 *
 * @typedef {object} Lost
 * @property {number} seat
 * @property {number} id
 * @property {string} name
 * @property {"removed" | "freed" | "declined" | "taken" | "left"} reason
 *
 * @typedef {object} Me
 * @property {Pupil[]} players
 * @property {string[]} waiting
 * @property {SeatRequest[]} requests
 * @property {Lost[]} lost
 * @property {number[] | null} diary
 *
 * @typedef {object} Member The name is empty where the teacher answered for a team, or the pupil has been removed.
 * @property {number | null} id
 * @property {string} name
 * @property {number | null} team
 *
 * @typedef {object} Method
 * @property {string} text
 * @property {string[]} steps
 * @property {string} strategy
 * @property {string} title
 *
 * @typedef {object} Miss
 * @property {number} team
 * @property {string | null} expression
 * @property {Words | null} why
 *
 * @typedef {object} Mountain
 * @property {number} summit
 * @property {number[]} camps
 * @property {number} total
 * @property {number | null} best
 * @property {boolean} together
 * @property {Rope[]} ropes
 *
 * @typedef {object} Offer
 * @property {number} id
 * @property {string} name
 * @property {string} expression
 *
 * @typedef {object} Own Only a pupil's own tablet is told this.
 * @property {string} animal
 * @property {boolean} chose_animal
 * @property {string} card_back
 * @property {EarnedBack[]} card_backs
 * @property {Level} level
 * @property {number} stars
 * @property {string[]} badges
 * @property {Record<string, number>} bests
 * @property {Support} support
 *
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {number | null} team
 * @property {number} score
 * @property {number} stars
 *
 * @typedef {object} Praise
 * @property {string} kind
 * @property {Words} text
 * @property {string | null} strategy
 *
 * @typedef {object} Progress
 * @property {number} hand
 * @property {number} of
 *
 * @typedef {object} PupilsPart
 * @property {number} [deal]
 * @property {string[]} [found]
 * @property {boolean} [won]
 * @property {boolean} [out]
 * @property {number | null} [wait_until]
 * @property {Hint[]} [hints]
 * @property {number} [hints_left]
 * @property {boolean} [next_hand]
 * @property {boolean} [captain]
 * @property {boolean} [early]
 * @property {Miss | null} [miss]
 * @property {Words | null} [left_out]
 * @property {Offer[]} [suggestions]
 * @property {Offer[]} [team_found]
 * @property {boolean} [resting]
 * @property {number} [camp]
 * @property {Praise[]} [praise]
 * @property {Own} own
 * @property {WarmUp | null} warm_up
 * @property {string} diary_draft
 *
 * @typedef {object} RaisedHand The expression is empty for a call of "no solution".
 * @property {Member | null} pupil
 * @property {string} expression
 *
 * @typedef {object} Removed
 * @property {number} id
 *
 * @typedef {object} Reveal
 * @property {boolean} voided
 * @property {boolean} solvable
 * @property {boolean} for_home
 * @property {Member | null} winner
 * @property {number} points
 * @property {string | null} expression
 * @property {string | null} method
 * @property {Method | null} worked
 * @property {string | null} solution
 * @property {Method[]} methods
 * @property {string[]} found
 *
 * @typedef {object} Rope A team on the mountain, or with no `team` the whole class.
 * @property {number | null} team
 * @property {number} height
 * @property {number} camp
 * @property {number} solves
 * @property {number} members
 *
 * @typedef {object} Rules
 * @property {number} target
 * @property {string} signs
 * @property {string} entry
 * @property {boolean} fill_results
 * @property {"standard" | "ten" | "one"} [faces]
 * @property {boolean} [cards]
 * @property {boolean} [hints]
 * @property {boolean} [solutions]
 *
 * @typedef {object} ScoreColumn
 * @property {string} key
 * @property {Record<string, number>} points
 *
 * @typedef {object} SeatRequest
 * @property {number} id
 * @property {string} name
 * @property {number} number
 * @property {boolean} returning
 *
 * @typedef {object} StrategyCard
 * @property {Words} title
 * @property {string} example
 *
 * @typedef {object} Support
 * @property {boolean} hide_timer
 * @property {boolean} fill_results
 * @property {boolean} plain_numerals
 * @property {boolean} read_aloud
 *
 * @typedef {object} Table Only the teacher's has `deal`, `solvers` and `winner`.
 * @property {number} number
 * @property {string} phase
 * @property {boolean} finished
 * @property {number} cards_left
 * @property {number} played
 * @property {number} best
 * @property {Who[]} champions
 * @property {AtTable[]} seats
 * @property {number[]} givers
 * @property {Deal | null} [deal]
 * @property {number} [solvers]
 * @property {Who | null} [winner]
 *
 * @typedef {object} TakeBack
 * @property {"floor" | "miss"} what
 * @property {number} team
 * @property {number} points
 *
 * @typedef {object} TeachersPart
 * @property {string} step
 * @property {Words | null} obstacle
 * @property {Player[]} players
 * @property {number} corrections
 * @property {Table[]} tables
 * @property {boolean} fitted
 * @property {string | null} next_title
 * @property {number} minutes
 * @property {Record<string, number>} size
 * @property {(number | null)[]} captains
 * @property {Record<string, number[]>} rounds
 * @property {ScoreColumn[]} columns
 * @property {TakeBack | null} take_back
 * @property {boolean} last_hand
 * @property {Who[]} also_solved
 * @property {StrategyCard[]} strategies
 * @property {Mountain} mountain
 * @property {AtBoard} at_board
 * @property {AboutRoom} room
 * @property {Record<string, any>} settings
 * @property {number[]} away
 * @property {Waiting[]} waiting
 * @property {Removed[]} removed
 * @property {DiaryCount} diary
 * @property {number | null} class_best
 * @property {boolean} trouble
 * @property {boolean} interrupted
 * @property {RaisedHand | null} hand_up
 * @property {Entrant[]} entrants
 *
 * @typedef {object} Team
 * @property {number} id
 * @property {Words} name
 * @property {number} score
 * @property {number} place
 * @property {boolean} honoured
 * @property {boolean} most_stars
 *
 * @typedef {object} Tile
 * @property {number} id
 * @property {number} points
 *
 * @typedef {object} Tournament
 * @property {number} id
 * @property {string} name
 * @property {"heat" | "semi" | "final"} stage
 * @property {number | null} heat
 * @property {number} heats
 * @property {string} group
 *
 * @typedef {object} View what tablets share; a field is there only in the formats and phases that it concerns
 * @property {number} seq
 * @property {number} now
 * @property {number} game
 * @property {boolean} demo
 * @property {Record<string, string>} animals
 * @property {Tournament | null} tournament
 * @property {boolean} hands_up
 * @property {string} format
 * @property {string} phase
 * @property {boolean} paused
 * @property {Deal | null} deal
 * @property {Clock | null} clock
 * @property {number} solvers
 * @property {number | null} calls_at
 * @property {Reveal | null} reveal
 * @property {Rules} rules
 * @property {Team[]} teams
 * @property {Leader[]} leaders
 * @property {Deal[]} take_home
 * @property {Words | null} take_home_note
 * @property {Progress | null} progress
 * @property {Clock | null} shared_clock
 * @property {Table | null} table
 * @property {string | null} title
 * @property {number[]} tie
 * @property {number | null} round
 * @property {string} stage
 * @property {number} stake
 * @property {number | null} floor
 * @property {Member | null} turn
 * @property {number[]} teams_in
 * @property {number[]} tied
 * @property {number[]} missed
 * @property {Miss[]} misses
 * @property {Tile[] | null} board
 * @property {Record<string, number>} totals
 * @property {number} methods_in_all
 * @property {Record<string, number>} methods_found
 * @property {Record<string, Member[]>} finders
 * @property {Who | null} turn_of
 * @property {Who | null} next_up
 * @property {boolean} skipped
 * @property {boolean} done
 * @property {number | null} hint_at
 * @property {Mountain} mountain
 *
 * @typedef {object} Waiting
 * @property {number} seat
 * @property {number} player
 * @property {string} name
 * @property {number} number
 * @property {boolean} returning
 * @property {boolean} still_online
 * @property {boolean} flagged
 *
 * @typedef {object} WarmUp
 * @property {number} id
 * @property {Card[]} cards
 * @property {Rules} rules
 * @property {boolean} solved
 *
 * @typedef {object} Who
 * @property {number} id
 * @property {string} name
 */
export {};
