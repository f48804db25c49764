// What the game screen does in each phase.

import { backend } from '../backend.js';
import { otherSide } from '../cells.js';
import { onceButton } from '../dom.js';
import { openGame } from '../home/settings.js';
import { t } from '../i18n.js';
import { playCampaign } from '../playback/campaign-player.js';
import { beatsOf, playSteps } from '../playback/turn-player.js';
import { owesLastLink, showPostLink } from '../post/sending.js';
import { preference } from '../preferences.js';
import { medalsAfter } from '../results/medals.js';
import { suggestionAfter } from '../results/suggestion.js';
import { announce, forgetAnnouncements } from '../shell/notices.js';
import { playSound } from '../sound.js';
import { gainsText, ownSide, resultText, rowText, scoreText, stepText } from '../words.js';
import { handOverCard, resultCard } from './cards.js';
import { editing } from './editing.js';

/** @import { Scene } from './director.js' */

/** Spectators of friends need not press anything: after this look at the armies, the campaign starts. */
const SPECTATOR_PAUSE_MS = 2000;
/** The same for a player who has asked for that. */
const AUTO_START_MS = 500;

/** @param {Scene} scene */
function waiting({ layout, stage, progress, isFirst }) {
  const side = stage.side ?? 'left';
  const { link, seats, turns } = progress.view();
  if (link && seats.length > 0) {
    layout.say(t('post.waiting', { name: layout.board.names[side] }));
    layout.setMain(t('post.send'), () => showPostLink(progress.view()));
    if (!isFirst || turns.length === 0) showPostLink(progress.view());
    return;
  }
  const thinking = progress.view().players[side].kind === 'computer';
  layout.keepDrawn(() => {
    const waits = progress.view().open === side ? 'friend.awaited' : 'game.waiting';
    layout.say(t(thinking ? 'game.thinking' : waits, { name: layout.board.names[side] }), { busy: thinking });
  });
  layout.setMain(t('game.wait'));
}

/** @param {Scene} scene */
async function opponent({ layout, stage, signal, progress, advance }) {
  const { turn, round, units } = stage;
  if (!turn) return;
  const name = layout.board.names[turn.side];
  const beats = beatsOf(turn, progress.view());
  const finish = () => {
    if (signal.aborted) return;
    const steps = beats.flatMap((step) => (step ? stepText(step) : []));
    announce(
      [steps.length < beats.length && t('game.keeps', { name }), `${name}: ${steps.join('; ')}`]
        .filter(Boolean)
        .join(' '),
    );
    progress.note('shown', round.round, turn.side);
    advance();
  };
  layout.caption(t('game.playing', { name }));
  layout.setMain(t('game.skip'), finish, { quiet: true });
  await playSteps(layout.board, {
    units,
    steps: beats,
    layer: 'played',
    signal,
    onStep: (step) => layout.caption(step ? `${name}: ${stepText(step)}` : t('game.keeps', { name })),
  });
  finish();
}

/** @param {Scene} scene */
function campaignReady({ layout, stage, signal, progress, advance }) {
  const { friend, seats } = progress.view();
  const spectating = friend && seats.length === 0;
  const start = () => {
    if (signal.aborted) return;
    progress.startCampaign(stage.round);
    advance();
  };
  layout.say(t(spectating || preference('autoStart') ? 'friend.readyToWatch' : 'game.ready'));
  layout.setForecast(stage.round.campaign && { campaign: stage.round.campaign });
  layout.setMain(t('game.startCampaign'), start);
  if (spectating || preference('autoStart')) setTimeout(start, spectating ? SPECTATOR_PAUSE_MS : AUTO_START_MS);
}

/** @param {Scene} scene */
async function campaign({ layout, stage, signal, progress, advance }) {
  const { round, campaign, after } = stage.round;
  if (!campaign || !after) return;
  const { board, scoreboard } = layout;
  const finish = () => {
    if (signal.aborted) return;
    const rows = campaign.rows.filter((fight) => fight.through).map((fight) => rowText(fight, board.names));
    announce(
      [
        t('campaign.summary', { round, gains: gainsText(campaign, board.names) }),
        ...rows,
        t('campaign.score', { score: scoreText(after.points, board.names) }),
      ].join(' '),
    );
    progress.endCampaign();
    advance();
  };
  layout.caption(t('campaign.begins'));
  layout.setMain(t('game.skip'), finish, { quiet: true });
  await playCampaign(board, {
    units: stage.units,
    campaign,
    signal,
    onCaption: layout.caption,
    onPoints: scoreboard.add,
    scoreOf: scoreboard.scoreOf,
  });
  finish();
}

/** @param {Scene} scene */
function handOver({ layout, stage, progress, advance }) {
  const side = stage.side ?? 'left';
  const names = { name: layout.board.names[side], other: layout.board.names[otherSide(side)] };
  forgetAnnouncements();
  layout.say(t('game.handOver', names));
  layout.showCard(handOverCard(side, names.name));
  layout.setMain(t('game.handedOver', names), () => {
    progress.note('handed', stage.round.round, side);
    advance();
  });
}

/** @param {Scene} scene */
function over({ layout, progress, signal }) {
  const view = progress.view();
  const own = ownSide(view);
  const again = () => openGame(() => backend.rematch(view.id), signal);
  const owes = owesLastLink(view);
  const more = owes
    ? onceButton(again, { 'data-action': 'rematch' }, t('game.rematch'))
    : view.original && own
      ? medalsAfter(signal)
      : suggestionAfter(view, signal);
  layout.showCard(resultCard(view, layout.board.names), more);
  announce(resultText(view));
  playSound(own && view.result === otherSide(own) ? 'lost' : 'won');
  layout.keepDrawn(() => {
    const next = view.friend && progress.view().rematch;
    if (owes) {
      layout.say(t('post.sendLastNote'));
      layout.setMain(t('post.send'), () => showPostLink(view));
    } else if (next) {
      layout.say(t('friend.rematchBegun'));
      layout.setMain(t('friend.toRematch'), own ? again : () => location.assign(`#/game/${next}`));
    } else if (view.seats.length === 0 || view.untaken || view.calledOff) {
      layout.say(t('game.over'));
      layout.setMain(t('shell.home'), () => location.assign('#/'));
    } else {
      layout.say(view.original ? t('game.overSameSides') : t('game.overSwap'));
      layout.setMain(t('game.rematch'), again);
    }
  });
}

/** @type {Record<import('./progress.js').Stage['phase'], (scene: Scene) => unknown>} */
export const PHASES = {
  editing,
  waiting,
  opponent,
  'campaign-ready': campaignReady,
  campaign,
  'hand-over': handOver,
  over,
};
