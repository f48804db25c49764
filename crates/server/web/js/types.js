// The shapes of what the server sends. The page draws these and works out no rule by itself.

/** @typedef {'left' | 'right'} Side */
/** @typedef {'W' | 'F' | 'P'} UnitElement */
/** @typedef {'alternating' | 'left-first' | 'right-first' | 'hidden'} Order */
/** @typedef {Side | 'draw' | null} Result */
/** @typedef {Record<string, UnitElement>} Units Both sides' units by cell, such as `{e1: 'W'}`. */

/**
 * A position, spelt out.
 * @typedef {object} Board
 * @property {string} text The position in notation.
 * @property {number} rows
 * @property {number} round
 * @property {number} rounds
 * @property {Order} order
 * @property {Side | null} toPlay Null once the game is over; in hidden order, whose view it is.
 * @property {Side | null} lastWord Who plays second in this round; null in hidden order.
 * @property {Record<Side, number>} points
 * @property {Record<Side, number[]>} breaches The rows in which each side's units score double.
 * @property {Units} units
 * @property {Result} result
 */

/**
 * One step of a turn. A conversion's `element` is what the unit becomes.
 * @typedef {{kind: 'place', text: string, cell: string, element: UnitElement}
 *   | {kind: 'move', text: string, from: string, to: string}
 *   | {kind: 'convert', text: string, cell: string, element: UnitElement}} Step
 */

/**
 * @typedef {object} RowFight
 * @property {number} row
 * @property {{left: string, right: string, winner: Side | null}[]} clashes In order, by cell; with no winner both die.
 * @property {{side: Side, cells: string[], each: number, points: number} | null} through Who reaches the enemy base.
 */

/** @typedef {{rows: RowFight[], points: Record<Side, number>}} Campaign */

/**
 * A turn in the making.
 * @typedef {object} Draft
 * @property {Step[]} steps The steps so far.
 * @property {Units} units The board after them.
 * @property {Step[]} legal Every step that may come next.
 * @property {boolean} placed
 * @property {number} actionsLeft The actions that can still be used.
 * @property {string | null} turn The steps as a turn, once they make one.
 * @property {Campaign} forecast The campaign as things stand.
 * @property {boolean} opponentToPlay Whether the other side still plays before the campaign.
 */

/**
 * @typedef {object} PlayedTurn
 * @property {Side} side
 * @property {string} text
 * @property {Step[]} steps
 * @property {Board} before The position that the side saw.
 * @property {Units} units The board after the turn.
 */

/**
 * @typedef {object} Round
 * @property {number} round
 * @property {Board} start
 * @property {PlayedTurn[]} turns Those that the viewer may see, in the order of the record.
 * @property {Campaign | null} campaign Null until both sides have played.
 * @property {Board | null} after The position after the campaign.
 */

/** @typedef {{kind: 'person' | 'computer', level: string | null, name: string | null}} Player */

/**
 * A game, as far as the viewer may see it.
 * @typedef {object} GameView
 * @property {string} id
 * @property {number} revision Rises with each take-back.
 * @property {number} version A view with a lower one is out of date. `present` and `rematch` change without it.
 * @property {string} position
 * @property {string[]} turns
 * @property {Board} board The position, spelt out.
 * @property {Round[]} history Every round that has begun, the present one included.
 * @property {Record<Side, Player>} players
 * @property {Side[]} seats The viewer's sides: two at one screen, none for an onlooker.
 * @property {Side[]} waitingFor The sides that may play now.
 * @property {Result} result
 * @property {Side | null} resigned
 * @property {number} seen The last round whose campaign the viewer has watched; 0 for none.
 * @property {boolean} original Whether this is a game of the Original rules.
 * @property {boolean} imported Whether it was read from a record, and can only be reviewed.
 * @property {boolean} canTakeBack
 * @property {number} takeBacks
 * @property {number} hints How many turns had a hint.
 * @property {boolean} friend Whether this is a game by invitation.
 * @property {Side | null} open The side whose seat can still be taken.
 * @property {Record<Side, boolean>} present Who has a live connection.
 * @property {{takeBack: Side | null}} offers Who asks for a take-back.
 * @property {string | null} rematch Between friends, the id of the next game.
 * @property {{games: number, left: number, right: number}} match The finished games of this chain of rematches,
 *   and the score of those who now sit left and right. A draw is a half.
 */

/**
 * @typedef {object} GameSummary
 * @property {string} id
 * @property {Board} board
 * @property {Record<Side, Player>} players
 * @property {Side[]} seats
 * @property {Side[]} waitingFor
 * @property {Result} result
 * @property {number} seen
 * @property {boolean} original
 * @property {boolean} imported
 * @property {number} takeBacks
 * @property {number} hints
 * @property {boolean} friend
 * @property {Side | null} open
 * @property {number} updatedAt Seconds since 1970.
 */

/**
 * One unit in the classic opponent's scan.
 * @typedef {object} RatedUnit
 * @property {string} cell
 * @property {'advantaged' | 'even' | 'disadvantaged'} class
 * @property {number} rating
 * @property {{row: 'advantage' | 'extra_tie' | 'advantaged' | 'even' | 'disadvantaged',
 *   column: 'always' | 'own_breach' | 'enemy_breach' | 'enemy_units', times: number, each: number}[]} terms
 *   The cells of the rating table that apply; `times × each` adds up to the rating.
 */

/** @typedef {{total: number, units: RatedUnit[]}} Scan */

/**
 * @typedef {object} Choice
 * @property {Step} step The step that was made.
 * @property {number} before The formation's rating before it.
 * @property {number} rating The rating after it.
 * @property {number} considered How many options were scanned.
 * @property {number} tied How many shared the best rating.
 * @property {{step: Step, rating: number}[]} best The best few, the chosen one first.
 */

/**
 * The classic opponent's reasons. `units` is the board that it rated with `scan`, after its turn.
 * @typedef {{kind: 'classic', round: number, side: Side, units: Units, scan: Scan, choices: Choice[]}} Ratings
 */

/**
 * What a searching level expected of its turn.
 * @typedef {object} Outlook
 * @property {'search'} kind
 * @property {number} round
 * @property {Side} side
 * @property {number} margin Left's final points minus right's.
 * @property {'exact' | 'estimate' | 'standing'} basis `standing` is an estimate that considers no reply.
 * @property {number | null} chance In hidden order, the chance with which the turn was drawn, if it was.
 * @property {{round: number, side: Side, steps: Step[]}[]} line The turn, and those expected after it.
 */

/**
 * Why the computer played a turn.
 * @typedef {Ratings | Outlook | {kind: 'novice', round: number, side: Side}} Thoughts
 */

/**
 * A record's tags, and its comments, each after the number of turns that stand before it.
 * @typedef {{tags: [string, string][], comments: [number, string][]}} Notes
 */

/**
 * A refusal. An `illegal_turn` also has its `cause`, the `cell` at fault and, for a wrong conversion, the right `element`.
 * A `bad_position` has its `cause` and the `column` at fault, in characters from 1.
 * A `bad_record` adds the `line`, a `quote` of it, and the `kind`: `illegal`, `notation`, or else the cause itself.
 * @typedef {{error: string, message: string, cause?: string, cell?: string, element?: UnitElement,
 *   column?: number, line?: number, kind?: string, round?: number | null,
 *   quote?: {before: string, at: string, after: string}}} Refusal
 */

export {};
