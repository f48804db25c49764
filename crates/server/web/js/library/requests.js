// The routes for records.

import { gamePath, request } from '../transport.js';

/** @import { GameSummary, Notes } from '../types.js' */

/** How many games the server lists at a time. */
export const PAGE = 200;
/** The server's limit on an import. */
export const LARGEST_IMPORT = 4 * 2 ** 20;
export const EXPORT_ALL = '/ui/export';

/** @param {string} id */
export const exportPath = (id) => gamePath('ui', id, '/export');

/** @type {(skip: number, signal: AbortSignal) => Promise<GameSummary[]>} */
export const listAll = async (skip, signal) =>
  (await request(`/ui/games?imported=true&skip=${skip}`, undefined, { signal })).games;

/** @type {(id: string) => Promise<string>} */
export const loadExport = (id) => request(exportPath(id), undefined, { repeatable: false, plain: true });

/** @type {(id: string) => Promise<Notes>} */
export const loadNotes = (id) => request(gamePath('ui', id, '/notes'));

/** @type {(file: Blob) => Promise<string[]>} */
export const importGames = async (file) => (await request('/ui/import', file, { repeatable: false })).ids;

/** @type {(id: string) => Promise<unknown>} */
export const deleteGame = (id) => request(gamePath('ui', id, '/delete'), {}, { repeatable: false });
