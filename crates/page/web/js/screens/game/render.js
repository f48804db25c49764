// Draws the game screen from its state. While a stage lasts, its playback or the editor moves the
// units.

import { otherSide } from '../../base/cells.js';
import { fill, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { gameTitle, ownSide, playerNames } from '../../base/words.js';
import { forecastFor } from '../../parts/board/forecast.js';
import { takeUp } from '../../parts/challenge/attempts.js';
import { promptFor } from '../../parts/editor/prompt.js';
import { beatsOf } from '../../parts/playback/turn-player.js';
import { nextPost, owesLastLink, showPostLink } from '../../parts/post/sending.js';
import { aftermath, rematch, rematchButton, resultBanner, waysOn } from './ending.js';
import { handOverCard } from './hand-over.js';
import { playedRung } from './next-rung.js';
import { opponentFace } from './opponent-face.js';
import { isCutShort, startsByItself, takesTurnsLooking } from './timeline.js';

/** @import { Game } from '../../base/types.js' */
/** @import { Forecast } from '../../parts/board/forecast.js' */
/** @import { State } from './director.js' */
/** @import { Layout } from './layout.js' */

/**
 * What the prompt says, and what the main button is called and does. Without an action, the button
 * is blocked. An `unseen` text is for screen readers only.
 * @typedef {{
 *   text: string;
 *   refused?: boolean;
 *   silent?: boolean;
 *   busy?: boolean;
 *   unseen?: boolean;
 *   label: string;
 *   action?: (() => unknown) | null;
 *   quiet?: boolean;
 *   blocked?: boolean;
 * }} Lead
 */

/** @type {(view: Game, text: string) => Lead} */
const toPost = (view, text) => ({ text, label: t('post.send'), action: () => showPostLink(view) });

/** @type {(state: State, name: string) => Lead} */
function editingLead({ view, editor, sending, words, proceed }, name) {
  if (sending) return { text: t('game.sending'), label: t('game.wait') };
  if (!editor) return { text: '', label: t('game.endTurn') };
  const prompt = view.seats.length === 2 ? `${name}: ${promptFor(editor)}` : promptFor(editor);
  return {
    text: words ?? prompt,
    refused: Boolean(words ?? editor.refusal),
    label: t('game.endTurn'),
    action: proceed,
    blocked: !editor.steps.some((step) => step.kind === 'place'),
  };
}

/** @type {(view: Game, signal: AbortSignal) => Lead} */
function endLead(view, signal) {
  const next = view.friend && view.rematch;
  if (view.room) {
    return {
      text: t('game.over'),
      unseen: true,
      label: t('room.back'),
      action: () => location.assign(`#/room/${view.room}`),
    };
  }
  if (owesLastLink(view)) return toPost(view, t('post.sendLastNote'));
  if (next) {
    const action = ownSide(view) ? rematch(view, signal) : () => location.assign(`#/game/${next}`);
    return { text: t('friend.rematchBegun'), label: t('friend.toRematch'), action };
  }
  if (view.seats.length === 0 || view.untaken || view.calledOff) {
    return {
      text: t('game.over'),
      unseen: true,
      label: t('shell.home'),
      action: () => location.assign('#/'),
    };
  }
  const { challenge } = view;
  if (challenge) {
    return {
      text: t('challenge.over'),
      unseen: true,
      label: t('challenge.again'),
      action: () => takeUp(challenge, [], signal),
    };
  }
  const text = t(view.original ? 'game.overSameSides' : 'game.overSwap');
  return { text, unseen: true, label: t('game.rematch'), action: rematch(view, signal) };
}

/**
 * A playback's captions are `silent`, since screen readers get a summary at its end.
 * @type {(state: State, layout: Layout) => Lead}
 */
function leadOf(state, { friend, left, nextRung }) {
  const { view, stage, words, proceed: action } = state;
  const side = stage.side ?? 'left';
  const names = playerNames(view);
  const who = { name: names[side], other: names[otherSide(side)] };
  const skip = { silent: true, label: t('game.skip'), action, quiet: true };
  switch (stage.phase) {
    case 'editing':
      return editingLead(state, who.name);
    case 'waiting': {
      if (view.link && view.seats.length > 0) return toPost(view, t('post.waiting', who));
      const busy = view.players[side].kind === 'computer';
      if (view.open === side && friend?.invitation) {
        return {
          text: t('friend.awaited', who),
          label: t('invite.title'),
          action: friend.invitation.show,
        };
      }
      const waits = view.open === side ? 'friend.awaited' : 'game.waiting';
      return { text: t(busy ? 'game.thinking' : waits, who), busy, label: t('game.wait') };
    }
    case 'opponent':
      return { text: words ?? t('game.playing', who), ...skip };
    case 'campaign-ready': {
      const text = words ?? t(takesTurnsLooking(view) ? 'game.bothLook' : 'game.ready');
      return { text, label: t('game.startCampaign'), action };
    }
    case 'campaign':
      return { text: words ?? t('campaign.begins'), ...skip };
    case 'hand-over':
      return { text: t('game.handOver', who), label: t('game.handedOver', who), action };
    case 'over':
      if (playedRung(view) === null) return endLead(view, left);
      return { text: t('game.over'), unseen: true, ...nextRung(view) };
  }
}

/** @type {(state: State) => Forecast | null} */
function forecastOf({ view, stage, editor }) {
  if (stage.phase === 'campaign-ready') {
    // It would give away a campaign that is about to be watched.
    if (startsByItself(view) || takesTurnsLooking(view) || view.seats.length === 0) return null;
    return stage.round.campaign && { campaign: stage.round.campaign };
  }
  const sealed = view.board.order === 'hidden' && view.waitingFor.length < 2;
  return editor && forecastFor(editor, sealed);
}

/**
 * A friend's name arrives, or changes, in the course of a game.
 * @type {(layout: Layout, view: Game) => void}
 */
function drawNames({ board, title, scoreboard }, view) {
  const names = playerNames(view);
  if (names.left === board.names.left && names.right === board.names.right) return;
  Object.assign(board.names, names);
  fill(title, gameTitle(view));
  scoreboard.rename();
  board.rename();
}

/**
 * The board as a stage begins, and the card that goes with it.
 * @type {(layout: Layout, state: State) => void}
 */
function drawStage({ board, scoreboard, lastTurn, card }, { view, stage }) {
  const { phase, round, turns, units, side } = stage;
  const hidesLaterRounds = isCutShort(view) && round.round > view.seen;
  const position = phase === 'over' && !hidesLaterRounds ? view.board : round.start;
  const traced = turns.filter(
    (turn) => turn.side !== ownSide(view) && phase !== 'campaign' && phase !== 'over',
  );
  const steps = traced.flatMap((turn) => beatsOf(turn, view).filter((step) => step !== null));
  board.setUnits(units);
  board.setBreaches(position);
  lastTurn.show(steps);
  scoreboard.draw(position, side);
  const opponent = opponentFace(view, phase === 'over' ? null : position);
  if (opponent) scoreboard.setFace(opponent.side, opponent.picture);
  if (phase === 'over') fill(card, resultBanner(view));
  else if (phase === 'hand-over' && side) fill(card, handOverCard(side, board.names[side]));
  else fill(card);
}

/**
 * The buttons that a stage has besides the main one.
 * @type {(layout: Layout, state: State) => void}
 */
function drawOnward({ onward, left }, { view, stage }) {
  const isOver = stage.phase === 'over';
  const again = isOver && owesLastLink(view) && rematchButton(view, left);
  const next = (isOver || stage.phase === 'waiting') && view.link && nextPost(view.id);
  fill(onward, isOver && waysOn(view, left), again, next);
}

/**
 * `before` is the state that is on screen; the parts that it shares with `state` are left alone.
 * @type {(layout: Layout, state: State, before?: State) => void}
 */
export function render(layout, state, before) {
  const { view, stage, editor } = state;
  const phase = stage.phase === 'editing' && !editor ? 'waiting' : stage.phase;
  setAttributes(layout.el, {
    'data-phase': phase,
    'data-round': stage.round.round,
    'data-to-play': stage.side,
  });
  drawNames(layout, view);
  const isNewStage = stage !== before?.stage;
  const isNewlyWatched = stage.phase === 'over' && view.unwatched !== before?.view.unwatched;
  if (isNewStage) {
    drawStage(layout, state);
    drawOnward(layout, state);
  }
  if (isNewStage || isNewlyWatched) {
    fill(layout.remarks, stage.phase === 'over' && aftermath(view, layout.left));
  }
  if (isNewStage || view !== before?.view) {
    layout.friend?.update();
    layout.sidebar.update();
  }
  if (editor !== before?.editor) layout.hinting?.follow(editor);
  const { text, label, action, ...manner } = leadOf(state, layout);
  if (text) layout.prompt.say(text, manner);
  layout.main.set(label, action ?? undefined, manner);
  if (!state.sending) layout.forecast.set(forecastOf(state));
}
