// The Original rules as a challenge: the medals, and the guide to beating the classic opponent.
import { ask } from '../backend.js';
import { fill, h, onceButton } from '../dom.js';
import { startGame } from '../home/settings.js';
import { language, t } from '../i18n.js';
import { medalCase } from '../results/medals.js';
import { designerTabs, drawPart } from './frame.js';
import { MANUAL } from './manual.js';

/** @type {import('../routes.js').Screen} */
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
