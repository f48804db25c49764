// A link that works in any Feldzug, and the address that it carries.
import { backend } from '../backend.js';
import { button, fill, h } from '../dom.js';
import { t } from '../i18n.js';
import { kept } from '../preferences.js';
import { showError } from '../shell/notices.js';
import { linkField } from './copy.js';

const settings = kept('feldzug.links.v1');

/** Without its query and fragment; null unless it is a web address. @param {unknown} text */
function webAddress(text) {
  const whole = /^\w+:/.test(String(text)) ? String(text) : `https://${text}`;
  const url = text && URL.canParse(whole) ? new URL(whole) : null;
  return url && /^https?:$/.test(url.protocol) && !/\s|%20/.test(url.host) ? url.origin + url.pathname : null;
}

/** @param {string} address */
const isLocal = (address) => /^(|localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);

/** @param {string} route */
async function linkTo(route) {
  const host = await backend.friends?.host();
  const own = host?.reachable ? webAddress(host.url) : null;
  return `${webAddress(settings.read().address) ?? own ?? location.href.split(/[?#]/)[0]}#${route}`;
}

/** @type {(isOpen: boolean, onChange: () => void) => HTMLElement} */
function addressForm(isOpen, onChange) {
  const value = webAddress(settings.read().address) ?? '';
  const input = h('input', {
    class: 'field-input',
    name: 'address',
    value,
    inputmode: 'url',
    autocapitalize: 'off',
    placeholder: 'https://…',
    'aria-label': t('share.address'),
  });
  const fault = h('p', { class: 'warning', role: 'alert' });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const address = webAddress(input.value.trim());
    if (input.value.trim() && !address) return fill(fault, t('share.badAddress'));
    settings.write({ address });
    onChange();
  }
  const save = button({ type: 'submit', 'data-action': 'save-address' }, t('friend.save'));
  const form = h(
    'form',
    { class: 'share', onsubmit },
    h('p', { class: 'note' }, t('share.addressNote')),
    h('div', { class: 'field-row' }, input, save),
    fault,
  );
  return h('details', { class: 'link-address', open: isOpen }, h('summary', {}, t('share.address')), form);
}

/** @type {(route: string, show?: (link: string) => HTMLElement) => HTMLElement} */
export function linkBox(route, show = (/** @type {string} */ link) => linkField(link, t('share.tab.link'))) {
  const el = h('div', { class: 'share' });
  /** @type {(isOpen: boolean) => Promise<void>} */
  const draw = (isOpen) =>
    linkTo(route).then((link) => {
      const warning = isLocal(link) && h('p', { class: 'warning', 'data-notice': 'local' }, t('share.local'));
      fill(
        el,
        show(link),
        warning,
        addressForm(isOpen, () => draw(true)),
      );
      if (isOpen) el.querySelector('button')?.focus();
    }, showError);
  draw(false);
  return el;
}
