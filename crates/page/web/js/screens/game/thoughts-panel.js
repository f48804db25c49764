// "How it thinks": the reasons for the computer's latest turn that the player has been shown.

import { ask } from '../../base/backend.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { preference, setPreference } from '../../base/preferences.js';
import { showError } from '../../parts/shell/notices.js';
import { explainClassic, ratingMarks } from '../../parts/thoughts/classic.js';
import { explainSearch } from '../../parts/thoughts/search.js';

/** @import { Game, Thoughts } from '../../base/types.js' */
/** @import { BoardView } from '../../parts/board/board.js' */
/** @import { Timeline } from './timeline.js' */

/** @type {(thoughts: Thoughts | undefined, game: Game) => HTMLElement[]} */
function explain(thoughts, game) {
  if (thoughts?.kind === 'classic') return explainClassic(thoughts);
  if (thoughts?.kind === 'search') return explainSearch(thoughts, game);
  return [h('p.note', t(thoughts ? 'thoughts.novice' : 'thoughts.none'))];
}

/**
 * @param {Timeline} timeline
 * @param {BoardView} board
 */
export function createThoughtsPanel(timeline, board) {
  const body = h('div.thoughts');
  const hidden = !Object.values(timeline.view().players).some(
    (player) => player.kind === 'computer',
  );
  const el = h(
    'details.card.panel',
    { 'data-panel': 'thoughts', hidden, open: preference('thoughts') },
    h('summary', h('h2', t('thoughts.title'))),
    body,
  );
  let loaded = { key: '', thoughts: /** @type {Thoughts[]} */ ([]) };
  /** @type {Thoughts | null | undefined} */
  let drawn = null;

  /** Thoughts change only with the turns. */
  const key = () => `${timeline.view().revision} ${timeline.view().turns.length}`;

  function draw() {
    const { phase, round, turns } = timeline.stage();
    /** @type {(thought: Thoughts) => boolean} */
    const isShown = (thought) =>
      thought.round < round.round ||
      (thought.round === round.round && turns.some(({ side }) => side === thought.side));
    const latest = el.open ? loaded.thoughts.findLast(isShown) : undefined;
    const atRest = phase !== 'opponent' && phase !== 'campaign' && loaded.key === key();
    // The ratings are shown only on the very board and in the round that they were made for.
    const ratingsFit =
      atRest &&
      phase !== 'over' &&
      latest?.kind === 'classic' &&
      latest.round === round.round &&
      board.shows(latest.units);
    board.setMarks('ratings', ratingsFit ? ratingMarks(latest.scan) : []);
    if (latest !== drawn) fill(body, explain(latest, timeline.view()));
    drawn = latest;
  }

  async function update() {
    if (hidden) return;
    draw();
    const wanted = key();
    if (!el.open || loaded.key === wanted) return;
    const thoughts = await ask('thoughts', { id: timeline.view().id }).catch(showError);
    if (!thoughts || wanted !== key()) return;
    loaded = { key: wanted, thoughts };
    draw();
  }

  board.el.addEventListener('units', draw);
  el.addEventListener('toggle', () => {
    setPreference('thoughts', el.open);
    update();
  });
  return { el, update };
}
