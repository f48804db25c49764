// The phase in which a person makes a turn.

import { otherSide } from '../cells.js';
import { promptFor } from '../editor/prompt.js';
import { t } from '../i18n.js';
import { playTurn } from '../transport.js';
import { keepUnconfirmed, unconfirmedSteps } from './unconfirmed.js';

/** @import { Drafting, EditorState } from '../editor/drafting.js' */

/**
 * @param {import('./director.js').Scene} scene
 * @param {boolean} unsent Whether the server has just refused the turn.
 */
export async function editing(scene, unsent = false) {
  const { table, stage, progress, send } = scene;
  const { id, position, revision, seats } = progress.view();
  const side = stage.side ?? 'left';
  const key = `${id} ${stage.key}`;
  const sent = new AbortController();
  const signal = AbortSignal.any([scene.signal, sent.signal]);

  /** @param {EditorState} state */
  function onChange(state) {
    const { draft, steps, refusal } = state;
    keepUnconfirmed(
      key,
      steps.map((step) => step.text),
    );
    table.hinting?.follow(draft.steps);
    table.setPhase('editing');
    table.say(seats.length === 2 ? `${table.board.names[side]}: ${promptFor(state)}` : promptFor(state), {
      refused: Boolean(refusal),
    });
    table.setForecast(draft.forecast, draft.opponentToPlay ? otherSide(side) : null);
    table.setMain(t('game.endTurn'), confirm, { blocked: !steps.some((step) => step.kind === 'place') });
  }

  async function confirm() {
    await drafting.settled();
    const { turn } = drafting.state().draft;
    if (signal.aborted) return;
    if (!turn) return table.say(t('cause.no_placement'), { refused: true });
    sent.abort();
    table.setPhase('waiting');
    table.say(t('game.sending'));
    table.setMain(t('game.wait'));
    const accepted = await send(playTurn(id, { round: stage.round.round, turn, revision }));
    if (!accepted && !scene.signal.aborted) await editing(scene, true);
  }

  signal.addEventListener('abort', () => table.hinting?.stop());
  table.setPhase('waiting');
  table.setMain(t('game.endTurn'));
  /** @type {Drafting} */
  const drafting = await table.editor.edit({
    position,
    side,
    steps: unconfirmedSteps(key),
    signal,
    onChange,
  });
  if (unsent && !signal.aborted) table.say(t('game.unsent'), { refused: true });
}
