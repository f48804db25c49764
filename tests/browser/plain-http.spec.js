// Chrome holds back downloads on a page that is not secure. Neither its headless shell nor
// Playwright's handling of downloads does, so this runs the whole browser and looks in its folder.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { restored } from './support/backup.js';
import { launchOptions, wholeChromium } from './support/browser.js';
import { expect, test } from './support/fixtures.js';
import { action, cell } from './support/hands.js';
import { playTurn } from './support/play.js';
import { command } from './support/server.js';
import { choose, share } from './support/share.js';

const ADDRESS = 'http://feldzug.test';
const LONE_UNIT = '...W:..../....:..../....:..../....:.... 2/8 l 0:0 -:- left-first';

test.use({ serverFlags: ['--public-url', ADDRESS] });
test.skip(!wholeChromium, 'this needs chromium or google-chrome on the PATH');

/** A browser that reaches the server under `ADDRESS`, and saves into `downloads` by itself. */
async function launch(playwright, server, downloads) {
  const profile = test.info().outputPath('profile');
  const preferences = { download: { default_directory: downloads } };
  mkdirSync(downloads);
  mkdirSync(join(profile, 'Default'), { recursive: true });
  writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  const mapping = `--host-resolver-rules=MAP feldzug.test 127.0.0.1:${server.port}`;
  const context = await playwright.chromium.launchPersistentContext(profile, {
    executablePath: wholeChromium,
    args: [...launchOptions.args, '--no-proxy-server', mapping],
  });
  const [page] = context.pages();
  const session = await context.newCDPSession(page);
  await session.send('Browser.setDownloadBehavior', { behavior: 'default' });
  return page;
}

test('over plain HTTP each file arrives, and is taken back', async ({ playwright, server }) => {
  const downloads = test.info().outputPath('downloads');
  const page = await launch(playwright, server, downloads);
  /** Presses a button, and gives the path of the file once that has arrived. */
  async function saved(button, name) {
    const arrived = () => readdirSync(downloads).find((file) => name.test(file));
    await button.press('Enter');
    await expect.poll(arrived).toBeDefined();
    return join(downloads, arrived());
  }
  const upload = (path) => page.locator('[type="file"]').setInputFiles(path);

  await page.goto(ADDRESS);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const warning = page.waitForEvent('console', (line) => /insecure connection/.test(line.text()));
  await page.evaluate(() => {
    const href = URL.createObjectURL(new Blob(['1. W@e1'], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: 'held.fzg' }).click();
  });
  await warning;

  await action(page, 'friend').click();
  await choose(page, 'way', 'local');
  await action(page, 'invite').click();
  await playTurn(page, 'W@e1');
  await expect(page.locator('[data-to-play="right"]')).toBeVisible();
  await action(page, 'menu').click();
  await share(page, 'picture');
  await saved(page.locator('a[data-action="download"]'), /^feldzug\.png$/);
  await choose(page, 'form', 'record');
  const record = await saved(page.locator('button[data-action="download"]'), /\.fzg\.txt$/);

  await page.goto(`${ADDRESS}/#/games/files`);
  const all = page.getByRole('button', { name: 'Download all' });
  await expect(all).toBeVisible();
  const records = await saved(all, /^feldzug-games\.fzg\.txt$/);
  const backup = await saved(action(page, 'backup'), /^feldzug-backup-[\d-]+\.jsonl\.txt$/);

  await page.goto(`${ADDRESS}/#/workshop`);
  const rating = page.locator('[name="rating-0"]');
  async function loadRating(value) {
    const buffer = Buffer.from(`advantage = [${value}, 0, 0]`);
    await upload({ name: 'ratings.toml', mimeType: 'text/plain', buffer });
    await expect(rating).toHaveValue(String(value));
  }
  await loadRating(7);
  const ratings = await saved(action(page, 'save'), /^ratings\.toml\.txt$/);
  expect(existsSync(join(downloads, 'held.fzg'))).toBe(false);

  for (const path of [record, records]) {
    expect(command('replay', path).position).toMatch(/^\.\.\.W:/);
  }
  expect(command('scan', LONE_UNIT, '--ratings', ratings)).not.toEqual(command('scan', LONE_UNIT));

  await loadRating(8);
  await upload(ratings);
  await expect(rating).toHaveValue('7');

  for (const path of [record, records, backup]) {
    // Without its cookie the browser is a new player, who has no games.
    await page.goto('about:blank');
    await page.context().clearCookies();
    await page.goto(`${ADDRESS}/#/games/files`);
    await upload(path);
    // A single record opens at once, and a backup stays on this screen.
    await (path === backup ? restored(page) : cell(page, 'e1')).waitFor();
    await page.goto(`${ADDRESS}/#/games/files`);
    await expect(page.locator('.stored li')).toHaveCount(1);
  }
  await page.context().close();
});
