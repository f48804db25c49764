// The real binary, serving from a folder of its own.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL('../../../target', import.meta.url));
const BINARY = process.env.FELDZUG ?? join(target, 'debug', 'feldzug');

/** The JSON result of a command. */
export const command = (...args) => JSON.parse(execFileSync(BINARY, [...args, '--json'], { encoding: 'utf8' }));

export class Server {
  folder = mkdtempSync(join(tmpdir(), 'feldzug-'));

  constructor(flags = []) {
    this.flags = flags;
  }

  async start(port = 0) {
    const args = ['serve', '--seed', '1', '--port', String(port), '--data-dir', this.folder, ...this.flags];
    this.process = spawn(BINARY, args, { stdio: ['ignore', 'pipe', 'ignore'] });
    this.exited = once(this.process, 'exit');
    const failed = this.exited.then(() => Promise.reject(new Error('the server did not start')));
    [this.url] = await Promise.race([once(createInterface(this.process.stdout), 'line'), failed]);
    this.port = Number(new URL(this.url).port);
    return this;
  }

  /** Makes the page's requests, as one browser. */
  asker() {
    const headers = { Cookie: `feldzug=${'a'.repeat(64)}` };
    return async (name, { id, ...body }) => {
      const paths = {
        create: 'ui/games',
        load: `api/games/${id}`,
        turn: `api/games/${id}/turns`,
        puzzle: `ui/puzzles/${body.number}?grade=${body.grade}`,
        puzzleHint: 'ui/puzzles/hint',
      };
      const sending = ['load', 'puzzle'].includes(name) ? {} : { method: 'POST', body: JSON.stringify(body) };
      const response = await fetch(this.url + (paths[name] ?? (id ? `ui/games/${id}/${name}` : `ui/${name}`)), {
        headers,
        ...sending,
      });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    };
  }

  async kill() {
    this.process.kill('SIGKILL');
    await this.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
