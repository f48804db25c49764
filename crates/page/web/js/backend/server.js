// The backend of the served page. No other module knows a route.
import { load } from '../lazy.js';
import { carry, gamePath, outlastOutage, request } from './http.js';

const PATIENT = { patient: true };

/**
 * @type {<Answer>(
 *   id: string,
 *   route: string,
 *   body?: object,
 *   manner?: import('../backend.js').Manner,
 * ) => Promise<Answer>}
 */
const atDoor = (id, route, body = {}, manner = {}) =>
  request(gamePath(id, route), JSON.stringify(body), manner);

/** @type {import('../backend.js').Backend} */
export const server = {
  carry,
  follow: async (id, onView, signal) =>
    (await load(import('./live.js'))).followGame(id, onView, signal),
  keeping: async () => 'lasting',
  limit: null,
  outlastOutage,
  friends: {
    invite: async (id) =>
      /** @type {{invite: string}} */ (await atDoor(id, 'invite', {}, PATIENT)).invite,
    join: (id, invite, name) => atDoor(id, 'join', { invite, name }),
    seatToken: async (id) => /** @type {{token: string}} */ (await atDoor(id, 'seat-link')).token,
    withdrawSeatLinks: (id) => atDoor(id, 'withdraw-seat-links'),
    claim: (id, token) => atDoor(id, 'claim', { token }),
    host: () => request('/ui/host', undefined, PATIENT),
    qr: async (text) =>
      /** @type {{modules: string[]}} */ (
        await request('/ui/qr', JSON.stringify({ text }), PATIENT)
      ).modules,
  },
};
