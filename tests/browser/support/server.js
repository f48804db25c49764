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

  async kill() {
    this.process.kill('SIGKILL');
    await this.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
