// The player's name, which the browser remembers from game to game.

import { LONGEST_NAME } from '../../base/catalogue.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';

const KEY = 'feldzug.name.v1';

export function remembered() {
  try {
    return (localStorage.getItem(KEY) ?? '').slice(0, LONGEST_NAME);
  } catch {
    return '';
  }
}

/** @param {string} name */
export function remember(name) {
  try {
    localStorage.setItem(KEY, name);
  } catch {
    // Without storage, the name is asked for again next time.
  }
}

export function nameField(value = remembered(), label = t('friend.name')) {
  const input = h('input.field-input', {
    name: 'name',
    value,
    maxlength: LONGEST_NAME,
    autocomplete: 'nickname',
    dir: 'auto',
  });
  const read = () => input.value.replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim();
  input.addEventListener('input', () => remember(read()));
  return { el: h('label.name-field', h('b', label), input), input, read };
}
