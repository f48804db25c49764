// What the game screen does in each phase.

import { otherSide } from '../cells.js';
import { t } from '../i18n.js';
import { playCampaign } from '../playback/campaign-player.js';
import { playSteps } from '../playback/turn-player.js';
import { suggestionAfter } from '../record/suggestion.js';
import { announce, showError } from '../shell/notices.js';
import { playSound } from '../sound.js';
import { rematch } from '../transport.js';
import { gainsText, ownSide, resultText, rowText, stepText } from '../words.js';
import { handOverCard, resultCard } from './cards.js';
import { editing } from './editing.js';

/** @import { Scene } from './director.js' */

/** Spectators of friends need not press anything: after this look at the armies, the campaign starts. */
const SPECTATOR_PAUSE_MS = 2000;

/** @param {Scene} scene */
function waiting({ table, stage, progress }) {
  const side = stage.side ?? 'left';
  const thinking = progress.view().players[side].kind === 'computer';
  table.keepDrawn(() => {
    const waits = progress.view().open === side ? 'friend.awaited' : 'game.waiting';
    table.say(t(thinking ? 'game.thinking' : waits, { name: table.board.names[side] }), { busy: thinking });
  });
  table.setMain(t('game.wait'));
}

/** @param {Scene} scene */
async function opponent({ table, stage, signal, progress, advance }) {
  const { turn, round, units } = stage;
  if (!turn) return;
  const name = table.board.names[turn.side];
  const finish = () => {
    if (signal.aborted) return;
    announce(`${name}: ${turn.steps.map(stepText).join('; ')}.`);
    progress.note('shown', round.round, turn.side);
    advance();
  };
  table.caption(t('game.playing', { name }));
  table.setMain(t('game.skip'), finish, { quiet: true });
  await playSteps(table.board, {
    units,
    steps: turn.steps,
    layer: 'played',
    signal,
    onStep: (step) => table.caption(`${name}: ${stepText(step)}`),
  });
  finish();
}

/** @param {Scene} scene */
function campaignReady({ table, stage, signal, progress, advance }) {
  const { friend, seats } = progress.view();
  const spectating = friend && seats.length === 0;
  const start = () => {
    if (signal.aborted) return;
    progress.startCampaign(stage.round);
    advance();
  };
  table.say(t(spectating ? 'friend.readyToWatch' : 'game.ready'));
  table.setForecast(stage.round.campaign, null);
  table.setMain(t('game.startCampaign'), start);
  if (spectating) setTimeout(start, SPECTATOR_PAUSE_MS);
}

/** @param {Scene} scene */
async function campaign({ table, stage, signal, progress, advance }) {
  const { round, campaign, after } = stage.round;
  if (!campaign || !after) return;
  const { board, scoreboard } = table;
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
  table.caption(t('campaign.begins'));
  table.setMain(t('game.skip'), finish, { quiet: true });
  await playCampaign(board, {
    units: stage.units,
    campaign,
    signal,
    onCaption: table.caption,
    onPoints: scoreboard.add,
    scoreOf: scoreboard.scoreOf,
  });
  finish();
}

/** @param {Scene} scene */
function handOver({ table, stage, progress, advance }) {
  const side = stage.side ?? 'left';
  const names = { name: table.board.names[side], other: table.board.names[otherSide(side)] };
  table.say(t('game.handOver', names));
  table.showCard(handOverCard(side, names.name));
  table.setMain(t('game.handedOver', names), () => {
    progress.note('handed', stage.round.round, side);
    advance();
  });
}

/** @param {Scene} scene */
function over({ table, progress, signal }) {
  const view = progress.view();
  const own = ownSide(view);
  const again = async () => {
    const next = await rematch(view.id);
    if (!signal.aborted) location.hash = `#/game/${next.id}`;
  };
  table.showCard(resultCard(view, table.board.names, suggestionAfter(view, signal)));
  announce(resultText(view));
  playSound(own && view.result === otherSide(own) ? 'lost' : 'won');
  table.keepDrawn(() => {
    const next = view.friend && progress.view().rematch;
    if (next) {
      table.say(t('friend.rematchBegun'));
      table.setMain(t('friend.toRematch'), () => location.assign(`#/game/${next}`));
    } else if (view.seats.length === 0 || view.open) {
      table.say(t('game.over'));
      table.setMain(t('shell.home'), () => location.assign('#/'));
    } else {
      table.say(view.original ? t('game.overSameSides') : t('game.overSwap'));
      table.setMain(t('game.rematch'), () => again().catch(showError));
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
