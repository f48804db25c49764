// The phase in which a person makes a turn.

import { backend } from '../backend.js';
import { otherSide } from '../cells.js';
import { either } from '../dom.js';
import { promptFor } from '../editor/prompt.js';
import { forgetUnconfirmed } from '../editor/unconfirmed.js';
import { t } from '../i18n.js';

/** @import { Drafting, EditorState } from '../editor/drafting.js' */

/**
 * @param {import('./director.js').Scene} scene
 * @param {boolean} unsent Whether the backend has just refused the turn.
 */
export async function editing(scene, unsent = false) {
  const { layout, stage, progress, send } = scene;
  const { id, position, revision, seats } = progress.view();
  const side = stage.side ?? 'left';
  const key = { place: id, turn: `${id} ${stage.key}`, position };
  const sent = new AbortController();
  const signal = either(scene.signal, sent.signal);

  /** @param {EditorState} state */
  function onChange(state) {
    const { draft, steps, refusal, preview } = state;
    layout.hinting?.follow(draft);
    layout.setPhase('editing');
    layout.say(seats.length === 2 ? `${layout.board.names[side]}: ${promptFor(state)}` : promptFor(state), {
      refused: Boolean(refusal),
    });
    layout.keepDrawn(() => {
      const { board, waitingFor } = progress.view();
      const sealed = board.order === 'hidden' && !waitingFor.includes(otherSide(side));
      const unknown = draft.opponentToPlay ? { side: otherSide(side), sealed } : null;
      layout.setForecast({ campaign: preview ?? draft.forecast, preview: Boolean(preview), unknown });
    });
    layout.setMain(t('game.endTurn'), confirm, { blocked: !steps.some((step) => step.kind === 'place') });
  }

  async function confirm() {
    await drafting.settled();
    const { turn } = drafting.state().draft;
    if (signal.aborted) return;
    if (!turn) return layout.say(t('cause.no_placement'), { refused: true });
    sent.abort();
    layout.setPhase('waiting');
    layout.say(t('game.sending'));
    layout.setMain(t('game.wait'));
    const accepted = await send(backend.command(id, { turn: { round: stage.round.round, turn, revision } }));
    if (accepted) forgetUnconfirmed(key);
    else if (!scene.signal.aborted) await editing(scene, true);
  }

  signal.addEventListener('abort', () => layout.hinting?.stop());
  layout.setPhase('waiting');
  layout.setMain(t('game.endTurn'));
  /** @type {Drafting} */
  const drafting = await layout.editor.edit({
    position,
    side,
    key,
    signal,
    onChange,
  });
  if (unsent && !signal.aborted) layout.say(t('game.unsent'), { refused: true });
}
