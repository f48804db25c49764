// What goes on during a stage of the game: a playback, a timer, the editor. It is started once, and
// changes the state.

import { ask } from '../backend.js';
import { otherSide } from '../cells.js';
import { either } from '../dom.js';
import { forgetUnconfirmed } from '../editor/unconfirmed.js';
import { t } from '../i18n.js';
import { returnSoon } from '../live/following.js';
import { playCampaign } from '../playback/campaign-player.js';
import { beatsOf, playSteps } from '../playback/turn-player.js';
import { showPostLink } from '../post/sending.js';
import { announce, forgetAnnouncements } from '../shell/notices.js';
import { playSound } from '../sound.js';
import { gainsText, ownSide, resultText, rowText, scoreText, stepText } from '../words.js';
import { startsByItself } from './controls.js';

/** @import { Scene } from './director.js' */

/**
 * Spectators of friends need not press anything: after this look at the armies, the campaign
 * starts.
 */
const SPECTATOR_PAUSE_MS = 2000;
/** The same for a player. */
const AUTO_START_MS = 700;

/**
 * Lets the player end the stage with `finish`, and gives the same for the activity itself.
 * @type {(scene: Scene, finish: () => void) => () => void}
 */
function endWith({ signal, change, advance }, finish) {
  const proceed = () => {
    if (signal.aborted) return;
    finish();
    advance();
  };
  change({ proceed });
  return proceed;
}

/**
 * @param {Scene} scene
 * @param {boolean} unsent Whether the backend has just refused the turn.
 */
async function editing(scene, unsent = false) {
  const { layout, stage, progress, send, change } = scene;
  const { id, position, revision } = progress.view();
  const key = { place: id, turn: `${id} ${stage.key}`, position };
  const sent = new AbortController();
  const signal = either(scene.signal, sent.signal);

  async function confirm() {
    await drafting.settled();
    const { turn } = drafting.state().draft;
    if (signal.aborted) return;
    if (!turn) return change({ words: t('cause.no_placement') });
    sent.abort();
    change({ editor: null, sending: true });
    const accepted = await send(
      ask('command', { id, turn: { round: stage.round.round, turn, revision } }),
    );
    if (accepted) forgetUnconfirmed(key);
    else if (!scene.signal.aborted) await editing(scene, true);
  }

  /** @type {import('../editor/drafting.js').Drafting} */
  const drafting = await layout.editor.edit({
    position,
    side: stage.side ?? 'left',
    key,
    signal,
    onChange: (editor) => change({ editor, sending: false, words: null, proceed: confirm }),
  });
  if (unsent) change({ words: t('game.unsent') });
}

/** @param {Scene} scene */
function waiting({ progress, isFirst }) {
  const view = progress.view();
  if (view.link && view.seats.length > 0 && (!isFirst || view.turns.length === 0))
    showPostLink(view);
}

/** @param {Scene} scene */
async function opponent(scene) {
  const { layout, stage, signal, progress, change } = scene;
  const { turn, round, units } = stage;
  if (!turn) return;
  const name = layout.board.names[turn.side];
  const beats = beatsOf(turn, progress.view());
  const finish = endWith(scene, () => {
    const steps = beats.flatMap((step) => (step ? stepText(step) : []));
    const keeps = steps.length < beats.length ? `${t('game.keeps', { name })} ` : '';
    announce(`${keeps}${name}: ${steps.join('; ')}`);
    progress.note('shown', round.round, turn.side);
  });
  await playSteps(layout.board, {
    units,
    steps: beats,
    layer: 'played',
    signal,
    onStep: (step) =>
      change({ words: step ? `${name}: ${stepText(step)}` : t('game.keeps', { name }) }),
  });
  finish();
}

/** @param {Scene} scene */
function campaignReady(scene) {
  const { friend, seats } = scene.progress.view();
  const spectating = friend && seats.length === 0;
  const start = endWith(scene, () => scene.progress.startCampaign(scene.stage.round));
  if (!spectating && !startsByItself(scene.progress.view())) return;
  scene.change({ words: t('friend.readyToWatch') });
  setTimeout(start, spectating ? SPECTATOR_PAUSE_MS : AUTO_START_MS);
}

/** @param {Scene} scene */
async function campaign(scene) {
  const { layout, stage, signal, progress, change } = scene;
  const { round, campaign, after } = stage.round;
  if (!campaign || !after) return;
  const { board, scoreboard } = layout;
  const finish = endWith(scene, () => {
    const rows = campaign.rows
      .filter((fight) => fight.through)
      .map((fight) => rowText(fight, board.names));
    const gains = t('campaign.summary', { round, gains: gainsText(campaign, board.names) });
    announce(
      [gains, ...rows, t('campaign.score', { score: scoreText(after.points, board.names) })].join(
        ' ',
      ),
    );
    progress.endCampaign();
  });
  await playCampaign(board, {
    units: stage.units,
    campaign,
    signal,
    onCaption: (words) => change({ words }),
    onPoints: scoreboard.add,
    scoreOf: scoreboard.scoreOf,
  });
  finish();
}

/** @param {Scene} scene */
function handOver(scene) {
  forgetAnnouncements();
  endWith(scene, () =>
    scene.progress.note('handed', scene.stage.round.round, scene.stage.side ?? 'left'),
  );
}

/** @param {Scene} scene */
function over({ progress, isFirst, signal }) {
  const view = progress.view();
  const own = ownSide(view);
  announce(resultText(view));
  playSound(own && view.result === otherSide(own) ? 'lost' : 'won');
  if (view.room && own && !isFirst) returnSoon(view.room, signal);
}

/** @type {Record<import('./progress.js').Stage['phase'], (scene: Scene) => unknown>} */
export const ACTIVITIES = {
  editing,
  waiting,
  opponent,
  'campaign-ready': campaignReady,
  campaign,
  'hand-over': handOver,
  over,
};
