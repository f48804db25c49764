// The backend of the served page. No other module knows a route.
import { load } from '../lazy.js';
import { gamePath, outlastOutage, request } from './http.js';

const [ONCE, PATIENT] = [{ repeatable: false }, { patient: true }];

/** @type {(id: string, route: string, body?: object, options?: Parameters<typeof request>[2]) => Promise<any>} */
const atGame = (id, route, body, options) => request(gamePath('ui', id, `/${route}`), body, options);

/** @type {import('../backend.js').Backend} */
export const server = {
  create: (settings) => request('/ui/games', settings, ONCE),
  load: (id) => request(gamePath('api', id)),
  follow: async (id, onView, signal) => (await load(import('./live.js'))).followGame(id, onView, signal),
  command(id, command) {
    if ('turn' in command) return request(gamePath('api', id, '/turns'), command.turn);
    const [name = '', fields] = Object.entries(command)[0] ?? [];
    return atGame(id, name, fields, { repeatable: name !== 'seen' });
  },
  rematch: (id) => atGame(id, 'rematch', {}),
  receive: (id, code) => atGame(id, 'receive', { code }),
  share: (subject) => request('/ui/share', subject, PATIENT),
  openLink: (code) => request('/ui/link', { code }, PATIENT),
  puzzleOf: (position, signal) => request('/ui/puzzles/of', { position }, { signal }),
  workshop: (asked, signal) => request('/ui/workshop', asked, { signal }),
  trial: (job, signal) => request('/ui/trial', job, { ...PATIENT, signal }),
  thoughts: async (id) => (await atGame(id, 'thoughts')).thoughts,
  hint: (id, steps, signal) => atGame(id, 'hint', { steps }, { signal }),
  review: (id, signal) => atGame(id, 'review', {}, { signal }),
  paste: (paste, signal) => request('/ui/paste', paste, { signal }),
  puzzleHint: (asked, signal) => request('/ui/puzzles/hint', asked, { signal }),
  draft: (position, steps) => request('/ui/draft', { position, steps }, PATIENT),
  replay: (position, turns, signal) => request('/ui/line', { position, turns }, { signal }),
  sketch: (sketch, signal) => request('/ui/sketch', sketch, { signal }),
  analyse: (position, signal) => request('/ui/analysis', { position }, { signal }),
  judge: (tried, signal) => request('/ui/judge', tried, { signal }),
  dailyPuzzle: (date, signal) => request(`/ui/puzzles/daily?date=${date}`, undefined, { signal }),
  puzzle: (number, difficulty, signal) => request(`/ui/puzzles/${number}?grade=${difficulty}`, undefined, { signal }),
  attempt: (position, turn, signal) => request('/ui/puzzles/check', { position, turn }, { signal }),
  list: async ({ imported, skip }, signal) =>
    (await request(`/ui/games?imported=${imported}&skip=${skip}`, undefined, { signal })).games,
  results: (signal) => request('/ui/record', undefined, { signal }),
  record: (id) => atGame(id, 'export', undefined, { ...ONCE, plain: true }),
  notes: (id) => atGame(id, 'notes'),
  download: (id) => ({ href: id ? gamePath('ui', id, '/export') : '/ui/export', download: true }),
  importGames: (file) => request('/ui/import', file, ONCE),
  remove: (id) => atGame(id, 'delete', {}, { ...ONCE, keepalive: true }),
  keeping: async () => 'lasting',
  outlastOutage,
  friends: {
    invite: async (id) => (await atGame(id, 'invite', {}, PATIENT)).invite,
    join: (id, invite, name) => atGame(id, 'join', { invite, name }),
    seatToken: async (id) => (await atGame(id, 'seat-link', {})).token,
    withdrawSeatLinks: (id) => atGame(id, 'withdraw-seat-links', {}),
    claim: (id, token) => atGame(id, 'claim', { token }),
    host: () => request('/ui/host', undefined, PATIENT),
    qr: async (text) => (await request('/ui/qr', { text }, PATIENT)).modules,
  },
};
