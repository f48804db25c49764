// What of a game the player has been shown, and so what comes next. The backend may be rounds ahead
// of it.

import { afterTurns } from '../../base/cells.js';
import { preference } from '../../base/preferences.js';

/** @import { Game, PlayedTurn, Round, Side, Units } from '../../base/types.js' */

/**
 * @typedef {'editing' | 'waiting' | 'opponent' | 'campaign-ready' | 'campaign' | 'hand-over'
 *   | 'over'} Phase
 */
/**
 * @typedef {object} Stage
 * @property {Phase} phase
 * @property {string} key
 *   Differs between any two stages; while it stays the same, nothing is restarted.
 * @property {Round} round The round on screen.
 * @property {PlayedTurn[]} turns Those of its turns that have been shown.
 * @property {Units} units The board after them.
 * @property {Side | null} side Who is playing.
 * @property {PlayedTurn} [turn] In the phase `opponent`, the turn to show.
 */
/** @typedef {ReturnType<typeof createTimeline>} Timeline */

/** @type {(view: Game) => number} */
const lastCampaign = (view) => view.history.findLast((round) => round.campaign)?.round ?? 0;

/**
 * Whether something other than the last campaign has given it its result.
 * @param {Game} view
 */
export const isCutShort = (view) => Boolean(view.resigned || view.decided) || view.calledOff;

/**
 * Whether two people play at one screen in hidden order, so that one of them looks away.
 * @param {Game} game
 */
export const takesTurnsLooking = ({ board, seats }) =>
  board.order === 'hidden' && seats.length === 2;

/** @param {Game} game */
export const mayChooseStart = (game) => !game.clock?.times && !takesTurnsLooking(game);

/**
 * Whether a campaign starts without a press. With a clock it always does, and never while a player
 * looks away. Otherwise the preference decides; by default the player starts it in the Original
 * rules and the weekly challenge.
 * @param {Game} game
 */
export function startsByItself(game) {
  if (!mayChooseStart(game)) return Boolean(game.clock?.times);
  const wish = preference('autoStart');
  if (wish === 'auto') return !game.original && !game.challenge?.week;
  return wish;
}

/** @param {Game} first */
export function createTimeline(first) {
  let view = first;
  let watched = view.seats.length > 0 ? view.seen : lastCampaign(view);
  /**
   * The round whose campaign is being played back.
   * @type {Round | null}
   */
  let marching = null;
  /**
   * Turns that have been played back, and hand-overs that have been made.
   * @type {Set<string>}
   */
  const done = new Set();

  /** @type {(what: 'shown' | 'handed', round: number, side: Side) => string} */
  const mark = (what, round, side) => `${what} ${view.revision} ${round} ${side}`;

  /** @type {(phase: Phase, round: Round, turns: PlayedTurn[], side?: Side | null) => Stage} */
  function stageOf(phase, round, turns, side = null) {
    const key = [phase, view.revision, round.round, turns.length, side, view.decided].join(' ');
    return { phase, key, round, turns, side, units: afterTurns(round.start.units, turns) };
  }

  /** @returns {Stage} */
  function stage() {
    if (marching) return stageOf('campaign', marching, marching.turns);
    const round = /** @type {Round} */ (
      view.history.find((round) => round.round > watched) ?? view.history.at(-1)
    );
    // After a resignation the result shows at once, without the campaigns not yet watched.
    if (view.result && (isCutShort(view) || !round.campaign || round.round <= watched)) {
      return stageOf('over', round, round.turns);
    }
    const shown = round.turns.filter(
      ({ side }) => view.seats.includes(side) || done.has(mark('shown', round.round, side)),
    );
    const turn = round.turns.find((turn) => !shown.includes(turn));
    if (turn) return { ...stageOf('opponent', round, shown, turn.side), turn };
    if (round.campaign) return stageOf('campaign-ready', round, shown);
    const side = view.waitingFor.find((side) => view.seats.includes(side));
    if (!side) return stageOf('waiting', round, shown, view.waitingFor[0]);
    const needsHandOver = takesTurnsLooking(view) && !done.has(mark('handed', round.round, side));
    return stageOf(needsHandOver ? 'hand-over' : 'editing', round, shown, side);
  }

  /** @param {Game} next Dropped if it is out of date. */
  function accept(next) {
    if (next.version < view.version) return;
    const takenBack = next.revision !== view.revision;
    const resigns = isCutShort(next) && !isCutShort(view);
    view = next;
    if (resigns) marching = null;
    // The backend does not know what an onlooker has watched.
    const seen = view.seats.length > 0 ? view.seen : watched;
    const isSeenElsewhere = marching && marching.round > watched && seen >= marching.round;
    if (takenBack || isSeenElsewhere) marching = null;
    watched = takenBack ? Math.min(seen, lastCampaign(view)) : Math.max(watched, seen);
    if (!takenBack) return;
    const round = view.history.find((round) => round.round > watched);
    if (round && !round.campaign) {
      for (const { side } of round.turns) done.add(mark('shown', round.round, side));
    }
  }

  return {
    view: () => view,
    /** The last round whose campaign has been watched. */
    watched: () => watched,
    stage,
    accept,
    /** @type {(what: 'shown' | 'handed', round: number, side: Side) => void} */
    note(what, round, side) {
      done.add(mark(what, round, side));
    },
    /** @param {Round} round Its campaign starts, for the first time or as a replay. */
    startCampaign(round) {
      marching = round;
    },
    endCampaign() {
      watched = Math.max(watched, marching?.round ?? 0);
      marching = null;
    },
  };
}
