import { h } from '../../base/dom.js';
import { notices } from './notices.js';

/**
 * Shows how far a long piece of work has come, on whichever screen. The work reports a label and a
 * share from 0 to 1.
 * @template T
 * @param {(report: (label: string, share: number) => void) => Promise<T>} work
 */
export async function withProgressBar(work) {
  const words = h('span');
  const bar = h('progress');
  const el = h('div.notice.passing', { 'data-notice': 'progress' }, h('label', words, bar));
  try {
    return await work((label, share) => {
      words.textContent = label;
      bar.value = share;
      if (!el.isConnected) notices.append(el);
    });
  } finally {
    el.remove();
  }
}
