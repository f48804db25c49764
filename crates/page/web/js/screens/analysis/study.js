// The analysis board: a game, a side line that may leave it, and the one place in them that is on
// the board.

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
import { followed, sourceAt, withTurn } from './course.js';
import { createSideLine } from './side-line.js';

/** @import { Board, Replay } from '../../base/types.js' */
/** @import { Fault } from '../../parts/study/position-form.js' */
/** @import { Course } from './course.js' */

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
 * @param {{course: Course, game: Replay, line: Replay, fault: Fault | null}} first
 *   `game` replays the game's own turns, and `line` those that the pager steps through.
 * @param {AbortSignal} lifetime
 */
export function showStudy(root, first, lifetime) {
  let { course, game, line } = first;
  const start = placeIn(game, 0).position.text;
  const address = (setup = false) => addressOf({ position: start, ...course, setup });

  const names = sideNames();
  const setAddress = addressWriter(lifetime);
  const nextSignal = latestOnly(lifetime);
  const desk = createDesk(game.board.rows, names);
  const sideLine = createSideLine(() => backToGame(course.sideLine?.from ?? course.at));
  const pager = createPager(goToTurn, lifetime, sideLine.back);
  const candidates = createCandidates(desk.board, play, sideLine.sign);
  const playOn = createPlayOn(lifetime);
  const setUp = button(
    { 'data-action': 'set-up', onclick: () => location.assign(address(true)) },
    t('setup.open'),
  );
  const share = shareButton(() => [
    positionSubject(placeIn(line, course.at).position),
    ...(course.turns.length > 0 ? [lineSubject(game, {}, names)] : []),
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
    const { at } = course;
    const { position, trace } = placeIn(line, at);
    const total = turnsOf(line).length;
    const source = sourceAt(course, at);
    setAttributes(el, { 'data-at': at, 'data-source': source });
    sideLine.show(course);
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
      const text = endText(position);
      desk.prompt.say(source === 'game' ? text : t('analysis.endAside', { text }));
      desk.main.set(label);
    }
  }

  /** @param {Course} next */
  function enter(next) {
    course = next;
    setAddress(address());
    draw();
    const last = turnsOf(line)[course.at - 1];
    const said = [
      sideLine.sign.textContent,
      last && `${names[last.side]}: ${stepsText(last.steps)}`,
    ];
    if (said.some(Boolean)) announce(`${said.filter(Boolean).join('. ')}.`);
  }

  /** Lets the browser's Back button return to what is on the board now. */
  const remember = () => history.pushState(null, '', location.hash);

  /** @param {number} at */
  function backToGame(at) {
    const hadFocus = document.activeElement === sideLine.back;
    remember();
    line = game;
    enter({ turns: course.turns, at });
    if (hadFocus) pager.focus();
  }

  /**
   * Stepping back beyond the start of a side line leaves it.
   * @param {number} at
   */
  function goToTurn(at) {
    if (at < (course.sideLine?.from ?? 0)) backToGame(at);
    else enter({ ...course, at });
  }

  /**
   * @param {string} turn
   * @param {string[]} [replies] What the engine expects after it.
   */
  async function play(turn, replies) {
    const next = withTurn(course, turn, replies);
    if (next.turns === course.turns && next.sideLine === course.sideLine) return enter(next);
    const signal = nextSignal();
    /** @param {string[]} turns */
    const replay = (turns) => ask('replay', { position: start, turns }, { signal });
    try {
      const nextGame = next.turns === course.turns ? game : await replay(next.turns);
      line = next.sideLine ? await replay(followed(next)) : nextGame;
      game = nextGame;
      remember();
      enter(next);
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
