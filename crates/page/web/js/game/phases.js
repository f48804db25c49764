// What the game screen does in each phase.

import { backend } from '../backend.js';
import { otherSide } from '../cells.js';
import { t } from '../i18n.js';
import { playCampaign } from '../playback/campaign-player.js';
import { playSteps } from '../playback/turn-player.js';
import { suggestionAfter } from '../results/suggestion.js';
import { announce, showError } from '../shell/notices.js';
import { playSound } from '../sound.js';
import { gainsText, ownSide, resultText, rowText, stepText } from '../words.js';
import { handOverCard, resultCard } from './cards.js';
import { editing } from './editing.js';

/** @import { Scene } from './director.js' */

/** Spectators of friends need not press anything: after this look at the armies, the campaign starts. */
const SPECTATOR_PAUSE_MS = 2000;

/** @param {Scene} scene */
function waiting({ layout, stage, progress }) {
  const side = stage.side ?? 'left';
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
  const finish = () => {
    if (signal.aborted) return;
    announce(`${name}: ${turn.steps.map(stepText).join('; ')}.`);
    progress.note('shown', round.round, turn.side);
    advance();
  };
  layout.caption(t('game.playing', { name }));
  layout.setMain(t('game.skip'), finish, { quiet: true });
  await playSteps(layout.board, {
    units,
    steps: turn.steps,
    layer: 'played',
    signal,
    onStep: (step) => layout.caption(`${name}: ${stepText(step)}`),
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
  layout.say(t(spectating ? 'friend.readyToWatch' : 'game.ready'));
  layout.setForecast(stage.round.campaign, null);
  layout.setMain(t('game.startCampaign'), start);
  if (spectating) setTimeout(start, SPECTATOR_PAUSE_MS);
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
        t('campaign.score', after.points),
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
  const again = async () => {
    const next = await backend.rematch(view.id);
    if (!signal.aborted) location.hash = `#/game/${next.id}`;
  };
  layout.showCard(resultCard(view, layout.board.names, suggestionAfter(view, signal)));
  announce(resultText(view));
  playSound(own && view.result === otherSide(own) ? 'lost' : 'won');
  layout.keepDrawn(() => {
    const next = view.friend && progress.view().rematch;
    if (next) {
      layout.say(t('friend.rematchBegun'));
      layout.setMain(t('friend.toRematch'), () => location.assign(`#/game/${next}`));
    } else if (view.seats.length === 0 || view.open) {
      layout.say(t('game.over'));
      layout.setMain(t('shell.home'), () => location.assign('#/'));
    } else {
      layout.say(view.original ? t('game.overSameSides') : t('game.overSwap'));
      layout.setMain(t('game.rematch'), () => again().catch(showError));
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
