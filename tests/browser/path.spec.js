// The way up: the first screen, what each ending leads to, and the next morning.
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, advice, cell, switchLanguage } from './support/hands.js';
import {
  hurry,
  inPhase,
  makeSteps,
  openGame,
  playToEnd,
  playTurn,
  stored,
  storeGame,
  unitOn,
} from './support/play.js';
import { askAs } from './support/server.js';

test.beforeEach(({ context }) => hurry(context));

/** Left loses this to the classic opponent with `BAD`, and wins it with a better turn. */
const LAST_ROUND = '....:..../....:FF../....:..../....:.... 8/8 l 1:0 -:2 alternating';
const BAD = 'P@e1';
const placeLink = (page, name) => page.locator(`[data-place="${name}"]`);

async function wake(page, time) {
  await page.clock.setSystemTime(new Date(time));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

test.describe('on a small German phone', () => {
  test.use({ locale: 'de-DE', viewport: { width: 360, height: 560 } });

  test('the first screen shows the whole path, and counts the games by post that wait', async ({
    page,
  }) => {
    for (const isNew of [true, false]) {
      await page.goto('about:blank');
      await page.goto('./');
      await expect(placeLink(page, 'puzzles')).toContainText('Einstieg');
      const parts = [
        action(page, 'play'),
        placeLink(page, 'tutorial'),
        placeLink(page, 'puzzles'),
        placeLink(page, 'ladder'),
      ];
      for (const part of isNew ? parts : [...parts, action(page, 'continue')])
        await expect(part).toBeInViewport({ ratio: 1 });
      await expectUsable(page);
      for (const name of isNew ? ['Ada', 'Bea'] : [])
        await storeGame(page, { opponent: 'post', name });
    }
    await expect(action(page, 'due-post')).toHaveText('Per Post dran: 2');
    await action(page, 'due-post').click();
    await playTurn(page, 'W@e1');
    const first = page.url();
    await action(page.getByRole('dialog'), 'next-post').click();
    await inPhase(page, 'editing');
    expect(page.url()).not.toBe(first);
  });

  test('the list is in German, and shows help and a head start', async ({ page }) => {
    const id = await storeGame(page, { side: 'right', order: 'right-first', headStart: -4 });
    await askAs(page, 'hint', { id, steps: [] });
    await page.goto('./#/games');
    await expect(page.locator('.stored li')).toContainText(
      /Klassiker gegen dich.*1 Tipp.*Vorgabe: Du \+4/,
    );
  });
});

test('a loss leads to its turn, which comes back until it is solved on a later day @both', async ({
  page,
}) => {
  await page.clock.install({ time: new Date('2027-01-04T10:00') });
  await openGame(page, { position: LAST_ROUND }, [BAD]);
  await playToEnd(page);
  await expect(page.locator('.next-up')).toContainText('round 8');
  await expectUsable(page);
  await action(page, 'practise').click();
  await expect(page.locator('.exercise-head')).toContainText('You played: Plant placed on e1');
  const attempt = async (turn, outcome) => {
    await expect(page.locator('[data-editing]')).toBeVisible();
    await makeSteps(page, turn);
    await action(page, 'main').click();
    await expect(page.getByRole('main')).toContainText(outcome);
  };
  await attempt('W@e2', 'comes back');
  await expectUsable(page);
  await action(page, 'main').click();
  await expect(placeLink(page, 'puzzles')).toContainText('Starter');
  await expect(placeLink(page, 'practice')).toHaveCount(0);
  await wake(page, '2027-01-05T08:00');
  await placeLink(page, 'practice').click();
  await action(page, 'solution').click();
  await expect(page.locator('.advice')).toContainText(/would be better.*Water/);
  await page.reload();
  await attempt('W@e2', 'comes back');
  await page.goto('./#/');
  await expect(placeLink(page, 'puzzles')).toContainText('Starter');
  await wake(page, '2027-01-06T08:00');
  await placeLink(page, 'practice').click();
  await attempt('W@e2', 'is done');
  await page.reload();
  await attempt('W@e2', 'is done');
  await page.reload();
  await action(page, 'solution').click();
  await expect(page.getByRole('main')).toContainText('is done');
  await page.goto('./#/practice');
  await expect(page.getByRole('heading')).toContainText('No exercise is due');
});

test('the forecast is provisional just while the enemy can answer, and the novice’s answer is free', async ({
  page,
}) => {
  await openGame(page, { opponent: 'novice' });
  await inPhase(page, 'editing');
  await makeSteps(page, 'W@e1');
  await expect(page.locator('.board[data-provisional] .base-threat')).toHaveText('+1');
  await expect(page.locator('.provisional')).toBeVisible();
  await expect(action(page, 'hint')).toContainText('free');
  await action(page, 'hint').click();
  await expect(advice(page)).toContainText('They could answer');
  expect((await stored(page)).hints).toBe(0);
  await expect(action(page, 'hint')).toContainText('counts as a hint');
  await openGame(page, { opponent: 'novice', order: 'right-first' });
  await inPhase(page, 'editing');
  await expect(page.locator('.provisional')).toBeHidden();
});

test('campaigns start by themselves, except in the Original rules', async ({ page }) => {
  await page.addInitScript(() => (localStorage['feldzug.preferences.v1'] = '{"speed":"fast"}'));
  await page.clock.install();
  for (const [settings, round] of [
    [{ original: true }, 1],
    [{ order: 'left-first' }, 2],
  ]) {
    await openGame(page, settings, ['W@e1']);
    await expect(page.locator('[data-phase="campaign-ready"], [data-round="2"]')).toBeVisible();
    await page.clock.runFor(5000);
    await expect(
      page.locator(
        `[data-round="${round}"][data-phase="${round > 1 ? 'editing' : 'campaign-ready'}"]`,
      ),
    ).toBeVisible();
  }
});

test('a daily puzzle counts across midnight, stays the same puzzle, and the new one is linked', async ({
  page,
}) => {
  await page.clock.install({ time: new Date('2027-01-08T23:58') });
  await page.goto('./#/puzzles/daily');
  await inPhase(page, 'editing');
  await wake(page, '2027-01-09T00:01');
  await expect(page.getByRole('link', { name: 'A new day' })).toHaveAttribute(
    'href',
    '#/puzzles/daily/2027-01-09',
  );
  for (const _ of [1, 2]) await switchLanguage(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('January 8 · Medium');
  await playTurn(
    page,
    (await askAs(page, 'puzzle', { named: { daily: '2027-01-08' } })).solution.text,
  );
  await inPhase(page, 'solved');
  await expect(page.locator('.report')).not.toContainText('Tomorrow');
  await page.goto('./#/');
  await expect(placeLink(page, 'puzzles')).toContainText('Hard1 day in a row');
  await wake(page, '2027-01-11T07:00');
  await expect(placeLink(page, 'puzzles').locator('small')).toHaveText('Easy');
  await placeLink(page, 'puzzles').click();
  await expect(page).toHaveURL(/daily\/2027-01-11$/);
});

test('a resignation gives no campaign away and keeps the focus, and a take-back keeps the arrow keys', async ({
  page,
}) => {
  await openGame(page, { order: 'left-first' }, ['W@e1']);
  await inPhase(page, 'campaign-ready');
  await action(page, 'take-back').press('Enter');
  await inPhase(page, 'editing');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('[data-cell]:focus')).toHaveCount(1);
  await playTurn(page, 'W@e1');
  await inPhase(page, 'campaign-ready');
  await action(page, 'resign').click();
  await page.getByRole('dialog').locator('.primary').click();
  await inPhase(page, 'over');
  await expect(action(page, 'main')).toBeFocused();
  for (const _ of ['now', 'after a reload']) {
    await expect(page.locator('.scoreboard')).toContainText('Round 1/8');
    await expect(page.locator('[data-score]')).toHaveText(['0', '0']);
    await expect(page.locator('.chart')).toHaveCount(0);
    await page.reload();
  }
});

test('a set-up, a review’s turn and a linked variant are still there on returning', async ({
  page,
}) => {
  await page.goto('./#/analysis/startpos?setup');
  await cell(page, 'c3').click();
  await page.getByRole('spinbutton').first().fill('7');
  await page.reload();
  await expect(unitOn(page, 'c3')).toBeVisible();
  await expect(page.getByRole('spinbutton').first()).toHaveValue('7');

  await page.goto(
    `./#/review/${await storeGame(page, { opponent: 'local', rounds: 2 }, ['W@e1', 'F@f1', 'P@f2', 'W@e2'])}/2`,
  );
  await action(page, 'forward').click();
  await expect(page).toHaveURL(/\/3$/);
  await page.reload();
  await expect(page.locator('.review[data-done] .pager')).toContainText('Turn 3 of 4');

  const { code } = await askAs(page, 'workshop', { variant: { toml: 'may_pass = true' } });
  await page.goto(`./#/workshop/${code}`);
  for (const index of [0, 2]) await page.locator('.designer-tabs a').nth(index).click();
  await expect(page.locator('[name="pass"]')).toBeChecked();
  await page.locator('.ratings-form input:not([type="checkbox"])').first().fill('many');
  await expect(action(page, 'link')).toBeDisabled();
});
