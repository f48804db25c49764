// The analysis board: a position, the turns made from it, and the one place in them that is on the
// board.

import { ask } from '../../base/backend.js';
import { button, fill, h, latestOnly, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { addressWriter } from '../../base/navigation.js';
import { scoreText, sideNames, stepsText } from '../../base/words.js';
import { lineSubject, positionSubject } from '../../parts/links/subjects.js';
import { shareButton } from '../../parts/share/button.js';
import { announce, showError } from '../../parts/shell/notices.js';
import { addressOf } from '../../parts/study/address.js';
import { createDesk } from '../../parts/study/desk.js';
import { createPager } from '../../parts/study/pager.js';
import { createPlayOn } from '../../parts/study/play-on.js';
import { createPositionForm } from '../../parts/study/position-form.js';
import { placeIn, turnsOf } from '../../parts/study/replay.js';
import { workshopAddress } from '../../parts/study/workshop-address.js';
import { createCandidates } from './candidates.js';

/** @import { Board, Replay } from '../../base/types.js' */
/** @import { Fault } from '../../parts/study/position-form.js' */

/** @param {Board} position */
function endText({ result, points }) {
  const verdict =
    result && result !== 'draw'
      ? t('result.winner', { name: t(`side.${result}`) })
      : t('result.draw');
  return `${verdict}. ${t('campaign.score', { score: scoreText(points, sideNames()) })}`;
}

/**
 * @param {HTMLElement} root
 * @param {{replay: Replay, at: number, fault: Fault | null}} first
 * @param {AbortSignal} lifetime
 */
export function showStudy(root, first, lifetime) {
  let { replay } = first;
  let at = Math.min(first.at, turnsOf(replay).length);
  /** @type {(index: number) => Board} */
  const boardAt = (index) => placeIn(replay, index).position;
  const texts = () => turnsOf(replay).map((turn) => turn.text);
  const address = (setup = false) =>
    addressOf({ position: boardAt(0).text, turns: texts(), at, setup });

  const names = sideNames();
  const setAddress = addressWriter(lifetime);
  const nextSignal = latestOnly(lifetime);
  const desk = createDesk(replay.board.rows, names);
  const pager = createPager(goToTurn, lifetime);
  const candidates = createCandidates(desk.board, play);
  const playOn = createPlayOn(lifetime);
  const setUp = button(
    { 'data-action': 'set-up', onclick: () => location.assign(address(true)) },
    t('setup.open'),
  );
  const share = shareButton(() => [
    positionSubject(boardAt(at)),
    ...(texts().length > 0 ? [lineSubject(replay, {}, names)] : []),
  ]);
  const toWorkshop = h('a.button', { 'data-action': 'to-workshop' }, t('workshop.fromAnalysis'));
  const form = createPositionForm(h('div.button-row', setUp, share, toWorkshop), lifetime);
  const el = desk.frame({
    kind: 'study analysis',
    head: [h('h1.unseen', t('analysis.title'))],
    remarks: [candidates.el],
    controls: [desk.tray, pager.el, desk.main.el],
    side: [form.el, playOn.el],
  });

  function draw() {
    const signal = nextSignal();
    const { position, trace } = placeIn(replay, at);
    const total = turnsOf(replay).length;
    setAttributes(el, { 'data-at': at });
    desk.show(position, { trace });
    pager.set(at, total, total === 0 ? t('analysis.noTurns') : t('analysis.place', { at, total }));
    candidates.show(position, signal);
    form.show(position.text);
    playOn.show(position);
    setAttributes(toWorkshop, {
      href: workshopAddress('', position.text),
      hidden: !position.toPlay,
    });
    const label = t('game.endTurn');
    if (position.toPlay) {
      desk.edit(position, { place: 'analysis', label, signal, onTurn: play }).catch(showError);
    } else {
      desk.prompt.say(endText(position));
      desk.main.set(label);
    }
  }

  /** @param {number} index */
  function goToTurn(index) {
    at = index;
    setAddress(address());
    draw();
    const last = turnsOf(replay)[at - 1];
    if (last) announce(`${names[last.side]}: ${stepsText(last.steps)}.`);
  }

  /**
   * Another turn replaces those that followed; the browser's Back button restores them.
   * @param {string} turn
   */
  async function play(turn) {
    if (texts()[at] === turn) return goToTurn(at + 1);
    const signal = nextSignal();
    try {
      replay = await ask(
        'replay',
        { position: boardAt(0).text, turns: [...texts().slice(0, at), turn] },
        { signal },
      );
      history.pushState(null, '', location.hash);
      goToTurn(at + 1);
    } catch (error) {
      if (signal.aborted) return;
      showError(error);
      draw();
    }
  }

  fill(root, el);
  draw();
  if (first.fault) {
    form.showFault(first.fault);
  } else if (location.hash.includes(':')) {
    // Escape the address, since the player may copy it into a forum.
    setAddress(address());
  }
}
