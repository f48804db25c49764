import { readFileSync } from 'node:fs';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { openGame, playTurn } from './support/play.js';
import { share } from './support/share.js';

const MARKUP = '<img src=x>';
const GAME = `[Left "Jürgen"]\n[Right "${MARKUP}"]\n[Rounds "2"]\n1. W@e1 {kühn ${MARKUP}} F@f1\n`;
const WRONG = '[Rounds "2"]\n1. W@e1,e1=W';

const entries = (page) => page.locator('.stored li');
const choose = (page, buffer) =>
  page.locator('[type="file"]').setInputFiles({ name: 'game.fzg', mimeType: 'text/plain', buffer });

async function downloaded(page, link) {
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  expect(download.suggestedFilename()).toMatch(/^feldzug-[\w-]+\.fzg$/);
  return readFileSync(await download.path(), 'utf8');
}

test('a running game is downloaded, copied, and pasted back by keyboard', async ({ page }) => {
  await openGame(page, { opponent: 'local' });
  await playTurn(page, 'W@e1');
  await expect(page.locator('[data-to-play="right"]')).toBeVisible();
  await action(page, 'menu').click();
  await share(page, 'record');
  const text = await downloaded(page, action(page, 'download'));
  expect(text).toContain('1. W@e1');
  await expectUsable(page);
  await action(page, 'copy').press('Enter');
  await page.goto('./#/');
  await page.getByRole('link', { name: 'Your games' }).press('Enter');
  await expect(entries(page)).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('textbox')).toHaveValue(text);
  await expect(action(page, 'import')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('You already have this game.')).toBeVisible();
  await expect(page.locator('[data-to-play="right"]')).toBeVisible();
});

test('an export that is too large for one import goes in parts, keeps its dates, and is skipped the second time', async ({
  page,
}) => {
  const game = (number) =>
    `[Date "2001-09-09"]\n[Rules "1"]\n\n1. W@e1 {${number} ${'x'.repeat(1_000_000)}}\n`;
  const file = Buffer.from(Array.from({ length: 18 }, (_, number) => game(number)).join('\n'));
  await page.goto('./#/games/files');
  await choose(page, file);
  await expect(page.getByText('18 games imported.')).toBeVisible({ timeout: 120_000 });
  await expect(entries(page).first()).toContainText('Sep 9, 2001');
  await choose(page, file);
  await expect(page.getByText('0 games imported. 18 games were there already')).toBeVisible({
    timeout: 120_000,
  });
});

for (const encoding of ['latin1', 'utf16le']) {
  test(`a file in ${encoding} opens in the review, with its words as text`, async ({ page }) => {
    await page.goto('./#/games/files');
    await choose(page, Buffer.from(encoding === 'latin1' ? GAME : `\ufeff${GAME}`, encoding));
    await expect(page.locator('.comments p')).toHaveText(`kühn ${MARKUP}`);
    await expect(page.locator('.tags dd')).toHaveText(['Jürgen', MARKUP]);
    await expect(page.locator('.review[data-done]')).toBeVisible();
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
    await expectUsable(page);
    await page.goto(page.url().replace('review', 'game'));
    await expect(page).toHaveURL(/review/);
    await share(page, 'record');
    expect(await downloaded(page, action(page, 'download'))).toContain('{kühn \\u003cimg src=x>}');
  });
}

test('a paste shows what was understood, and each doubtful line takes one tap @both', async ({
  page,
}) => {
  const part = (name) => page.locator(`[data-part="${name}"] dd`);
  const answer = (line, choice) =>
    page.locator(`[data-line="${line}"] [data-choice="${choice}"]`).press('Enter');
  await page.goto('./#/games/files');
  await page.getByRole('textbox').fill('Runden: 2\nAda: W@e1\nTom: F@f1\nTom: P@f2\nAda: W@e2');
  await expect(page.locator('.questions li')).toHaveCount(4);
  await expect(action(page, 'import')).toBeDisabled();
  await expectUsable(page);
  await action(page, 'all-turns').click();
  await expect(part('turns')).toHaveText('1. W@e1 F@f1\n2. P@f2 W@e2');
  await expect(part('settings').getByLabel('Rounds')).toHaveValue('2');
  await page.getByRole('textbox').fill('1. W@e1 F@f1 statt P@f1\nBloß nicht W@f2!');
  await answer(1, 'opening');
  await expect(page.locator('.questions li')).toHaveCount(1);
  await answer(2, 'remark');
  await expect(part('turns')).toHaveText('1. W@e1 F@f1');
  await expect(part('remarks')).toContainText('Bloß nicht W@f2!');
  await expect(part('result').locator(':checked')).toHaveText('Unfinished');
  await expect(entries(page)).toHaveCount(0);
  await action(page, 'import').press('Enter');
  await expect(page.locator('.turn-list .grade')).toHaveCount(2);
});

test('the controls of a preview change what is stored, and keep the focus', async ({ page }) => {
  const games = page.locator('.preview section');
  const rows = games.first().getByLabel('Rows');
  await page.goto('./#/games/files');
  await page.getByRole('textbox').fill('3 rounds\n1. F@f1 W@e1\n\n1. W@e2 F@f2');
  await action(page, 'fit').getByText('Right first').click();
  await expect(action(page, 'import')).toBeFocused();
  await expect(rows).toHaveAccessibleDescription('assumed');
  await rows.press('ArrowDown');
  await expect(rows).toHaveAccessibleDescription('');
  await expect(rows).toBeFocused();
  await games.last().getByRole('switch').press('Space');
  await expect(games.last()).toHaveText('Game 2 · left out');
  await games.first().getByLabel('Result').selectOption('Left resigned');
  await expectUsable(page);
  await action(page, 'import').press('Enter');
  await expect(page).toHaveURL(/review/);
  await share(page, 'record');
  expect(await downloaded(page, action(page, 'download'))).toContain(
    '[Rows "5"]\n[Rounds "3"]\n[Order "right-first"]\n[Resigned "left"]',
  );
});

test('a file gets the same questions, and the text in the field stays', async ({ page }) => {
  await page.goto('./#/games/files');
  await page.getByRole('textbox').fill(WRONG);
  await choose(page, Buffer.from('We played 3 rounds:\r\n1. W@e1 F@f1\r\n2. I give up\r\n'));
  await expect(page.getByText('game.fzg')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expectUsable(page);
  await page.getByRole('button', { name: '3 rounds' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Left resigned' })).toBeFocused();
  await page.getByRole('button', { name: 'Right resigned' }).press('Enter');
  await expect(action(page, 'import')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/review/);
  await page.goto('./#/games/files');
  await expect(entries(page)).toContainText('Right resigned');
  await expect(page.getByRole('textbox')).toHaveValue(WRONG);
});

test('a record without turns still shows its words', async ({ page }) => {
  await page.goto('./#/games/files');
  await choose(page, Buffer.from('[Left "Ada"]\n{not begun}'));
  await expect(page.locator('.comments p')).toHaveText('not begun');
  await expect(page.locator('.tags dd')).toHaveText('Ada');
  await expectUsable(page);
});

test('dropped games are all listed and exported, and one is deleted after a question @both', async ({
  page,
}) => {
  await page.goto('./#/games/files');
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'games.fzg'));
    return data;
  }, GAME.repeat(202));
  await page.locator('.library').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('202 games imported.')).toBeVisible();
  await action(page, 'more').click();
  await expect(entries(page)).toHaveCount(202);
  await action(page, 'delete').first().click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await action(page, 'delete').first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(entries(page)).toHaveCount(201);
  await expect(entries(page).first().getByRole('link')).toBeFocused();
  const all = await downloaded(page, page.getByRole('button', { name: 'Download all' }));
  expect(all.match(/\[Left/g)).toHaveLength(201);
});

test('deleting a running game with a friend says that it resigns', async ({ page, request }) => {
  const { id, invite } = await (
    await request.post('/api/games', { data: { opponent: 'friend' } })
  ).json();
  await page.goto('./');
  await page.request.post(`/ui/games/${id}/join`, { data: { invite } });
  await page.goto('./#/games/files');
  await action(page, 'delete').click();
  await expect(page.getByRole('dialog')).toContainText('you resign it first');
  await expectUsable(page);
  await page.getByRole('button', { name: 'Resign and delete' }).click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await page.reload();
  await expect
    .poll(async () => (await (await request.get(`/api/games/${id}`)).json()).resigned)
    .toBe('right');
});

test.describe('on a German phone', () => {
  test.use({ locale: 'de-DE', viewport: { width: 360, height: 740 } });

  test('a fault is explained at its place, and the text stays', async ({ page }) => {
    await openGame(page);
    await page.goto('./#/games/files');
    await page.getByRole('textbox').fill(WRONG);
    await action(page, 'import').click();
    const fault = page.locator('#import-fault');
    await expect(fault).toContainText(
      'Zeile 2, Spalte 9: Auf e1 kann diese Einheit nur zu Pflanze (P) werden.',
    );
    await expect(fault.locator('code')).toHaveText('1. W@e1,e1=W');
    await expect(fault.locator('mark')).toHaveText('e');
    await expectUsable(page);
    await choose(page, Buffer.alloc(17 << 20, ' '));
    await expect(fault).toContainText('zu groß');
    await expect(page.getByRole('textbox')).toHaveValue(WRONG);
    await action(page, 'delete').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Löschen' }).click();
    await expect(page.getByText('Noch keine Partien')).toBeVisible();
  });
});
