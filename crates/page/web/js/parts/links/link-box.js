// A link that works in any Feldzug, and the address that it carries.
import { backend } from '../../base/backend.js';
import { button, fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { kept } from '../../base/preferences.js';
import { showError } from '../shell/notices.js';
import { linkField } from './copy.js';

const settings = kept('feldzug.links.v1');

const THIS_DEVICE = /^((.*\.)?localhost\.?|127\..*|0\.0\.0\.0|\[::(1|ffff:7f.*)?\])$/;
/** Stands in for a public address. Such a link is pasted, or opened beside the single file. */
const NO_ADDRESS = 'feldzug.html';

/** @param {string} text */
function parsed(text) {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/**
 * A web address without its query, fragment and password. Null unless others can reach it.
 * @param {unknown} text
 */
function webAddress(text) {
  const whole = /^\w+:(?!\d)/.test(String(text)) ? String(text) : `https://${text}`;
  const url = text ? parsed(whole) : null;
  const isPublic =
    url &&
    /^https?:$/.test(url.protocol) &&
    !/\s|%20/.test(url.host) &&
    !THIS_DEVICE.test(url.hostname);
  return isPublic ? url.origin + url.pathname : null;
}

/** The first public one of: the address that the player has set, the page's, the built-in one. */
async function publicAddress() {
  const server = await backend.friends?.address();
  const known = [
    settings.read().address,
    server?.reachable && server.url,
    location.href,
    document.documentElement.dataset.address,
  ];
  return known.map(webAddress).find(Boolean);
}

/** @type {(isOpen: boolean, onChange: () => void) => HTMLElement} */
function addressForm(isOpen, onChange) {
  const value = webAddress(settings.read().address) ?? '';
  const input = h('input.field-input', {
    name: 'address',
    value,
    inputmode: 'url',
    autocapitalize: 'off',
    placeholder: 'https://…',
    'aria-label': t('share.address'),
  });
  const fault = h('p.warning', { role: 'alert' });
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
    'form.share',
    { onsubmit },
    h('p.note', t('share.addressNote')),
    h('div.field-row', input, save),
    fault,
  );
  return h('details.link-address', { open: isOpen }, h('summary', t('share.address')), form);
}

/**
 * Without an address, the link goes out with a sentence for whoever gets it.
 * @param {string} route
 * @param {(link: string) => HTMLElement} [show] Shows a text that ends with the link.
 */
export function linkBox(route, show) {
  const el = h('div.share');
  /** @type {(isOpen: boolean) => Promise<void>} */
  const draw = (isOpen) =>
    publicAddress().then((address) => {
      const link = `${address ?? NO_ADDRESS}#${route}`;
      const howTo = address ? undefined : t('share.howTo');
      fill(
        el,
        show
          ? show([howTo, link].filter(Boolean).join('\n'))
          : linkField(link, t('share.tab.link'), howTo),
        howTo &&
          h(
            'p.note',
            { 'data-notice': 'no-address' },
            t(show ? 'share.noAddress' : 'share.withHowTo', { howTo }),
          ),
        addressForm(isOpen, () => draw(true)),
      );
      if (isOpen) el.querySelector('button')?.focus();
    }, showError);
  draw(false);
  return el;
}
