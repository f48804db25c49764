// No tap does harm, and nothing that was begun is lost.
import { PHONE } from './support/browser.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, cell, option, switchLanguage } from './support/hands.js';
import { hurry, inPhase, makeSteps, openGame, playTurn, unitOn } from './support/play.js';
import { askAs } from './support/server.js';

test.beforeEach(({ context }) => hurry(context));
test.use(PHONE);

const entries = (page) => page.locator('.stored li');

/**
 * Two taps on one spot, 150 ms apart by their time stamps, with `between` in between however long
 * that takes.
 */
async function doubleTap(page, target, between) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const [screen, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const timestamp of [start, start + 0.15]) {
    if (timestamp > start) await between({ x: x + width / 2, y: y + height / 2 });
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      timestamp,
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      timestamp: timestamp + 0.02,
      touchPoints: [],
    });
  }
}

test('a double tap on Delete only asks, and deleting can be undone', async ({ page }) => {
  await openGame(page);
  await page.goto('./#/games');
  const agree = page.getByRole('dialog').getByRole('button', { name: 'Delete' });
  // The dialog's own Delete is put right under the finger.
  await doubleTap(page, action(page, 'delete'), async ({ x, y }) => {
    await agree.hover({ trial: true });
    await agree.evaluate(
      (el, [x, y]) =>
        Object.assign(el.style, { position: 'fixed', left: `${x - 30}px`, top: `${y - 20}px` }),
      [x, y],
    );
  });
  await expect(entries(page)).toHaveCount(1);
  await agree.press('Enter');
  await expect(entries(page)).toHaveCount(0);
  await action(page, 'undo-delete').press('Enter');
  await expect(entries(page)).toHaveCount(1);
  await page.clock.install();
  await page.reload();
  await action(page, 'delete').click();
  await agree.click();
  await expect(action(page, 'undo-delete')).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(action(page, 'undo-delete')).toHaveCount(0);
  await page.reload();
  await expect(page.getByText('No games yet')).toBeVisible();
});

test('a dialog that has just opened takes no tap', async ({ page }) => {
  await openGame(page);
  const takesTaps = await action(page, 'resign').evaluate((el) => {
    el.click();
    return getComputedStyle(document.querySelector('dialog .primary')).pointerEvents;
  });
  expect(takesTaps).toBe('none');
  await expectUsable(page);
});

test('a double tap on Pass passes one puzzle', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('./#/puzzles/easy');
  await inPhase(page, 'editing');
  await doubleTap(page, action(page, 'skip'), async ({ x, y }) => {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Puzzle 2 · Easy');
    await action(page, 'skip').evaluate(
      (el, [x, y]) =>
        Object.assign(el.style, {
          position: 'fixed',
          zIndex: 9,
          left: `${x - 30}px`,
          top: `${y - 20}px`,
        }),
      [x, y],
    );
  });
  await action(page, 'hint').press('Enter');
  const progress = await askAs(page, 'puzzleProgress', { today: '2027-01-01' });
  expect(progress.next.easy).toBe(2);
});

test('Start game makes one game, however often it is pressed on a slow line', async ({ page }) => {
  await page.goto('./#/analysis');
  await action(page, 'play-on').evaluate((el) => [1, 2, 3].map(() => el.click()));
  await inPhase(page, 'editing');
  await page.goto('./#/games');
  await expect(entries(page)).toHaveCount(1);
});

test('at one screen, resigning asks who does', async ({ page }) => {
  await openGame(page, { opponent: 'local' }, ['W@e1']);
  await (await option(page, 'resign')).click();
  await page.getByRole('button', { name: 'Left resigns' }).click();
  await expect(page.locator('.verdict')).toContainText(/Right wins.*Left resigned/);
});

test('a take-back says so, and brings the board into view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, { rows: 6 });
  await playTurn(page, 'W@e1');
  await inPhase(page, 'campaign-ready');
  await (await option(page, 'take-back')).tap();
  await expect(page.locator('[data-notice="taken-back"]')).toHaveText(
    'Your turn of round 1 is taken back.',
  );
  await expect(page.locator('.scoreboard')).toBeInViewport({ ratio: 1 });
});

test('a position being set up outlasts Back and a change of language', async ({ page }) => {
  await page.goto('./#/analysis');
  await action(page, 'set-up').click();
  await cell(page.locator('.setup'), 'c2').click();
  await page.getByLabel('Points: Left').fill('7');
  await switchLanguage(page);
  await expect(unitOn(page.locator('.setup'), 'c2')).toBeVisible();
  await page.goBack();
  await action(page, 'set-up').click();
  await action(page, 'set-up-done').click();
  await expect(page.locator('#position')).toHaveValue(/^\.{4}:\.{4}\/\.W\.\.:.* 7:0 /);
});

test('unconfirmed steps wait in each game, lesson and analysis', async ({ page }) => {
  const places = [];
  for (const [open, step] of [
    [() => openGame(page), 'W@e1'],
    [() => openGame(page), 'F@d2'],
    [() => page.goto('./#/tutorial/3'), 'P@c3'],
    [() => page.goto('./#/analysis'), 'W@b1'],
  ]) {
    await open();
    await page.reload();
    await expect(page.locator('[data-editing="left"]')).toBeVisible();
    await makeSteps(page, step);
    places.push([page.url(), step]);
  }
  for (const [url, step] of places) {
    await page.goto(url);
    await expect(unitOn(page, step.slice(2))).toHaveAttribute('data-element', step[0]);
  }
});
