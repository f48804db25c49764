// The static site on hosts and in browsers that are set up otherwise.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { hurry, openGame, playToEnd, playTurn } from './support/play.js';
import { installed, MODULE, SINGLE_FILE, SITE, Site } from './support/site.js';

test.beforeEach(({ context }) => hurry(context));

const GOES_ON = '[data-phase="campaign-ready"], [data-round="2"]';

async function playOneTurn(page) {
  await action(page, 'play').click();
  await playTurn(page, 'W@e1');
  await expect(page.locator(GOES_ON)).toBeVisible();
}

test('the site weighs at most 1,000 kB with gzip @site', () => {
  const files = readdirSync(SITE).map((name) => readFileSync(join(SITE, name)));
  const weight = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  expect(weight).toBeLessThanOrEqual(1_000_000);
});

test('the site and the single file name no path of the machine that built them @site', () => {
  const names = readdirSync(SITE);
  const packed = readFileSync(
    join(
      SITE,
      names.find((name) => MODULE.test(name)),
    ),
  );
  const code = gunzipSync(packed).toString('latin1');
  const singleFile = readFileSync(new URL(SINGLE_FILE), 'latin1');
  expect(singleFile.includes(packed.toString('base64'))).toBe(true);

  // Rust's own library names its sources under /rustc/ and /rust/deps/ on every machine.
  const sources = code.match(/(?<=\0)[\w./+-]+\.rs(?=\0)/g);
  expect(sources).toContainEqual(expect.stringMatching(/^registry\/serde_json-/));
  expect(sources.filter((path) => /^\/(?!rustc\/|rust\/deps\/)/.test(path))).toEqual([]);

  const texts = names.filter((name) => /\.(html|js|css|json)$/.test(name));
  const all = [code, singleFile, ...texts.map((name) => readFileSync(join(SITE, name), 'latin1'))];
  for (const folder of [`${process.cwd()}/crates`, `${process.cwd()}/target`, '/registry/src/'])
    expect(
      all.some((text) => text.includes(folder)),
      folder,
    ).toBe(false);
});

test('it reads the same where the host declares ISO-8859-1 @site', async ({ page, host }) => {
  const types = { html: 'text/html', js: 'text/javascript', css: 'text/css' };
  host.headers = (name) => ({ 'Content-Type': `${types[name.split('.')[1]]}; charset=ISO-8859-1` });
  await page.goto('./');
  await expect(page.getByRole('main')).toContainText('Rätsel + Denksport');
  await playOneTurn(page);
  const texts = readdirSync(SITE).filter((name) => !/\.(png|bin)$/.test(name));
  for (const file of [...texts.map((name) => join(SITE, name)), new URL(SINGLE_FILE)])
    expect(readFileSync(file, 'latin1').match(/[\x80-\xff]/), String(file)).toBeNull();
});

for (const [what, policy, workers] of [
  ['without blob:', "default-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:", 1],
  ['without workers', "worker-src 'none'", 0],
]) {
  test(`the computer plays under a security policy ${what} @site`, async ({ browser, host }) => {
    host.headers = () => ({ 'Content-Security-Policy': policy });
    const page = await browser.newPage();
    await page.goto(host.url);
    await playOneTurn(page);
    await expect.poll(() => page.workers().length).toBe(workers);
    await page.close();
  });
}

test('where it cannot run, the message names the cause @site', async ({ browser, host }) => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(SITE, 'index.html')).href);
  await expect(page.locator('.unsupported')).toHaveText([
    /double click.*feldzug\.html/,
    /Doppelklick/,
  ]);
  await page.goto(`${host.url}missing`);
  await page.setContent(`<iframe sandbox="allow-scripts" src="${host.url}"></iframe>`);
  await expect(page.frameLocator('iframe').locator('.unsupported')).toHaveText([
    /allow-same-origin/,
    /Sandbox/,
  ]);
  host.headers = () => ({ 'Content-Security-Policy': "default-src 'self'" });
  await page.goto(host.url);
  await expect(page.locator('.unsupported')).toHaveText([
    /wasm-unsafe-eval/,
    /verbietet WebAssembly/,
  ]);
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await expect(page.locator('.unsupported').first()).toContainText(
    'Safari 16.4 (iOS 16.4), Chrome 111, Firefox 121',
  );
  await page.close();
});

test('a forum embeds it as the manual shows, and the server allows no frame @site', async ({
  page,
  host,
  server,
}) => {
  const forum = await new Site().start();
  const [frame] = readFileSync('docs/site.md', 'utf8').match(/<iframe[^`]*<\/iframe>/);
  await page.goto(`${forum.url.replace('127.0.0.1', 'localhost')}thread`);
  await page.setContent(frame.replace('https://example.org/feldzug/', host.url));
  const inside = page.frameLocator('iframe');
  await playOneTurn(inside);
  await inside.locator('.brand').click();
  await inside.locator('[href="#/games"]').first().click();
  await expect(inside.locator('[data-keeping]').first()).toContainText('may keep its games apart');
  await action(inside, 'files').click();
  await Promise.all([page.waitForEvent('download'), action(inside, 'backup').click()]);
  expect((await fetch(server.url)).headers.get('content-security-policy')).toContain(
    "frame-ancestors 'none'",
  );
  forum.remove();
});

test('other pages under its path keep their addresses @site', async ({ page, host }) => {
  host.folder = mkdtempSync(join(tmpdir(), 'feldzug-'));
  await cp(SITE, host.folder, { recursive: true });
  writeFileSync(join(host.folder, 'forum.html'), 'A forum');
  await page.goto('./');
  await installed(page);
  for (const address of ['forum.html?tag=%23chess', 'forum.html?next=%23/games', 'C%23.html']) {
    await page.goto(`./${address}`);
    await expect(page.locator('body')).toContainText(/A forum|no such page/);
    expect(page.url()).toBe(host.url + address);
  }
  await page.goto('./%23/games');
  await expect(action(page, 'backup')).toBeVisible();
  rmSync(host.folder, { recursive: true });
});

test('a site that was removed says so, offers the backup and goes on; one that is only away says nothing @site', async ({
  page,
  host,
}) => {
  await page.goto('./');
  await installed(page);
  host.folder = join(SITE, 'gone');
  for (const status of [503, 403, 404, 410]) {
    host.missing = status;
    await Promise.all([page.waitForResponse('**/service-worker.js'), page.reload()]);
    await expect(action(page, 'play')).toBeVisible();
    await expect(action(page, 'removed')).toHaveCount(status === 404 || status === 410 ? 1 : 0);
  }
  await action(page, 'removed').click();
  await expect(action(page, 'backup')).toBeVisible();
  host.remove();
  await Promise.all([page.waitForEvent('requestfailed'), page.goto('./')]);
  await playOneTurn(page);
  await expect(action(page, 'removed')).toHaveCount(0);
});

test('on iOS the page tells of the home screen’s own storage, after a game and in the empty app @site', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.standalone = location.search === '?app'));
  await page.goto('./?app');
  await expect(page.getByRole('link', { name: /apart from Safari/ })).toHaveAttribute(
    'href',
    '#/games/files',
  );
  await openGame(page, { rounds: 1 });
  await playToEnd(page);
  await page.locator('.brand').click();
  await expect(page.locator('.backup-offer')).toContainText('home screen');
  await expect(action(page, 'backup')).toBeVisible();
});

test('under a forced dark mode a score stands out from its ground @both', async ({ page }) => {
  await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', {
    enabled: true,
  });
  for (const [colorScheme, theme] of [
    ['light', 'auto'],
    ['dark', 'light'],
    ['dark', 'auto'],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.addInitScript(
      (theme) => (localStorage['feldzug.preferences.v1'] = JSON.stringify({ theme })),
      theme,
    );
    await page.goto(`./?${colorScheme}-${theme}#/analysis/startpos`);
    const shot = await page.locator('[data-score="left"]').screenshot();
    const range = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(16, 16).getContext('2d');
        pen.drawImage(image, 8 - image.width / 2, 8 - image.height / 2);
        const greens = pen.getImageData(0, 0, 16, 16).data.filter((_, index) => index % 4 === 1);
        return Math.max(...greens) - Math.min(...greens);
      },
      [...shot],
    );
    expect(range, `${colorScheme} ${theme}`).toBeGreaterThan(120);
  }
});
