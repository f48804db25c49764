// The settings of a game with other people, as part of a form.
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { settingsText } from '../../base/words.js';
import { settingsPanel } from '../settings/panel.js';

/** @import { Settings } from '../settings/settings.js' */

/**
 * A line on the settings, and their panel. Call `update` when the form has changed.
 * @param {Settings} initial
 * @param {{hasOwnSide: () => boolean, onChange?: (settings: Settings) => void}} use
 */
export function termsFields(initial, { hasOwnSide, onChange }) {
  let settings = initial;
  const summary = h('p.terms');
  const panel = settingsPanel(initial, {
    title: t('settings.title'),
    hasOpponent: false,
    hasOwnSide,
    onChange(changed) {
      settings = changed;
      onChange?.(changed);
    },
  });
  function update() {
    fill(summary, settingsText(settings, settings.headStart));
    panel.update();
  }
  return { summary, panel: panel.el, update, read: () => settings };
}
