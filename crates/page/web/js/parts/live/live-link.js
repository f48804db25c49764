// A link into a live game on this server, as text and as a QR code.

import { friends } from '../../base/backend.js';
import { button, fill, h, svg } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { linkField } from '../links/copy.js';

const OPEN_UP = 'feldzug serve --host 0.0.0.0';
/** The margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** @param {string[]} modules Rows of `0` and `1`. */
export function qrCode(modules) {
  const runs = modules.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
    ),
  );
  const size = modules.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return svg(
    'svg',
    { class: 'qr', viewBox, role: 'img', 'aria-label': t('share.qr') },
    svg('path', { d: runs.join('') }),
  );
}

export const loopbackNotice = () =>
  h(
    'div.warning',
    { 'data-notice': 'loopback' },
    h('p', t('share.loopback')),
    h('code', OPEN_UP),
    h('p', t('share.loopbackAfter')),
  );

/**
 * @param {string} label What the link is for.
 * @param {() => Promise<string>} loadRoute Gives what follows the `#`.
 */
export function createLiveLink(label, loadRoute) {
  const el = h('div.share');
  /** @type {string | undefined} */
  let route;
  let shown = '';

  async function draw() {
    route ??= await loadRoute();
    const { reachable, url } = await friends().address();
    const link = `${url.replace(/\/$/, '')}/#${route}`;
    if (shown === `${reachable} ${link}`) return;
    const modules = await friends().qr(link);
    shown = `${reachable} ${link}`;
    fill(el, !reachable && loopbackNotice(), linkField(link, label), qrCode(modules));
  }

  /** The address may be another after a restart of the server. */
  function refresh() {
    draw().catch((error) => {
      shown = '';
      fill(
        el,
        h('p.warning', { role: 'alert' }, errorText(error)),
        button({ onclick: refresh }, t('share.retry')),
      );
    });
  }

  refresh();
  return { el, refresh };
}
