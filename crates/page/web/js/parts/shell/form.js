import { fill, h } from '../../base/dom.js';
import { errorText } from '../../base/words.js';

/**
 * A form with one button. It is sent once at a time, and a refusal stays in sight.
 * @param {{label: string, action: string, submit: () => Promise<unknown>}} sending
 * @param {...HTMLElement} fields
 */
export function actionForm({ label, action, submit }, ...fields) {
  const refusal = h('p.warning', { role: 'alert' });
  let busy = false;
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    fill(refusal);
    await submit().catch((error) => fill(refusal, errorText(error)));
    busy = false;
  }
  const send = h('button.button.main.primary', { 'data-action': action }, label);
  return h('form.action-form', { onsubmit }, fields, refusal, send);
}
