import { button, h, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { icon } from '../art/art.js';

/**
 * Opens a modal dialog, which removes itself when it closes or the address changes.
 * @param {string} title
 * @param {...HTMLElement} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const closer = button(
    { class: 'icon-button', 'aria-label': t('shell.close'), onclick: close },
    icon('close'),
  );
  const dialog = h(
    'dialog.card',
    { 'aria-label': title },
    h('div.dialog-head', h('h2', title), closer),
    content,
  );
  addEventListener('hashchange', close);
  dialog.addEventListener('close', () => {
    removeEventListener('hashchange', close);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  settling(dialog);
  return dialog;
}

/**
 * Asks before an action that cannot be undone.
 * @param {string} question
 * @param {{label: string, action: () => void}[]} answers
 * @param {string} [consequence]
 */
export function askFirst(question, answers, consequence) {
  const buttons = answers.map(({ label, action }) => {
    const onclick = () => {
      dialog.close();
      action();
    };
    return button({ class: 'button primary', onclick }, label);
  });
  const cancel = button({ onclick: () => dialog.close() }, t('shell.cancel'));
  const dialog = openDialog(
    question,
    ...(consequence ? [h('p.consequence', consequence)] : []),
    h('div.button-row', cancel, buttons),
  );
}
