// How soon the page is ready after launch, how soon a click shows, and how much memory the server
// takes. Run with `scripts/bench page`.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/browser.js';
import { action, mouse } from '../tests/browser/support/hands.js';
import { hurry, playToEnd } from '../tests/browser/support/play.js';
import { Server } from '../tests/browser/support/server.js';

import { report } from './report.js';

const LAUNCHES = 9;

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} url
 */
async function openUntilReady(page, url) {
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.querySelector('[data-action="play"]'));
}

/**
 * From starting the binary on an empty folder to a Play button, in an open browser with an empty
 * cache.
 */
async function launch(/** @type {import('@playwright/test').Browser} */ browser) {
  const page = await browser.newPage();
  const start = performance.now();
  const server = await new Server().start();
  await openUntilReady(page, server.url);
  const time = performance.now() - start;
  await page.close();
  await server.remove();
  return time;
}

/**
 * The same steps for a page that is only a button: what the browser and its remote control cost by
 * themselves.
 */
async function emptyPage(/** @type {import('@playwright/test').Browser} */ browser) {
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end('<button data-action="play">Play</button>'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();
  const start = performance.now();
  await openUntilReady(page, `http://127.0.0.1:${server.address().port}/`);
  const time = performance.now() - start;
  await page.close();
  server.close();
  return time;
}

/** Runs in the page: times each click on a cell or a tool until the frame that shows its effect. */
function timeClicks() {
  const times = Object.assign(globalThis, { clickTimes: /** @type {number[]} */ ([]) }).clickTimes;
  const onClick = (/** @type {MouseEvent} */ click) => {
    if (!(click.target instanceof Element) || !click.target.closest('[data-cell], .tool')) return;
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() =>
        setTimeout(() => times.push(performance.now() - click.timeStamp)),
      );
    });
    observer.observe(document.querySelector('.field') ?? document, {
      subtree: true,
      childList: true,
    });
  };
  addEventListener('click', onClick, true);
}

const browser = await chromium.launch(launchOptions);
const [launches, empties] = [[], []];
while (launches.length < LAUNCHES) {
  launches.push(await launch(browser));
  empties.push(await emptyPage(browser));
}
report('launch to a ready page', launches);
report('an empty page, for comparison', empties);

const server = await new Server().start();
const page = await browser.newPage();
await hurry(page.context());
await page.addInitScript(timeClicks);
await page.goto(server.url);
await action(page, 'play').click();
await playToEnd(page, mouse(page), { watch: true });
report('click to the changed board', await page.evaluate('clickTimes'));
const kibibytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.process.pid)]));
console.log(`the server after a whole game: ${((kibibytes * 1024) / 1e6).toFixed(1)} MB resident`);
await browser.close();
await server.remove();
