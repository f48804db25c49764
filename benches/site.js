// The static site's size, how soon it can be played, and how fast it thinks. Run with
// `scripts/bench site [CHECKOUT]`. Another checkout, whose site and release program are built, is
// measured beside this one.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/browser.js';
import { action } from '../tests/browser/support/hands.js';
import { hurry, inPhase, playToEnd } from '../tests/browser/support/play.js';
import { Site } from '../tests/browser/support/site.js';
import { median, report } from './report.js';

/** @import { Page } from '@playwright/test' */

/** @typedef {Awaited<ReturnType<typeof serveBuild>>} Build */

const TIMES = 7;
const POSITION = '..PW:F.../..F.:.W.P/.F..:..../....:W... 5/8 l 3:1 1:2 alternating';
/** The master thinks longer here, which leaves time to click. */
const LARGE_POSITION =
  '..PW:F.../..F.:.W.P/.F..:..../....:W.../W...:..../....:..F. 5/12 l 3:1 1:2 alternating';
/** 4 Mbit/s, in bytes a second. */
const SLOW_NETWORK = {
  offline: false,
  latency: 40,
  downloadThroughput: 500_000,
  uploadThroughput: 125_000,
};

const browser = await chromium.launch(launchOptions);

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Serves a checkout's site. The lists collect its times.
 * @param {string} name
 * @param {string} root
 */
async function serveBuild(name, root) {
  const site = await new Site().start({ compress: true });
  site.folder = join(root, 'target/site');
  const files = readdirSync(site.folder).map((file) => readFileSync(join(site.folder, file)));
  return {
    name,
    site,
    program: join(root, 'target/release/feldzug'),
    siteBytes: sum(files.map((file) => gzipSync(file).length)),
    singleFileBytes: statSync(join(root, 'target/feldzug.html')).size,
    untilDrawn: [],
    untilPlaced: [],
    turnsInBrowser: [],
    turnsByProgram: [],
  };
}

/**
 * Runs in the page: each button is pressed in the frame after it shows, so that no remote control
 * is timed.
 */
function placeAtOnce() {
  const buttons = [
    '[data-action="play"]',
    '[data-phase="editing"] [data-recruit="W"]',
    '[data-cell="e1"]',
  ];
  function onFrame() {
    if (buttons.length > 0) {
      const button = document.querySelector(buttons[0]);
      if (button) buttons.shift();
      button?.click();
    } else if (document.querySelector('.unit')) {
      // The page is empty until its script draws the first screen.
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      window.visit = { drawn: paint.startTime, placed: performance.now() };
      return;
    }
    requestAnimationFrame(onFrame);
  }
  onFrame();
}

/** @param {Build} build */
async function timeFirstVisit({ site, untilDrawn, untilPlaced }) {
  const page = await browser.newPage();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(placeAtOnce);
  await page.goto(site.url, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.visit, null, { polling: 500 });
  const { drawn, placed } = await page.evaluate(() => window.visit);
  untilDrawn.push(drawn);
  untilPlaced.push(placed);
  await page.close();
}

/** Runs in the page: times each job of a worker, and each click meanwhile. */
function timeJobsAndClicks() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const start = performance.now();
    const answered = new AbortController();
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
  function onClick({ timeStamp }) {
    const note = () => window.clickTimes.push(performance.now() - timeStamp);
    if (window.thinking) requestAnimationFrame(() => setTimeout(note));
  }
  addEventListener('click', onClick, true);
}

async function newTimedPage() {
  const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await hurry(page.context());
  await page.addInitScript(timeJobsAndClicks);
  return page;
}

/**
 * Starts a game against the master from the analysis board.
 * @param {Page} page
 * @param {string} url
 * @param {string} position
 */
async function faceMaster(page, url, position) {
  await page.goto(`${url}#/analysis/${encodeURIComponent(position)}`);
  await page.locator('.candidates li').first().waitFor();
  await page.getByRole('combobox').nth(0).selectOption('master');
  await page.getByRole('combobox').nth(1).selectOption('right');
  await action(page, 'play-on').click();
  await page.waitForURL(/#\/game\//);
}

/** @type {(page: Page, build: Build) => Promise<void>} */
async function timeMastersTurn(page, { site, program, turnsInBrowser, turnsByProgram }) {
  await faceMaster(page, site.url, POSITION);
  await inPhase(page, 'editing');
  turnsInBrowser.push(await page.evaluate('jobMs'));
  const start = performance.now();
  execFileSync(program, ['think', POSITION]);
  turnsByProgram.push(performance.now() - start);
}

/** @param {Build} build */
function reportBuild(build) {
  const { name } = build;
  console.log(`${name}: the whole site, with gzip: ${(build.siteBytes / 1e3).toFixed(0)} kB`);
  console.log(`${name}: the single file: ${(build.singleFileBytes / 1e6).toFixed(2)} MB`);
  report(`${name}: a first visit, until the first screen is drawn`, build.untilDrawn);
  report(`${name}: a first visit, until a unit is placed`, build.untilPlaced);
  report(`${name}: a master's turn in the browser`, build.turnsInBrowser);
  report(`${name}: the same by the program`, build.turnsByProgram);
}

/** @type {(own: Build, other?: Build) => void} */
function reportGoals(own, other) {
  const ratio = (times, base) => (median(times) / median(base)).toFixed(2);
  const row = (what, result, must, aim) =>
    console.log(`${what}: ${result} (must: ${must}, aim: ${aim})`);
  if (other) {
    const drawn = ratio(own.untilDrawn, other.untilDrawn);
    row("a first visit, until the first screen is drawn, against the other's", drawn, 1.1, 0.7);
    const placed = ratio(own.untilPlaced, other.untilPlaced);
    row("a first visit, until a unit is placed, against the other's", placed, 1.7, 1.3);
  }
  const turn = ratio(own.turnsInBrowser, own.turnsByProgram);
  row("a master's turn, against the program's", turn, 1.3, 1.1);
  row('the whole site, with gzip', `${(own.siteBytes / 1e3).toFixed(0)} kB`, '1,000 kB', '800 kB');
}

/** @type {(page: Page, url: string) => Promise<void>} */
async function reportClicks(page, url) {
  await page.evaluate('clickTimes.length = 0');
  while ((await page.evaluate('clickTimes.length')) < 30) {
    await page.evaluate('delete window.thinking');
    await faceMaster(page, url, LARGE_POSITION);
    // A quick turn may be over by now.
    await page.waitForFunction(() => 'thinking' in window);
    while (await page.evaluate('window.thinking')) await page.getByText('How it thinks').click();
  }
  report('a click to its frame while the master thinks', await page.evaluate('clickTimes'));
}

/** Runs in the page or a worker, and lets it tell its WebAssembly's memory. */
function spyOnMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    self.memory = instance.exports.memory;
    return instance;
  };
}

/** @type {(page: Page, url: string) => Promise<void>} */
async function reportMemory(page, url) {
  await page.addInitScript(spyOnMemory);
  await page.context().route('**/worker-*.js', async (route) => {
    const original = await route.fetch();
    const body = `(${spyOnMemory})();${await original.text()}`;
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
  await page.goto(`${url}?memory`);
  await action(page, 'ladder').click();
  await page.getByRole('button', { name: 'Master, no head start' }).click();
  await playToEnd(page);
  await action(page, 'review').click();
  await page.locator('.review[data-done]').waitFor({ timeout: 120_000 });
  const sizes = await Promise.all(
    [page, ...page.workers()].map((place) => place.evaluate('self.memory.buffer.byteLength')),
  );
  const total = `${(sum(sizes) / 1e6).toFixed(1)} MB in ${sizes.length} instances`;
  console.log(`WebAssembly memory after a game and its review: ${total}`);
}

/** @type {(page: Page, url: string) => Promise<void>} */
async function reportWorkshop(page, url) {
  const times = [];
  while (times.length < TIMES) {
    await page.goto(`${url}?${times.length}#/workshop`);
    await page.locator('[name="pass"]').check();
    await page.locator('[name="pass"][data-changed]').waitFor();
    const start = performance.now();
    await action(page, 'trial').click();
    await page.waitForFunction(() => document.querySelector('[data-finding]'));
    times.push(performance.now() - start);
  }
  report("the workshop's match of 2,000 games, after a fresh load", times);
}

/** @type {(page: Page, url: string) => Promise<void>} */
async function reportMeter(page, url) {
  const times = [];
  while (times.length < TIMES) {
    await page.goto(`${url}?meter${times.length}#/fair/classic.1.0/alternating.4.8.each.2-2.0`);
    await page.locator('[data-games="1"]').waitFor();
    await page.getByLabel('Games').selectOption('1000');
    const start = performance.now();
    await action(page, 'measure').click();
    await page.waitForFunction(() => document.querySelector('[data-games="1000"]'));
    times.push(performance.now() - start);
  }
  report("the fairness meter's 1,000 games of Classic, after a fresh load", times);
}

const otherRoot = process.argv[2];
const own = await serveBuild('this one', '.');
const other = otherRoot ? await serveBuild('the other', otherRoot) : undefined;
const builds = other ? [own, other] : [own];

// The builds take turns, so that a change in the machine's load affects both.
for (let run = 0; run < TIMES; run++) {
  for (const build of builds) await timeFirstVisit(build);
}
const pages = await Promise.all(builds.map(newTimedPage));
for (let run = 0; run < TIMES; run++) {
  for (const [index, build] of builds.entries()) await timeMastersTurn(pages[index], build);
}

console.log('A first visit is at 4 Mbit/s, with 40 ms of latency and a quarter of the processor.');
for (const build of builds) reportBuild(build);
console.log();
reportGoals(own, other);
console.log();
for (const measure of [reportClicks, reportMemory, reportWorkshop, reportMeter]) {
  await measure(pages[0], own.site.url);
}

await browser.close();
for (const build of builds) build.site.remove();
