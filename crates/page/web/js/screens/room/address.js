// The ways into a room: its QR code, and the short address to type.
import { friends } from '../../base/backend.js';
import { fill, h, latestOnly } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { linkField } from '../../parts/links/copy.js';
import { loopbackNotice, qrCode } from '../../parts/live/live-link.js';
import { noteRoom, rooms } from '../../parts/live/rooms.js';
import { selectField } from '../../parts/shell/fields.js';

/** @import { Room } from '../../base/types.js' */

/** A browser tries HTTP by itself where an address has a port. */
const asTyped = (/** @type {string} */ url) =>
  url.replace(/^https:\/\/|^http:\/\/(?=.*:\d+\/)/, '');

/**
 * Call `update` with each view of the room. The server's address may have changed by then: it may
 * be in another network, or the organiser may have chosen another in a second window.
 * @param {string} id
 * @param {{hasTools: boolean}} use The tools are the link to copy and the choice of the address.
 */
export function addressSection(id, { hasTools }) {
  const el = h('div.share.room-address');
  let shown = '';
  const nextSignal = latestOnly();

  /** @param {Room} room */
  async function draw(room) {
    const overtaken = nextSignal();
    const { reachable, url, choices = [] } = await friends().address();
    const base = choices.find((choice) => choice === Object(rooms.read()[id]).address) ?? url;
    const wanted = JSON.stringify([reachable, base, choices, room.code]);
    if (wanted === shown) return;
    const link = `${base}#/room/${id}`;
    const modules = await friends().qr(link);
    if (overtaken.aborted) return;
    shown = wanted;
    const values = [...new Set([url, ...choices])];
    /** @param {string} address */
    const onChange = (address) => {
      noteRoom(id, { address });
      update(room);
    };
    fill(
      el,
      !reachable && loopbackNotice(),
      qrCode(modules),
      room.code &&
        h(
          'p.short-address',
          h('small', t('room.orType')),
          h(
            'span',
            { 'data-short-address': `${base}r/${room.code}` },
            `${asTyped(base)}r/`,
            h('b', room.code),
          ),
        ),
      hasTools && linkField(link, t('room.toJoin')),
      hasTools &&
        choices.length > 0 &&
        values.length > 1 &&
        selectField(t('organiser.address'), { values, value: base, name: asTyped, onChange }),
    );
  }

  /** @param {Room} room */
  function update(room) {
    draw(room).catch((error) => {
      shown = '';
      fill(el, h('p.warning', { role: 'alert' }, errorText(error)));
    });
  }
  return { el, update };
}
