// The settings of a game that others are invited to, as part of a form.
import { fill, h } from '../../base/dom.js';
import { settingsText } from '../../base/words.js';
import { chosenSettings, settingsPanel } from '../settings/settings.js';

/**
 * A line on the settings, and their panel. Call `update` when the form has changed.
 * @param {{hasOwnSide: boolean}} player
 */
export function termsFields({ hasOwnSide }) {
  const summary = h('p.terms');
  const panel = settingsPanel(() => !hasOwnSide);
  panel.el.classList.add('card');
  function update() {
    const settings = chosenSettings();
    fill(summary, settingsText(settings, settings.headStart));
    panel.update();
  }
  return { summary, panel: panel.el, update };
}
