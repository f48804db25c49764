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
const postToGame = (id, route, body = {}, manner = {}) =>
  request(gamePath(id, route), JSON.stringify(body), manner);

/** @type {import('../backend.js').Backend} */
export const server = {
  ready: async () => {},
  carry,
  follow: async (id, onView, signal) =>
    (await load(import('./socket.js'))).followGame(id, onView, signal),
  keeping: async () => 'lasting',
  limit: null,
  outlastOutage,
  licences: async () => (await load(import('./licences.js'))).licences(),
  friends: {
    invite: async (id) =>
      /** @type {{invite: string}} */ (await postToGame(id, 'invite', {}, PATIENT)).invite,
    join: (id, invite, name) => postToGame(id, 'join', { invite, name }),
    seatToken: async (id) =>
      /** @type {{token: string}} */ (await postToGame(id, 'seat-link')).token,
    withdrawSeatLinks: (id) => postToGame(id, 'withdraw-seat-links'),
    claim: (id, token) => postToGame(id, 'claim', { token }),
    address: () => request('/ui/host', undefined, PATIENT),
    qr: async (text) =>
      /** @type {{modules: string[]}} */ (
        await request('/ui/qr', JSON.stringify({ text }), PATIENT)
      ).modules,
  },
};
