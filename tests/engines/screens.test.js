// Every screen and a whole game, in the browser named by ENGINE. A click passes even on a broken
// screen, so sizes are checked too.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { By, until } from 'selenium-webdriver';
import { command, Server } from '../browser/support/server.js';
import { SINGLE_FILE, Site } from '../browser/support/site.js';
import { resize, startBrowser } from './driver.js';

const { ENGINE = 'firefox', BACKENDS = 'server site' } = process.env;
const SHOTS = `target/screenshots/${ENGINE}`;
const SIZES = { desktop: [1280, 800], upright: [390, 760], sideways: [844, 390] };
/** Only there to end a wait that hangs. */
const PATIENCE_MS = 60_000;

let browser;
before(async () => {
  mkdirSync(SHOTS, { recursive: true });
  browser = await startBrowser(ENGINE);
});
after(() => browser?.stop());

const find = (selector) =>
  browser.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS, selector);
const run = (script, ...values) => browser.driver.executeScript(script, ...values);

async function click(selector) {
  const el = await find(selector);
  await run((el) => el.scrollIntoView({ block: 'center' }), el);
  // A control that has just appeared ignores taps for a moment.
  const takesTaps = () => run((el) => getComputedStyle(el).pointerEvents !== 'none', el);
  await browser.driver.wait(takesTaps, PATIENCE_MS, selector);
  await el.click();
}

/** Runs in the page. */
function misfits() {
  const faults = [];
  const width = document.documentElement.clientWidth;
  for (const el of document.querySelectorAll('main :is(.art, .cell, .button, .card, .triangle)')) {
    const box = el.getBoundingClientRect();
    // What is folded away keeps the size that it had in an earlier window.
    if (box.width === 0 || !el.checkVisibility()) continue;
    const name = `${el.getAttribute('class')} in ${el.parentElement.className}`;
    if (box.left < -1 || box.right > width + 1) faults.push(`${name} leaves the window`);
    if (el.matches('.art') && Math.max(box.width, box.height) > 160)
      faults.push(`${name} is ${box.width} by ${box.height} px`);
    if (el.matches('.cell') && Math.min(box.width, box.height) < 35.5)
      faults.push(`${name} is too small`);
  }
  const play = document.querySelector('.play-now')?.getBoundingClientRect();
  if (play && innerHeight > 600 && play.bottom > innerHeight)
    faults.push('Play is below the window');
  return [...new Set(faults)];
}

async function inspect(name, selector) {
  await find(selector);
  for (const [size, pixels] of Object.entries(SIZES)) {
    await resize(browser.driver, pixels);
    await browser.driver.executeAsyncScript((done) => {
      scrollTo(0, 0);
      requestAnimationFrame(() => requestAnimationFrame(done));
    });
    writeFileSync(`${SHOTS}/${name}-${size}.png`, await browser.driver.takeScreenshot(), 'base64');
    assert.deepEqual(await run(misfits), [], `${name}, ${size}`);
  }
  await resize(browser.driver, SIZES.desktop);
}

/** Returns once a new page shows. */
async function load(url) {
  await run(() => {
    window.isOld = true;
  });
  await browser.driver.get(url);
  const isNew = () =>
    run(() => !window.isOld && Boolean(document.querySelector('main > *'))).catch(() => false);
  await browser.driver.wait(isNew, PATIENCE_MS, url);
}

async function open(url) {
  // WebKit freezes a page that is left, so one that was still making its database would hold up the
  // next.
  await load(`${url}#/games/files`);
  await find('.stored > .note:not([hidden]), .stored li');
  await run(() => {
    localStorage['feldzug.preferences.v1'] = JSON.stringify({
      opponent: 'expert',
      rounds: 2,
      speed: 'fast',
      autoStart: false,
      language: 'en',
    });
  });
  await load(`${url}?preferences`);
  await run(() => {
    window.faults = [];
    addEventListener('error', ({ message }) => faults.push(message));
    addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  });
}

async function playGame(look) {
  await click('[data-action="play"]');
  for (const round of [1, 2]) {
    await click(`[data-phase="editing"][data-round="${round}"] [data-recruit="W"]`);
    await click(`[data-cell="e${round}"]`);
    await find(`[data-cell="e${round}"] .unit`);
    if (round === 2) await look('game', '.unit');
    if (round === 2)
      await click('[data-action="hint"]').then(() => look('hint', '[data-stage] [data-advice]'));
    await click('[data-action="main"]');
    await click('[data-phase="campaign-ready"] [data-action="main"]');
  }
  await look('result', '[data-phase="over"]');
  await click('[data-action="review"]');
  await look('review', '.review[data-done]');
  await click('[data-action="share"]');
  await look('result-line', '.sharing textarea');
  await click('[data-action="share-more"]');
  await click('[name="form"][value="picture"]');
  await look('share', '.sharing img');
}

const LINK = JSON.parse(
  readFileSync('tests/link-fixtures/version-1.jsonl', 'utf8').split('\n')[0],
).code;
const POST_LINK = command('link', 'tests/engines/invitation.fzg').link.split('/').at(-1);
const SCREENS = {
  tutorial: '[data-phase="editing"]',
  puzzles: '[data-phase="editing"]',
  analysis: '.candidates li',
  ladder: '[data-level="expert"]',
  games: '.stored li',
  friend: '.entrance',
  designer: '.habits',
  rules: '.manual',
  workshop: '.ratings-form',
  'fair/classic.200.0/alternating.4.8.each.2-2.0/left-first.4.8.once.2-0.-3':
    '.meter-verdict:not(:empty)',
  original: '.medals',
  challenge: '[data-action="try"]',
  [`g/${LINK}`]: '.linked',
};

for (const [index, backend] of BACKENDS.split(' ').entries()) {
  test(`${ENGINE} on the ${backend}: every screen fits, and a game is played, reviewed, kept and deleted`, async (t) => {
    const host = await (backend === 'site' ? new Site() : new Server()).start();
    t.after(() => host.remove());
    // Sizes do not depend on the backend.
    const look = index === 0 ? inspect : (_, selector) => find(selector);
    await open(host.url);
    await look('home', '.places a');
    await playGame(look);
    for (const [route, selector] of Object.entries(SCREENS)) {
      const old = await find('main');
      await run((route) => {
        location.hash = `#/${route}`;
      }, route);
      await browser.driver.wait(until.stalenessOf(old), PATIENCE_MS);
      await look(route.split('/')[0], selector);
    }
    assert.deepEqual(await run(() => faults), []);
    await load(`${host.url}?again#/games/files`);
    await (await find('#import-text')).sendKeys('1. W@e1 F@f1 or else P@f2?');
    await look('paste', '.questions li');
    await click('[data-action="files"]');
    await click('.stored li [data-action="delete"]');
    await click('dialog .primary');
    await load(`${host.url}?deleted#/games`);
    await find('.stored > .note:not([hidden])');
    await (await find('[type="file"]')).sendKeys(resolve('tests/backup-fixtures/version-1.jsonl'));
    await look('restored', '.stored li:nth-child(6)');
    await load(`${host.url}?post#/g/${POST_LINK}`);
    await look('post', '.answers');
  });
}

if (BACKENDS.includes('server')) {
  test(`${ENGINE}: a room is opened and joined, and its game has clocks`, async (t) => {
    const host = await new Server().start();
    t.after(() => host.remove());
    await open(host.url);
    const go = (route) => load(`${host.url}?${route.replaceAll('/', '-')}#/${route}`);
    await go('room');
    await (await find('[name="room"]')).sendKeys('Class 7b');
    await inspect('room-opening', '.clock-field');
    await click('[data-action="open-room"]');
    await find('.organising .qr');
    const id = await run(() => location.hash.split('/').at(-1));
    await host.ask('attend', { id, join: { name: 'Ben' } });
    await go(`room/${id}`);
    await (await find('[name="name"]')).sendKeys('Ada');
    await click('[data-action="join"]');
    await inspect('room', '[data-own]');
    await go(`host/${id}`);
    await inspect('room-host', '.organising .qr');
    await click('[data-action="start-round"]');
    await inspect('room-game', '[data-running]');
    await go(`room/${id}/screen`);
    await inspect('room-projector', '.small-board');
  });
}

if (BACKENDS.includes('site')) {
  test(`${ENGINE}: the single file plays a game`, async () => {
    await open(SINGLE_FILE);
    await playGame((_, selector) => find(selector));
    assert.deepEqual(await run(() => faults), []);
  });
}

if (BACKENDS.includes('site') && ENGINE === 'firefox') {
  test('firefox: the single file tells of its path, and with cookies blocked a game is played', async (t) => {
    await browser.stop();
    browser = await startBrowser(ENGINE);
    await load(SINGLE_FILE);
    assert.match(await (await find('.missing')).getText(), /folder and name/);
    await browser.stop();
    browser = await startBrowser(ENGINE, { 'network.cookie.cookieBehavior': 2 });
    const host = await new Site().start();
    t.after(() => host.remove());
    await load(host.url);
    for (const target of [
      '[data-action="play"]',
      '[data-phase="editing"] [data-recruit="W"]',
      '[data-cell="e1"]',
    ])
      await click(target);
    await click('[data-notice="unkept"] .icon-button');
    await click('[data-action="main"]');
    await find('[data-phase="campaign-ready"], [data-round="2"]');
  });
}
