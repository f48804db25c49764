// The shapes of what the server sends for hints, reviews, analysis, puzzles and the record.
// A margin is always left's expected final points minus right's.

/** @typedef {import('./types.js').Board} Board */
/** @typedef {import('./types.js').PlayedTurn} PlayedTurn */
/** @typedef {import('./types.js').Round} Round */
/** @typedef {import('./types.js').Step} Step */

/**
 * Turns played out from a position: every round that has begun, and the position at the end.
 * @typedef {{history: Round[], board: Board}} Line
 */

/**
 * @typedef {object} Candidate
 * @property {PlayedTurn} turn
 * @property {string[]} replies The turns expected after it, in notation.
 * @property {number} margin
 * @property {number | null} chance In hidden order, how often the turn should be played.
 */

/**
 * The best few turns of a position, the best first; none once the game is over.
 * @typedef {{exact: boolean, lines: Candidate[]}} Analysis
 */

/**
 * What a turn achieves.
 * - `score`: `units` of yours then get through in `row`, for `points`.
 * - `block`: as things stand `units` enemies get through in `row` for `points`, and the turn stops or lessens that.
 * - `guard`: the opponent's reply could score `points` more in `row`, if it were left as it is.
 * - `prepare`: it changes no points now, and builds `row` up for later.
 * @typedef {object} Reason
 * @property {'score' | 'block' | 'guard' | 'prepare'} kind
 * @property {number} row
 * @property {number} units
 * @property {number} points
 * @property {boolean} breached Whether those units count double.
 */

/**
 * @typedef {object} Hint
 * @property {number} row The row that matters.
 * @property {string} turn The whole turn. It begins with the steps made so far, unless `startOver`.
 * @property {Step[]} steps Those still to make: all of them if `startOver`, none if the turn should end now.
 * @property {boolean} startOver The steps made so far give away a point or more, and should be undone.
 * @property {Reason} reason
 * @property {boolean} foresees Whether the classic opponent's reply was foreseen.
 */

/** @typedef {'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder'} Grade `best` is as good as the engine's turn. */

/**
 * @typedef {object} Verdict
 * @property {PlayedTurn} turn
 * @property {PlayedTurn} best
 * @property {PlayedTurn | null} reply The opponent's punishing turn, if one follows in the same round.
 * @property {number} before The margin with the best turn.
 * @property {number} after The margin with this turn.
 * @property {number} loss What the turn gave away; never negative.
 * @property {boolean} exact Whether the margins are proved.
 * @property {Grade} grade
 * @property {Reason} reason What the best turn does better than the one played.
 */

/**
 * @typedef {object} Review
 * @property {number} total The turns in the game.
 * @property {boolean} done
 * @property {Verdict[]} verdicts Those made so far, in the order of the game.
 * @property {number | null} decisive The index of the turn that decided the game; only when `done`.
 */

/**
 * `won`, `drawn` and `lost` count finished games from an empty board without hints or take-backs;
 * `assisted` counts the other finished games.
 * @typedef {{level: string, won: number, drawn: number, lost: number, assisted: number}} LevelRecord
 */

/** @typedef {{levels: LevelRecord[], suggested: string | null}} PlayerRecord */

/** @typedef {'easy' | 'medium' | 'hard'} PuzzleGrade */

/**
 * @typedef {object} Puzzle
 * @property {Board} board
 * @property {'last-word' | 'first'} kind
 * @property {PuzzleGrade} grade
 * @property {PlayedTurn} solution
 * @property {number} row The row that matters.
 * @property {Reason} reason
 * @property {number} winning How many of the distinct turns win.
 * @property {number} turns How many distinct turns there are.
 * @property {string} [date] The daily puzzle's UTC date, such as `2026-12-25`.
 */

/**
 * An answer played out, with the opponent's best reply if it has one.
 * @typedef {Line & {solved: boolean}} PuzzleAnswer
 */

export {};
