import { expect, test } from './support/fixtures.js';
import { action, switchLanguage } from './support/hands.js';
import { inPhase, makeSteps, openGame, stored, unitOn } from './support/play.js';

const PREFERENCES = 'feldzug.preferences.v1';
const UNCONFIRMED = 'feldzug.unconfirmed.v1';

test('unconfirmed steps outlast a reload, in their own game only', async ({ page }) => {
  await openGame(page);
  await makeSteps(page, 'W@e1');
  await page.reload();
  await expect(unitOn(page, 'e1')).toHaveAttribute('data-element', 'W');
  expect((await stored(page)).turns).toEqual([]);
  await openGame(page);
  await expect(unitOn(page, 'e1')).toHaveCount(0);
  await makeSteps(page, 'F@e2');
  await page.reload();
  await inPhase(page, 'editing');
  await action(page, 'main').click();
  await expect.poll(async () => (await stored(page)).turns[0]).toBe('F@e2');
});

test('damaged unconfirmed steps are dropped', async ({ page }) => {
  await openGame(page);
  await makeSteps(page, 'W@e1');
  const kept = await page.evaluate((key) => sessionStorage[key], UNCONFIRMED);
  for (const damaged of [
    kept.slice(0, -3),
    kept.replace('"W@e1"', '7'),
    kept.replace('W@e1', 'W@g1'),
  ]) {
    await page.evaluate(([key, text]) => sessionStorage.setItem(key, text), [UNCONFIRMED, damaged]);
    await page.reload();
    await inPhase(page, 'editing');
    await expect(page.locator('[data-cell] .unit')).toHaveCount(0);
  }
});

test('damaged preferences read as their defaults, and sound ones beside them hold', async ({
  page,
}) => {
  await page.goto('./');
  const mixed = JSON.stringify({
    rounds: 3,
    rows: 99,
    language: 7,
    order: ['hidden'],
    opponent: null,
  });
  for (const [text, words] of [
    ['{"rounds":', 'Classic, no head start'],
    ['null', 'Classic, no head start'],
    [mixed, '3 rounds against Classic'],
  ]) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [PREFERENCES, text]);
    await page.reload();
    await expect(action(page, 'play')).toContainText(words);
  }
  await action(page, 'play').click();
  await inPhase(page, 'editing');
  expect((await stored(page)).board).toMatchObject({ rounds: 3, rows: 4, order: 'alternating' });
});

test('a browser that refuses storage can play @both', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('refused', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await openGame(page);
  await makeSteps(page, 'W@e1');
  await switchLanguage(page);
  await expect(action(page, 'main')).toHaveText('Zug beenden');
  await expect(unitOn(page, 'e1')).toHaveAttribute('data-element', 'W');
});
