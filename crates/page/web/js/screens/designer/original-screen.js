// The Original rules as a challenge: the medals, and the guide to beating the classic opponent.
import { ask } from '../../base/backend.js';
import { fill, h, onceButton } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { designerTabs, drawPart } from '../../parts/designer/frame.js';
import { MANUAL } from '../../parts/designer/manual.js';
import { medalCase } from '../../parts/results/medals.js';
import { startGame } from '../../parts/settings/start.js';

/** @import { Screen } from '../../base/navigation.js' */

/** @type {Screen} */
export async function originalScreen(root, { signal }) {
  const start = () => startGame({ original: true }, signal);
  const play = onceButton(
    start,
    { class: 'button main primary', 'data-action': 'original' },
    t('designer.play'),
  );
  const guide = MANUAL[language()].guide.map((part) => drawPart(part));
  const medals = medalCase(await ask('results', {}, { signal }));
  const head = [h('h1', t('home.original')), h('p', t('home.originalNote'))];
  fill(root, designerTabs('original'), h('article.manual.card', head, medals, play, guide));
}
