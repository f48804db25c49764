// The static site while its WebAssembly module is late, damaged or stalled.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { inPhase, stored } from './support/play.js';
import { installed, MODULE, SINGLE_FILE } from './support/site.js';

const notice = (page) => page.locator('[data-notice="refetching"]');

/**
 * Has the web space answer the first requests for the module with these functions, and hold all
 * later ones back until `release` is called.
 */
function disturbModule(host, ...answers) {
  const module = { requests: 0 };
  const released = new Promise((resolve) => (module.release = resolve));
  host.send = async (response, body, name) => {
    if (!MODULE.test(name)) return response.end(body);
    const answer = answers[module.requests++];
    if (answer) return answer(response, body);
    await released;
    response.end(body);
  };
  return module;
}

async function openFirstScreen(page) {
  await page.goto('./', { waitUntil: 'commit' });
  await expect(action(page, 'play')).toBeVisible();
}

test('the first screen is drawn before the module has come, without what it cannot know @site', async ({
  page,
  host,
}) => {
  const module = disturbModule(host);
  await openFirstScreen(page);
  const puzzleNote = page.locator('[data-place="puzzles"] small');
  await expect(puzzleNote).toBeEmpty();
  await expect(page.locator('.streak, .tick, .continue')).toHaveCount(0);
  await expectUsable(page);
  module.release();
  await expect(puzzleNote).not.toBeEmpty();
});

test('the module is downloaded once @site', async ({ page, host }) => {
  host.headers = () => ({ 'Cache-Control': 'max-age=9999' });
  const module = disturbModule(host);
  module.release();
  await page.goto('./');
  await installed(page);
  expect(module.requests).toBe(1);
});

test('an early tap on Play starts the game that Play offers when the module comes @site', async ({
  page,
  host,
}) => {
  const module = disturbModule(host);
  await openFirstScreen(page);
  await action(page, 'play').click();
  await expect(action(page, 'play')).toHaveAttribute('aria-busy', 'true');
  await page.evaluate(() => {
    localStorage['feldzug.preferences.v1'] = '{"opponent":"adept"}';
  });
  module.release();
  await inPhase(page, 'editing');
  expect((await stored(page)).players.right).toMatchObject({ level: 'adept' });
});

test('an early tap on Play starts nothing once the player has gone elsewhere @site', async ({
  page,
  host,
}) => {
  const module = disturbModule(host);
  await openFirstScreen(page);
  await action(page, 'play').click();
  await page.locator('[data-place="tutorial"]').click();
  module.release();
  await inPhase(page, 'editing');
  await page.locator('.brand').click();
  await action(page, 'original').click();
  await expect(page).toHaveURL(/#\/game\//);
  await page.goto('./#/games');
  await expect(action(page, 'delete')).toHaveCount(1);
});

/** The bytes with one bit changed in their middle. */
function withWrongBit(body) {
  const changed = Buffer.from(body);
  changed[changed.length >> 1] ^= 1;
  return changed;
}

const FAULTS = {
  'has a wrong bit': (response, body) => response.end(withWrongBit(body)),
  'is cut short': (response, body) => response.end(body.subarray(0, -100)),
  'is an error page': (response) => response.writeHead(503).end('Try later'),
};

for (const [fault, answer] of Object.entries(FAULTS)) {
  test(`a module that ${fault} is fetched again, past the HTTP cache @site`, async ({
    page,
    host,
  }) => {
    host.headers = () => ({ 'Cache-Control': 'max-age=9999, immutable' });
    const module = disturbModule(host, answer, answer);
    await openFirstScreen(page);
    await expect(notice(page)).toContainText('is being fetched again');
    await action(page, 'play').click();
    module.release();
    await inPhase(page, 'editing');
    await expect(notice(page)).toBeEmpty();
    await installed(page);
    expect(module.requests).toBe(3);
  });
}

const STALLS = {
  'before its first byte': () => {},
  halfway: (response, body) => response.write(body.subarray(0, body.length >> 1)),
};

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  for (const [where, answer] of Object.entries(STALLS)) {
    test(`a module that stalls ${where} is fetched again @site`, async ({ page, host }) => {
      const module = disturbModule(host, answer);
      await page.clock.install();
      await openFirstScreen(page);
      await action(page, 'play').click();
      await expect.poll(() => module.requests).toBeGreaterThan(0);
      await expect(async () => {
        await page.clock.fastForward(10_000);
        expect(await notice(page).textContent()).toContain('wird neu geladen');
      }).toPass();
      module.release();
      await inPhase(page, 'editing');
      await expect(notice(page)).toBeEmpty();
    });
  }
});

test('a damaged module in the offline copy is replaced @site', async ({ page, host }) => {
  await page.goto('./');
  await installed(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put(document.querySelector('[as="fetch"]').href, new Response('damaged'));
  });
  const module = disturbModule(host);
  await page.reload({ waitUntil: 'commit' });
  await expect(notice(page)).toContainText('is being fetched again');
  module.release();
  await action(page, 'play').click();
  await inPhase(page, 'editing');

  host.remove();
  await page.reload();
  await inPhase(page, 'editing');
});

test('a damaged single file says so @site', async ({ page }, info) => {
  const whole = readFileSync(new URL(SINGLE_FILE), 'utf8');
  const damaged = info.outputPath('feldzug.html');
  writeFileSync(damaged, whole.replace(/(id="module".{1000}).{8}/, '$1AAAAAAAA'));
  await page.goto(pathToFileURL(damaged).href);
  await action(page, 'play').click();
  await expect(page.locator('[data-notice="error"]')).toContainText('Download it again');
});
