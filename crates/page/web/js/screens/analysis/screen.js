import { ask, isRefusal, Refused } from '../../base/backend.js';
import { ROUNDS } from '../../base/catalogue.js';
import { fill } from '../../base/dom.js';
import { addressOf, readAddress } from '../../parts/study/address.js';
import { placeIn, turnsOf } from '../../parts/study/replay.js';
import { cutTo, followed } from './course.js';
import { setupView } from './setup.js';
import { showStudy } from './study.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Replay } from '../../base/types.js' */
/** @import { Fault } from '../../parts/study/position-form.js' */

/** One turn more than the longest game has, so that a surplus is still refused. */
const MOST_TURNS = 2 * Math.max(...ROUNDS) + 1;

/** @type {Screen} */
export async function analysisScreen(root, { params: [address = ''], signal }) {
  const study = readAddress(address);
  const { position } = study;
  /** @type {Fault | null} */
  let fault = null;
  /**
   * Replays as many of the first turns as are legal, or else gives the usual start.
   * @type {(turns: string[]) => Promise<Replay>}
   */
  const replayLegal = (turns) =>
    ask('replay', { position, turns }, { signal }).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      fault = { text: position, error, turn: turns.length };
      return isRefusal(error, 'bad_position') || turns.length === 0
        ? ask('replay', { position: 'startpos', turns: [] }, { signal })
        : replayLegal(turns.slice(0, -1));
    });
  const game = await replayLegal(study.turns.slice(0, MOST_TURNS));
  const turns = turnsOf(game).map((turn) => turn.text);
  const sideLine =
    study.sideLine && study.sideLine.from <= turns.length ? study.sideLine : undefined;
  const wanted = { turns, at: study.at, sideLine };
  const line = sideLine ? await replayLegal(followed(wanted).slice(0, MOST_TURNS)) : game;
  const course = cutTo(wanted, turnsOf(line).length);
  if (!study.setup || fault) {
    return showStudy(root, { course, game, line: course.sideLine ? line : game, fault }, signal);
  }
  const cancel = () => location.replace(addressOf({ position, ...course }));
  fill(root, setupView(placeIn(line, course.at).position, cancel, signal));
}
