import { ask, isRefusal, Refused } from '../../base/backend.js';
import { ROUNDS } from '../../base/catalogue.js';
import { fill } from '../../base/dom.js';
import { addressOf, readAddress } from '../../parts/study/address.js';
import { placeIn } from '../../parts/study/replay.js';
import { setupView } from './setup.js';
import { showStudy } from './study.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Replay } from '../../base/types.js' */
/** @import { Fault } from '../../parts/study/position-form.js' */

/** @type {Screen} */
export async function analysisScreen(root, { params: [address = ''], signal }) {
  const { position, turns, at, setup } = readAddress(address);
  /** @type {Fault | null} */
  let fault = null;
  /**
   * Replays as many of the first turns as are legal, or else gives the usual start.
   * @type {(count: number) => Promise<Replay>}
   */
  const replayFirst = (count) =>
    ask('replay', { position, turns: turns.slice(0, count) }, { signal }).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      fault = { text: position, error, turn: count };
      return isRefusal(error, 'bad_position') || count === 0
        ? ask('replay', { position: 'startpos', turns: [] }, { signal })
        : replayFirst(count - 1);
    });
  const replay = await replayFirst(Math.min(turns.length, 2 * Math.max(...ROUNDS) + 1));
  if (!setup || fault) return showStudy(root, { replay, at, fault }, signal);
  const cancel = () => location.replace(addressOf({ position, turns, at }));
  fill(root, setupView(placeIn(replay, at).position, cancel, signal));
}
