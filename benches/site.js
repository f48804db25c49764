// The static site's size, how soon it can be played, and how fast it thinks. Run with `scripts/bench site`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/browser.js';
import { action } from '../tests/browser/support/hands.js';
import { hurry, inPhase, playToEnd } from '../tests/browser/support/play.js';
import { command } from '../tests/browser/support/server.js';
import { SINGLE_FILE, SITE, Site } from '../tests/browser/support/site.js';
import { median, report } from './report.js';

/** @import { Page } from '@playwright/test' */

const TIMES = 7;
const POSITION = '..PW:F.../..F.:.W.P/.F..:..../....:W... 5/8 l 3:1 1:2 alternating';

const packed = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
console.log(`the whole site, with gzip: ${(packed.reduce((sum, size) => sum + size) / 1e3).toFixed(0)} kB`);
console.log(`the single file: ${(readFileSync(new URL(SINGLE_FILE)).length / 1e6).toFixed(2)} MB`);

const browser = await chromium.launch(launchOptions);
const site = await new Site().start({ compress: true });

/** Runs in the page: each button is pressed in the frame after it shows, so that no remote control is timed. */
function placeAtOnce() {
  const steps = ['[data-action="play"]', '[data-phase="editing"] [data-recruit="W"]', '[data-cell="e1"]', '.unit'];
  const next = () => {
    const el = document.querySelector(steps[0]);
    if (el && steps.length === 1) return Object.assign(window, { placedAt: performance.now() });
    if (el) steps.shift();
    el?.click();
    requestAnimationFrame(next);
  };
  next();
}

async function firstVisit() {
  const page = await browser.newPage();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 40,
    downloadThroughput: 500_000,
    uploadThroughput: 125_000,
  });
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(placeAtOnce);
  await page.goto(site.url, { waitUntil: 'commit' });
  const time = await (await page.waitForFunction(() => window.placedAt, null, { polling: 500 })).jsonValue();
  await page.close();
  return time;
}

/** Runs in the page: times each job of a worker, and lets the page and its workers tell their WebAssembly's memory. */
function instrument() {
  const spy = () => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (...values) =>
      instantiate(...values).then((made) => Object.assign(self, { memory: made.instance.exports.memory }) && made);
  };
  spy();
  const [NativeBlob, post] = [Blob, Worker.prototype.postMessage];
  window.Blob = class extends NativeBlob {
    constructor(parts, options) {
      super(options?.type === 'text/javascript' ? [`(${spy})();`, ...parts] : parts, options);
    }
  };
  Worker.prototype.postMessage = function (message) {
    const start = performance.now();
    Object.assign(window, { jobMs: undefined, thinking: true });
    this.addEventListener(
      'message',
      () => Object.assign(window, { jobMs: performance.now() - start, thinking: false }),
      { once: true },
    );
    post.call(this, message);
  };
  window.clickTimes = [];
  addEventListener(
    'click',
    ({ timeStamp }) =>
      window.thinking &&
      requestAnimationFrame(() => setTimeout(() => window.clickTimes.push(performance.now() - timeStamp))),
    true,
  );
}

/** Starts a game against the master from the analysis board. @param {Page} page @param {string} position @param {string} side */
async function faceMaster(page, position, side) {
  await page.goto(`${site.url}#/analysis/${encodeURIComponent(position)}`);
  await page.locator('.candidates li').first().waitFor();
  await page.getByRole('combobox').nth(0).selectOption('master');
  await page.getByRole('combobox').nth(1).selectOption(side);
  await action(page, 'play-on').click();
}

const visits = [];
while (visits.length < TIMES) visits.push(await firstVisit());
report('first visit to a placed unit, at 4 Mbit/s and a quarter of the CPU', visits);

const page = await browser.newPage({ reducedMotion: 'reduce' });
await hurry(page.context());
await page.addInitScript(instrument);
const [inBrowser, native] = [[], []];
while (native.length < TIMES) {
  await faceMaster(page, POSITION, 'right');
  await inPhase(page, 'editing');
  inBrowser.push(await page.evaluate('jobMs'));
  const start = performance.now();
  command('think', POSITION);
  native.push(performance.now() - start);
}
report("a master's turn in the browser", inBrowser);
report('the same by the binary', native);
console.log(`the browser takes ${(median(inBrowser) / median(native)).toFixed(2)} times as long`);

await page.evaluate('clickTimes.length = 0');
while ((await page.evaluate('clickTimes.length')) < 30) {
  await faceMaster(
    page,
    '..PW:F.../..F.:.W.P/.F..:..../....:W.../W...:..../....:..F. 5/12 l 3:1 1:2 alternating',
    'right',
  );
  await page.waitForFunction(() => window.thinking);
  while (await page.evaluate('window.thinking')) await page.getByRole('switch', { name: 'Forecast' }).click();
}
report('a click to its frame while the master thinks', await page.evaluate('clickTimes'));

await page.goto(site.url);
await page.getByRole('radio', { name: 'Master' }).check();
await action(page, 'play').click();
await playToEnd(page);
await action(page, 'review').click();
await page.locator('.review[data-done]').waitFor({ timeout: 120_000 });
const memories = await Promise.all(
  [page, ...page.workers()].map((place) => place.evaluate('self.memory.buffer.byteLength')),
);
console.log(
  `WebAssembly memory after a game and its review: ${(memories.reduce((sum, size) => sum + size) / 1e6).toFixed(1)} MB in ${memories.length} instances`,
);

const matches = [];
while (matches.length < TIMES) {
  await page.goto(`${site.url}?${matches.length}#/workshop`);
  await page.locator('[name="pass"]').check();
  await page.locator('[name="pass"][data-changed]').waitFor();
  const start = performance.now();
  await action(page, 'trial').click();
  await page.waitForFunction(() => document.querySelector('[data-finding]'));
  matches.push(performance.now() - start);
}
report("the workshop's match of 2,000 games, after a fresh load", matches);

await browser.close();
site.remove();
