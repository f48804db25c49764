// Runs the review of a finished or imported game: fetches the verdicts, and shows one turn at a time.

import { addressOf } from '../analysis/address.js';
import { createDesk } from '../analysis/desk.js';
import { createStepper } from '../analysis/stepper.js';
import { backend } from '../backend.js';
import { markRow } from '../board/step-marks.js';
import { otherSide } from '../cells.js';
import { button, h, latestOnly, setAttributes } from '../dom.js';
import { gains } from '../hints/reason.js';
import { t } from '../i18n.js';
import { shareButton } from '../share/button.js';
import { gameSubject, positionSubject } from '../share/subjects.js';
import { errorText, levelOf, playerNames } from '../words.js';
import { variantLink } from '../workshop/address.js';
import { createJudgement } from './judgement.js';
import { createComments, tagList } from './notes.js';
import { createOverview } from './overview.js';
import { retry } from './retry.js';
import { showView, viewsOf } from './views.js';

/** @import { Game, Notes, PlayedTurn } from '../types.js' */

/**
 * @param {Game} game
 * @param {{turns: PlayedTurn[], notes: Notes}} record With at least one turn.
 * @param {AbortSignal} lifetime
 */
export function createReviewer(game, { turns, notes }, lifetime) {
  /** @type {import('../types.js').Review} */
  let review = { total: turns.length, done: false, verdicts: [], decisive: null, outdated: false };
  let [at, touched] = [0, false];
  /** @type {import('./views.js').View} */
  let shown = 'played';
  /** @type {(index?: number) => PlayedTurn} */
  const turnAt = (index = at) => /** @type {PlayedTurn} */ (turns[index]);

  const names = playerNames(game);
  const nextSignal = latestOnly(lifetime);
  const desk = createDesk(game.board.rows, names);
  const stepper = createStepper(select, lifetime);
  const judgement = createJudgement(names, { onView, onRetry });
  const overview = createOverview(
    { game, turns, names },
    (index) => {
      select(index);
      scrollTo(0, 0);
    },
    renew,
  );
  const toAnalysis = h('a', { class: 'button', 'data-action': 'analyse' }, t('review.analyse'));
  const comments = createComments(notes);
  const back = game.imported
    ? h('a', { class: 'button', href: '#/games' }, t('home.games'))
    : h('a', { class: 'button', href: `#/game/${game.id}` }, t('review.toGame'));
  const el = h(
    'div',
    { class: 'game study review' },
    h(
      'div',
      { class: 'play' },
      desk.scoreboard.el,
      desk.prompt.el,
      desk.board.el,
      h('div', { class: 'review-bar below' }, stepper.el, judgement.tools),
      h('div', { class: 'retrying below' }, desk.controls, button({ onclick: leave }, t('retry.leave'))),
      h('div', { class: 'remarks' }, judgement.words, comments.el, overview.bar),
    ),
    h(
      'div',
      { class: 'side' },
      overview.el,
      h(
        'div',
        { class: 'button-row' },
        toAnalysis,
        variantLink(game),
        back,
        shareButton(() => [gameSubject(game), positionSubject(turnAt().before)]),
      ),
      tagList(notes),
    ),
  );

  function describe() {
    const verdict = review.verdicts[at];
    judgement.describe(turnAt(), verdict, review.decisive === at);
    judgement.offer(turnAt(), verdict, shown);
    markRow(
      desk.board,
      verdict && verdict.grade !== 'best' && verdict.reason.with !== null && gains(verdict.reason)
        ? verdict.reason.row
        : null,
    );
  }

  /** @param {import('./views.js').View} view */
  function onView(view) {
    const drawn = viewsOf(turnAt(), review.verdicts[at])[view];
    if (!drawn) return;
    [shown, touched] = [view, true];
    setAttributes(el, { 'data-mode': view, 'data-at': at });
    showView(desk, view, drawn, nextSignal());
    judgement.offer(turnAt(), review.verdicts[at], shown);
  }

  /** @param {number} index */
  function select(index) {
    at = index;
    onView('played');
    describe();
    comments.show(at);
    overview.draw(review, at);
    stepper.set(at, turns.length - 1, t('review.place', { at: at + 1, total: turns.length }));
    toAnalysis.href = addressOf({ position: turnAt(0).before.text, turns: turns.map((turn) => turn.text), at });
  }

  function onRetry() {
    touched = true;
    setAttributes(el, { 'data-mode': 'retry' });
    const { before, side } = turnAt();
    const faces = levelOf(game, otherSide(side)) === 'classic' && levelOf(game, side) !== 'classic';
    retry(desk, before, {
      nextSignal,
      leave,
      foresees: review.verdicts[at]?.foresees ?? faces,
      variant: game.variant ?? undefined,
    });
    desk.main.el.focus();
  }

  function leave() {
    select(at);
    judgement.retry.focus();
  }

  function renew() {
    review = { ...review, done: false, verdicts: [], decisive: null };
    setAttributes(el, { 'data-done': null });
    select(0);
    touched = false;
    fetchVerdicts(true);
  }

  /** Whoever has not begun to look around is taken to the turn with most to learn at the end. */
  async function fetchVerdicts(anew = false) {
    try {
      while (!review.done) {
        const known = review.verdicts.length > at;
        review = await backend.review(game.id, anew, lifetime);
        overview.draw(review, at);
        if (!known || review.done) describe();
      }
      if (!touched && review.decisive !== null) select(review.decisive);
      setAttributes(el, { 'data-done': true });
    } catch (error) {
      if (!lifetime.aborted) overview.showFailure(errorText(error), () => fetchVerdicts(anew));
    }
  }

  select(0);
  touched = false;
  fetchVerdicts();
  return el;
}
