// What goes on during a stage of the game: a playback, a timer, the editor. It is started once, and
// changes the state.

import { ask } from '../../base/backend.js';

import { either } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { gainsText, ownSide, resultText, rowText, scoreText, stepText } from '../../base/words.js';
import { forgetUnconfirmed } from '../../parts/editor/unconfirmed.js';
import { showsResult } from '../../parts/live/following.js';
import { playCampaign } from '../../parts/playback/campaign-player.js';
import { beatsOf, playSteps } from '../../parts/playback/turn-player.js';
import { showPostLink } from '../../parts/post/sending.js';
import { announce, forgetAnnouncements } from '../../parts/shell/notices.js';
import { moodOf } from './ending.js';
import { startsByItself } from './timeline.js';

/** @import { Drafting } from '../../parts/editor/drafting.js' */
/** @import { Scene } from './director.js' */
/** @import { Stage } from './timeline.js' */

/**
 * Spectators of friends need not press anything: after this look at the armies, the campaign
 * starts.
 */
const SPECTATOR_PAUSE_MS = 2000;
/** The same for a player. */
const AUTO_START_MS = 700;

/**
 * Makes the main button run `finish` and end the stage. Gives a function that does the same.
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
  const { layout, stage, timeline, send, change } = scene;
  const { id, position, revision } = timeline.view();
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

  /** @type {Drafting} */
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
function waiting({ timeline, isFirst }) {
  const view = timeline.view();
  if (view.link && view.seats.length > 0 && (!isFirst || view.turns.length === 0)) {
    showPostLink(view);
  }
}

/** @param {Scene} scene */
async function opponent(scene) {
  const { layout, stage, signal, timeline, change } = scene;
  const { turn, round, units } = stage;
  if (!turn) return;
  const name = layout.board.names[turn.side];
  const beats = beatsOf(turn, timeline.view());
  const finish = endWith(scene, () => {
    const steps = beats.flatMap((step) => (step ? stepText(step) : []));
    const keeps = steps.length < beats.length ? `${t('game.keeps', { name })} ` : '';
    announce(`${keeps}${name}: ${steps.join('; ')}`);
    timeline.note('shown', round.round, turn.side);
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
  const { friend, seats } = scene.timeline.view();
  const spectating = friend && seats.length === 0;
  const start = endWith(scene, () => scene.timeline.startCampaign(scene.stage.round));
  if (!spectating && !startsByItself(scene.timeline.view())) return;
  scene.change({ words: t('friend.readyToWatch') });
  setTimeout(start, spectating ? SPECTATOR_PAUSE_MS : AUTO_START_MS);
}

/** @param {Scene} scene */
async function campaign(scene) {
  const { layout, stage, signal, timeline, change } = scene;
  const { round, campaign, after } = stage.round;
  if (!campaign || !after) return;
  const { board, scoreboard } = layout;
  const finish = endWith(scene, () => {
    const rows = campaign.rows
      .filter((fight) => fight.through)
      .map((fight) => rowText(fight, board.names));
    const gains = t('campaign.summary', { round, gains: gainsText(campaign, board.names) });
    const score = t('campaign.score', { score: scoreText(after.points, board.names) });
    announce([gains, ...rows, score].join(' '));
    timeline.endCampaign();
  });
  await playCampaign(board, {
    units: stage.units,
    campaign,
    signal,
    onCaption: (words) => change({ words }),
    scoreboard,
  });
  finish();
}

/** @param {Scene} scene */
function handOver(scene) {
  forgetAnnouncements();
  endWith(scene, () =>
    scene.timeline.note('handed', scene.stage.round.round, scene.stage.side ?? 'left'),
  );
}

/** @param {Scene} scene */
function over({ timeline, isFirst, signal }) {
  const view = timeline.view();
  const own = ownSide(view);
  announce(resultText(view));
  playSound(moodOf(view));
  if (view.room && own && !isFirst) showsResult(view.room, signal);
}

/** @type {Record<Stage['phase'], (scene: Scene) => unknown>} */
export const ACTIVITIES = {
  editing,
  waiting,
  opponent,
  'campaign-ready': campaignReady,
  campaign,
  'hand-over': handOver,
  over,
};
