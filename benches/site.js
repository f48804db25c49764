// The static site's size, how soon it can be played, and how fast it thinks. Run with
// `scripts/bench site [CHECKOUT]`. Another checkout, whose site and release program are built, is
// measured beside this one.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/browser.js';
import { action } from '../tests/browser/support/hands.js';
import { hurry, inPhase, playToEnd } from '../tests/browser/support/play.js';
import { Site } from '../tests/browser/support/site.js';
import { median, report } from './report.js';

/** @import { Page } from '@playwright/test' */

const TIMES = 7;
const POSITION = '..PW:F.../..F.:.W.P/.F..:..../....:W... 5/8 l 3:1 1:2 alternating';

const browser = await chromium.launch(launchOptions);
const builds = [];
for (const [index, root] of ['.', ...process.argv.slice(2)].entries()) {
  const site = Object.assign(await new Site().start({ compress: true }), {
    folder: join(root, 'target/site'),
  });
  const name = index ? 'the other' : 'this one';
  builds.push({
    name,
    site,
    program: join(root, 'target/release/feldzug'),
    visits: [],
    inBrowser: [],
    native: [],
  });
  const packed = readdirSync(site.folder).map(
    (file) => gzipSync(readFileSync(join(site.folder, file))).length,
  );
  console.log(
    `${name}: the whole site, with gzip: ${(packed.reduce((sum, size) => sum + size) / 1e3).toFixed(0)} kB`,
  );
  console.log(
    `${name}: the single file: ${(readFileSync(join(root, 'target/feldzug.html')).length / 1e6).toFixed(2)} MB`,
  );
}
const [{ site }] = builds;

/**
 * Runs in the page: each button is pressed in the frame after it shows, so that no remote control
 * is timed.
 */
function placeAtOnce() {
  const steps = [
    '[data-action="play"]',
    '[data-phase="editing"] [data-recruit="W"]',
    '[data-cell="e1"]',
    '.unit',
  ];
  const next = () => {
    const el = document.querySelector(steps[0]);
    if (el && steps.length === 1) return Object.assign(window, { placedAt: performance.now() });
    if (el) steps.shift();
    el?.click();
    requestAnimationFrame(next);
  };
  next();
}

/** @param {string} url */
async function firstVisit(url) {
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
  await page.goto(url, { waitUntil: 'commit' });
  const time = await (
    await page.waitForFunction(() => window.placedAt, null, { polling: 500 })
  ).jsonValue();
  await page.close();
  return time;
}

/** Runs in the page or a worker, and lets it tell its WebAssembly's memory. */
function spyOnMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    if (made.instance?.exports.answer) self.memory = made.instance.exports.memory;
    return made;
  };
}

/** Runs in the page: times each job of a worker, and each click meanwhile. */
function instrument() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const [start, answered] = [performance.now(), new AbortController()];
    Object.assign(window, { jobMs: undefined, thinking: true });
    const onMessage = ({ data }) => {
      if (data.isAlive) return;
      Object.assign(window, { jobMs: performance.now() - start, thinking: false });
      answered.abort();
    };
    this.addEventListener('message', onMessage, { signal: answered.signal });
    post.call(this, message);
  };
  window.clickTimes = [];
  addEventListener(
    'click',
    ({ timeStamp }) =>
      window.thinking &&
      requestAnimationFrame(() =>
        setTimeout(() => window.clickTimes.push(performance.now() - timeStamp)),
      ),
    true,
  );
}

/**
 * Starts a game against the master from the analysis board.
 * @param {Page} page
 * @param {string} position
 * @param {string} url
 */
async function faceMaster(page, position, url = site.url) {
  await page.goto(`${url}#/analysis/${encodeURIComponent(position)}`);
  await page.locator('.candidates li').first().waitFor();
  await page.getByRole('combobox').nth(0).selectOption('master');
  await page.getByRole('combobox').nth(1).selectOption('right');
  await action(page, 'play-on').click();
}

for (let run = 0; run < TIMES; run++)
  for (const build of builds) build.visits.push(await firstVisit(build.site.url));

for (const build of builds) {
  build.page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await hurry(build.page.context());
  await build.page.addInitScript(instrument);
}
for (let run = 0; run < TIMES; run++) {
  for (const { page, site, program, inBrowser, native } of builds) {
    await faceMaster(page, POSITION, site.url);
    await inPhase(page, 'editing');
    inBrowser.push(await page.evaluate('jobMs'));
    const start = performance.now();
    execFileSync(program, ['think', POSITION]);
    native.push(performance.now() - start);
  }
}
for (const { name, visits, inBrowser, native } of builds) {
  report(`${name}: first visit to a placed unit, at 4 Mbit/s and a quarter of the CPU`, visits);
  report(`${name}: a master's turn in the browser`, inBrowser);
  report(`${name}: the same by the binary`, native);
  console.log(
    `${name}: the browser takes ${(median(inBrowser) / median(native)).toFixed(2)} times as long`,
  );
}

const [{ page }] = builds;
await page.evaluate('clickTimes.length = 0');
while ((await page.evaluate('clickTimes.length')) < 30) {
  await faceMaster(
    page,
    '..PW:F.../..F.:.W.P/.F..:..../....:W.../W...:..../....:..F. 5/12 l 3:1 1:2 alternating',
  );
  await page.waitForFunction(() => window.thinking);
  while (await page.evaluate('window.thinking'))
    await page.getByRole('switch', { name: 'Forecast' }).click();
}
report('a click to its frame while the master thinks', await page.evaluate('clickTimes'));

await page.addInitScript(spyOnMemory);
await page.context().route('**/worker-*.js', async (route) => {
  const body = `(${spyOnMemory})();${await (await route.fetch()).text()}`;
  await route.fulfill({ body, contentType: 'text/javascript' });
});
await page.goto(`${site.url}?memory`);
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

const meters = [];
while (meters.length < TIMES) {
  await page.goto(`${site.url}?meter${meters.length}#/fair`);
  await page.getByLabel('Level on both sides').selectOption('classic');
  const start = performance.now();
  await action(page, 'measure').click();
  await page.waitForFunction(() => document.querySelector('[data-games="1000"]'));
  meters.push(performance.now() - start);
}
report("the fairness meter's 1,000 games of Classic, after a fresh load", meters);

await browser.close();
for (const build of builds) build.site.remove();
