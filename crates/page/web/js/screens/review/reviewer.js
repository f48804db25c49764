// Runs the review of a finished or imported game: fetches the verdicts, and shows one turn at a
// time.

import { ask } from '../../base/backend.js';
import { today } from '../../base/days.js';
import { button, h, latestOnly, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { addressWriter } from '../../base/navigation.js';
import { errorText, ownSide, playerNames } from '../../base/words.js';
import { gameSubjects, positionSubject } from '../../parts/links/subjects.js';
import { noteProgress } from '../../parts/progress/progress.js';
import { shareButton } from '../../parts/share/button.js';
import { addressOf } from '../../parts/study/address.js';
import { createDesk } from '../../parts/study/desk.js';
import { createPager } from '../../parts/study/pager.js';
import { playOnFrom } from '../../parts/study/play-on.js';
import { variantLink } from '../../parts/study/workshop-address.js';
import { comparedLines, playedLine } from '../../parts/verdicts/lines.js';
import { retry } from '../../parts/verdicts/retry.js';
import { showScene } from '../../parts/verdicts/scene.js';
import { createJudgement } from './judgement.js';
import { createComments, tagList } from './notes.js';
import { createOverview } from './overview.js';

/** @import { Game, Notes, PlayedTurn, Review } from '../../base/types.js' */
/** @import { Scene, View } from '../../parts/verdicts/lines.js' */

/** @type {(total: number) => Review} */
function emptyReview(total) {
  return {
    total,
    done: false,
    verdicts: [],
    decisive: null,
    judged: 0,
    lessons: { left: [], right: [] },
  };
}

/** @type {(game: Game, toAnalysis: HTMLElement, shownTurn: () => PlayedTurn) => HTMLElement} */
function linksRow(game, toAnalysis, shownTurn) {
  const back = game.imported
    ? h('a.button', { href: '#/games' }, t('home.games'))
    : h('a.button', { href: `#/game/${game.id}` }, t('review.toGame'));
  const share = shareButton(() => [...gameSubjects(game), positionSubject(shownTurn().before)]);
  return h('div.button-row', toAnalysis, variantLink(game), back, share);
}

/**
 * @param {Game} game
 * @param {{turns: PlayedTurn[], notes: Notes, first: number}} record
 *   With at least one turn. `first` is the one to show, from 1, or 0.
 * @param {AbortSignal} lifetime
 */
export function createReviewer(game, { turns, notes, first }, lifetime) {
  let review = emptyReview(turns.length);
  let at = 0;
  let touched = false;
  /** @type {View} */
  let shown = 'played';
  /** Which scene of the line is on the board. */
  let moment = 0;
  /** @type {(index?: number) => PlayedTurn} */
  const turnAt = (index = at) => /** @type {PlayedTurn} */ (turns[index]);

  const names = playerNames(game);
  const nextSignal = latestOnly(lifetime);
  const setAddress = addressWriter(lifetime);
  const desk = createDesk(game.board.rows, names);
  const pager = createPager(select, lifetime);
  const judgement = createJudgement(names, { onView, onMoment, onRetry });
  const overview = createOverview({ game, turns, names }, (index) => {
    select(index);
    scrollTo(0, 0);
  });
  const toAnalysis = h('a.button', { 'data-action': 'analyse' }, t('review.analyse'));
  const comments = createComments(notes);
  const el = desk.frame({
    kind: 'study review',
    remarks: [judgement.words, comments.el, overview.bar],
    controls: [
      h('div.review-bar', judgement.tools, pager.el, judgement.retry),
      h('div.retrying', desk.tray, button({ onclick: leave }, t('retry.leave')), desk.main.el),
    ],
    side: [
      playOnFrom(game, lifetime),
      overview.el,
      linksRow(game, toAnalysis, turnAt),
      tagList(notes),
    ],
  });

  /** @returns {Partial<Record<View, Scene[]>>} */
  function lines() {
    const turn = turnAt();
    const verdict = review.verdicts[at];
    const round = game.history.find(({ round }) => round === turn.before.round);
    const whose = { isOwn: turn.side === ownSide(game), wasPlayed: true };
    return { played: playedLine(turn, round), ...(verdict && comparedLines(verdict, whose)) };
  }

  function describe() {
    const scenes = lines()[shown] ?? [];
    const next = scenes.length > 1 && scenes[(moment + 1) % scenes.length]?.moment;
    judgement.describe(turnAt(), review.verdicts[at], review.decisive === at);
    judgement.offer(lines(), shown, next || null);
  }

  /** @type {(view: View, index: number) => void} */
  function show(view, index) {
    const scene = lines()[view]?.[index];
    if (!scene) return;
    shown = view;
    moment = index;
    setAttributes(el, { 'data-mode': view, 'data-at': at });
    showScene(desk, turnAt().before, scene, nextSignal());
    describe();
  }

  /**
   * A line opens where its outcome shows. The two that are compared keep in step with each other.
   * @param {View} view
   */
  function onView(view) {
    touched = true;
    const last = (lines()[view]?.length ?? 0) - 1;
    show(view, view === 'played' || shown === 'played' ? last : moment);
  }

  function onMoment() {
    touched = true;
    show(shown, (moment + 1) % (lines()[shown]?.length ?? 1));
  }

  /** A turn that could have been better opens on its cost. */
  function showFirstView() {
    const { compared, played = [] } = lines();
    if (compared) show('compared', compared.length - 1);
    else show('played', played.length - 1);
  }

  /** @type {(index: number, isChosen?: boolean) => void} */
  function select(index, isChosen = true) {
    at = index;
    touched = true;
    showFirstView();
    if (isChosen) setAddress(`#/review/${game.id}/${at + 1}`);
    comments.show(at);
    overview.draw(review, at);
    pager.set(at, turns.length - 1, t('review.place', { at: at + 1, total: turns.length }));
    toAnalysis.href = addressOf({
      position: turnAt(0).before.text,
      turns: turns.map((turn) => turn.text),
      at,
    });
  }

  function onRetry() {
    touched = true;
    setAttributes(el, { 'data-mode': 'retry' });
    retry(desk, turnAt().before, {
      nextSignal,
      against: game.faces[turnAt().side],
      onFound: () => desk.main.set(t('retry.back'), leave),
    });
    desk.main.el.focus();
  }

  function leave() {
    select(at);
    judgement.retry.focus();
  }

  /** At the end it selects the deciding turn, unless the player has begun to look around. */
  async function fetchVerdicts() {
    try {
      while (!review.done) {
        const known = review.judged > at;
        review = await ask('review', { id: game.id }, { signal: lifetime });
        overview.draw(review, at);
        if (!known && review.judged > at && el.dataset.mode === 'played') showFirstView();
        else if (!known || review.done) describe();
      }
      noteProgress('keepExercises', { id: game.id, today: today() });
      if (!touched && review.decisive !== null) select(review.decisive, false);
      setAttributes(el, { 'data-done': true });
    } catch (error) {
      if (!lifetime.aborted) overview.showFailure(errorText(error), fetchVerdicts);
    }
  }

  select(Math.max(Math.min(first, turns.length) - 1, 0), false);
  touched = first > 0;
  fetchVerdicts();
  return el;
}
