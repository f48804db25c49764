// A backup goes from host to host.
import { readFileSync } from 'node:fs';
import { backUp, chooseFile, restored } from './support/backup.js';
import { expect, expectUsable } from './support/fixtures.js';
import { test } from './support/friends.js';
import { action } from './support/hands.js';
import { inPhase, playTurn } from './support/play.js';
import { share } from './support/share.js';
import { SINGLE_FILE } from './support/site.js';

const FIXTURE = readFileSync(
  new URL('../backup-fixtures/version-1.jsonl', import.meta.url),
  'utf8',
);
const ALL =
  'Restored: 6 games, 1 result of a deleted game, your progress, your name, and your settings.';

async function screens(page, url) {
  const texts = [];
  for (const [route, selector] of [
    ['', '.continue, .play-now'],
    ['games', '.stored li'],
    ['record', '.results'],
    ['puzzles/easy', '[data-solved]'],
  ]) {
    await page.goto(`${url}#/${route}`);
    await page
      .locator(route ? selector : '.continue')
      .first()
      .waitFor();
    texts.push(await page.locator(selector).allInnerTexts());
  }
  await page.goto(`${url}#/workshop`);
  return [...texts, await page.locator('[name="rating-0"]').inputValue()];
}

test('a backup goes from the site to the server to the single file, and all three show the same @site', async ({
  newcomer,
  server,
  baseURL,
}) => {
  let [file, first] = [FIXTURE, null];
  for (const url of [baseURL, server.url, SINGLE_FILE]) {
    const page = await newcomer();
    await page.goto(`${url}#/games/files`);
    await chooseFile(page, file);
    await expect(restored(page)).toHaveText(ALL);
    await expect(page.locator('.stored li')).toHaveCount(6);
    await expectUsable(page);
    if (url === server.url)
      await expect(page.locator('.backup')).toContainText('A live game with a friend arrives');
    await chooseFile(page, file);
    await expect(restored(page)).toContainText('Nothing was added');
    await expect(restored(page)).toHaveCount(0);
    file = await backUp(page);
    expect(file.split('\n').slice(1, -3)).toEqual(FIXTURE.split('\n').slice(1, -2));
    const shown = await screens(page, url);
    first ??= shown;
    expect(shown).toEqual(first);

    await page.goto(`${url}#/games/files`);
    await page.locator('.stored .game-link', { hasText: 'Variant' }).press('Enter');
    await inPhase(page, 'campaign-ready');
    await action(page, 'main').press('Enter');
    await playTurn(page, 'W@b4');
    await inPhase(page, 'campaign-ready');
  }
  expect(first.flat().join()).toMatch(/5 rounds against Expert.*Original rules.*-100/s);
});

test('a damaged, cut or newer file changes nothing, and what is set here stays @both', async ({
  page,
}) => {
  await page.goto('./#/games/files');
  const lines = FIXTURE.trimEnd().split('\n');
  for (const [file, words] of [
    [lines.slice(0, -1).join('\n'), 'its end is missing'],
    [FIXTURE.replace('Ada', 'Eva'), 'line 7 has been changed'],
    [lines.slice(1).join('\n'), 'line 1 has been changed'],
    [FIXTURE.replace('"version":1', '"version":3'), 'a newer Feldzug'],
  ]) {
    await chooseFile(page, file);
    await expect(restored(page)).toContainText(new RegExp(`${words}.*Nothing was changed`));
  }
  await expect(page.getByText('No games yet')).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await page.evaluate(
    () =>
      Object.assign(localStorage, {
        'feldzug.name.v1': 'Eva',
        'feldzug.preferences.v1': '{"rounds":3}',
      }) && null,
  );
  await chooseFile(
    page,
    Buffer.from(`\ufeffMeine Sicherung\r\n\r\n${lines.join('\r\n')}`, 'utf16le'),
  );
  await expect(restored(page)).toHaveText(ALL.replace('your name, ', ''));
  await page.goto('./#/');
  await expect(action(page, 'play')).toContainText('3 rounds against Expert');
});

test('a backup of many games is written and restored in parts @both', async ({ newcomer }) => {
  const [old, fresh] = [await newcomer(), await newcomer()];
  const remark = (index) => (index % 50 === 0 ? 'ü'.repeat(450_000) : '');
  const games = Array.from(
    { length: 450 },
    (_, index) => `[Event "${index}"]\n1. W@e1 {${remark(index)}.} F@f1\n`,
  );
  await old.goto('./#/games/files');
  await chooseFile(old, games.join('\n'));
  await expect(old.locator('.library-status')).toHaveText('450 games imported.');
  const file = await backUp(old);
  await fresh.goto('./#/games/files');
  await chooseFile(fresh, file);
  await expect(restored(fresh)).toHaveText('Restored: 450 games.');
  expect((await backUp(fresh)) === file).toBe(true);
});

test("a record has the player's own day, and an unfinished one can be played on", async ({
  newcomer,
}) => {
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const page = await newcomer({ timezoneId });
    await page.goto('./#/games/files');
    await chooseFile(page, FIXTURE);
    await expect(restored(page)).toBeVisible();
    const record = (await share(page, 'record')).getByRole('textbox');
    await expect(record).toHaveValue(/2001-09-09/);
    await page.keyboard.press('Escape');
    await action(page, 'share').first().click();
    await action(page, 'share-more').click();
    await page.locator('input[name="form"][value="record"]').check();
    await expect(record).toHaveValue(
      timezoneId.endsWith('Pago') ? /^\[Date "2026-12-25"/ : /^\[Date "2026-12-26"/,
    );
    await page.keyboard.press('Escape');
    await page.locator('.stored .game-link').last().click();
    await action(page, 'play-on').click();
    await expect(page.locator('.game[data-round="2"]')).toBeVisible();
  }
});
