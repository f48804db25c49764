// What the page asks of the server for a game between friends.

import { gamePath, request } from '../transport.js';

/** @import { GameView } from '../types.js' */

/** @type {(id: string, invite: string, name: string | undefined) => Promise<GameView>} */
export const join = (id, invite, name) => request(gamePath('ui', id, '/join'), { invite, name });

/** @type {(id: string, token: string) => Promise<GameView>} */
export const claimSeat = (id, token) => request(gamePath('ui', id, '/claim'), { token });

/** @type {(id: string, name: string) => Promise<GameView>} */
export const rename = (id, name) => request(gamePath('ui', id, '/name'), { name });

/** @type {(id: string, accept: boolean, version: number) => Promise<GameView>} */
export const answerTakeBack = (id, accept, version) =>
  request(gamePath('ui', id, '/take-back-answer'), { accept, version });

/** @type {(id: string) => Promise<string>} */
export const loadInvite = async (id) => (await request(gamePath('ui', id, '/invite'), {}, { patient: true })).invite;

/** @type {(id: string) => Promise<string>} */
export const loadSeatToken = async (id) => (await request(gamePath('ui', id, '/seat-link'), {})).token;

/** @type {() => Promise<{reachable: boolean, url: string}>} */
export const loadHost = () => request('/ui/host', undefined, { patient: true });

/** @type {(text: string) => Promise<string[]>} */
export const loadQrModules = async (text) => (await request('/ui/qr', { text }, { patient: true })).modules;
