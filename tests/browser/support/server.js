// The real binary, serving from a folder of its own.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const target =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL('../../../target', import.meta.url));
const BINARY = process.env.FELDZUG ?? join(target, 'debug', 'feldzug');

/** The JSON result of a command. */
export const command = (...args) =>
  JSON.parse(execFileSync(BINARY, [...args, '--json'], { encoding: 'utf8' }));

async function askBy(post, kind, { id, ...fields } = {}) {
  const answer = await (
    await post(`ui/ask/${kind}${id ? `?game=${id}` : ''}`, JSON.stringify(fields))
  ).json();
  if (answer?.error) throw new Error(answer.message);
  return answer;
}

/**
 * Makes a request of the server with a page's cookie, which it first fetches if the page has none
 * yet.
 */
export async function askAs(page, kind, fields) {
  if ((await page.context().cookies()).length === 0) await page.request.get('./');
  return askBy((path, data) => page.request.post(path, { data }), kind, fields);
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), 'feldzug-'));

  constructor(flags = [], program = BINARY) {
    this.flags = flags;
    this.program = program;
  }

  async start(port = 0) {
    const args = [
      'serve',
      '--seed',
      '1',
      '--port',
      String(port),
      '--data-dir',
      this.folder,
      ...this.flags,
    ];
    this.process = spawn(this.program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
    this.exited = once(this.process, 'exit');
    const failed = this.exited.then(() => Promise.reject(new Error('the server did not start')));
    [this.url] = await Promise.race([once(createInterface(this.process.stdout), 'line'), failed]);
    this.port = Number(new URL(this.url).port);
    return this;
  }

  /** Makes one of the page's requests, always as the same browser. */
  ask = (kind, fields) => {
    const headers = { Cookie: `feldzug=${'a'.repeat(64)}` };
    return askBy(
      (path, body) => fetch(this.url + path, { method: 'POST', headers, body }),
      kind,
      fields,
    );
  };

  async kill() {
    this.process.kill('SIGKILL');
    await this.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
