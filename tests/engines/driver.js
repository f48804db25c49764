// Firefox and WebKit, through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Builder } from 'selenium-webdriver';

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const miniBrowser = () =>
  readdirSync('/usr/lib')
    .flatMap((folder) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);

const ENGINES = {
  firefox: (port, prefs) => ({
    command: ['geckodriver', '--port', port, '--websocket-port', '0'],
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: onPath('firefox-esr', 'firefox'),
        args: ['-headless'],
        prefs,
      },
    },
  }),
  webkit: (port) => ({
    command: [
      'xvfb-run',
      '--auto-servernum',
      '--server-args=-screen 0 1600x1200x24',
      'WebKitWebDriver',
      `--port=${port}`,
    ],
    capabilities: {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary: miniBrowser(), args: ['--automation'] },
    },
  }),
};

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return String(port);
}

/** A browser with a home folder of its own. `prefs` are Firefox's. */
export async function startBrowser(engine, prefs = {}) {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'feldzug-'))];
  const { command, capabilities } = ENGINES[engine](port, prefs);
  const env = { ...process.env, HOME: home, LANG: 'en_GB.UTF-8' };
  const child = spawn(command[0], command.slice(1), { stdio: 'ignore', detached: true, env });
  const url = `http://127.0.0.1:${port}`;
  const end = () => {
    process.kill(-child.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    for (let tries = 0; tries < 300 && !(await fetch(`${url}/status`).catch(() => null)); tries++)
      await pause(100);
    // The tests wait for what they need on the page, so the driver need not wait for loads.
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ ...capabilities, pageLoadStrategy: 'none' })
      .build();
    return { driver, stop: () => driver.quit().finally(end) };
  } catch (error) {
    end();
    throw error;
  }
}

/**
 * Gives the page this size, or the nearest that the browser's window can have, and tells which.
 * @param {import('selenium-webdriver').WebDriver} driver
 */
export async function resize(driver, [width, height]) {
  const inner = () => driver.executeScript('return [innerWidth, innerHeight]');
  for (let tries = 0; tries < 2 && `${await inner()}` !== `${[width, height]}`; tries++) {
    const [outer, now] = [await driver.manage().window().getRect(), await inner()];
    await driver
      .manage()
      .window()
      .setRect({ width: outer.width + width - now[0], height: outer.height + height - now[1] });
    for (let waits = 0; waits < 10 && `${await inner()}` === `${now}`; waits++) await pause(30);
  }
  return inner();
}
