import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PHONE } from './support/browser.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, advice, cell, keyboard, mouse, taps } from './support/hands.js';
import {
  hurry,
  makeSteps,
  openGame,
  playToEnd,
  stored,
  storeGame,
  unitOn,
} from './support/play.js';

test.beforeEach(({ context }) => hurry(context));

/**
 * Left has the last word of the game, and a lead that it loses unless it stops the Fire in row 2.
 */
const POSITION = '....:..../....:FF../....:..../....:.... 8/8 l 1:0 -:2 alternating';

const view = (page, name) => page.locator(`[data-view="${name}"]`);
const finished = (page) =>
  expect(page.locator('.review[data-done]')).toBeVisible({ timeout: 120_000 });

/** Stores a game between two people, and opens its review. */
async function review(page, settings, turns) {
  await page.goto(`./#/review/${await storeGame(page, { opponent: 'local', ...settings }, turns)}`);
  await finished(page);
}

test('a played game is graded turn by turn, and opens on the analysis board @both', async ({
  page,
}) => {
  await openGame(page, { rounds: 3 });
  await playToEnd(page);
  const { turns } = await stored(page);
  await action(page, 'review').click();
  await finished(page);
  await expect(page.locator('.turn-list .grade')).toHaveCount(6);
  await expect(page.locator('.graph-dot')).toHaveCount(3);
  await expectUsable(page);
  await page.locator('[data-index="0"]').click();
  await expect(page.locator('.judgement')).toContainText(/about|As good/);
  for (const _ of turns) await page.keyboard.press('ArrowRight');
  await expect(page.locator('.pager')).toContainText('Turn 6 of 6');
  await expect(page.locator('.judgement')).toContainText(/exactly|As good/);
  await page.keyboard.press('ArrowLeft');
  await action(page, 'analyse').click();
  await expect(page.locator('.pager')).toContainText('After turn 4 of 6');
  expect(decodeURIComponent(page.url())).toContain(turns.join(';'));
});

test('the bar fills while turns are judged, and a refusal can be outlasted', async ({ page }) => {
  const id = await storeGame(page, { opponent: 'local', rounds: 2 }, [
    'W@e1',
    'F@f1',
    'P@f2',
    'W@e2',
  ]);
  let calls = 0;
  await page.route(/ask\/review/, (route) =>
    ++calls === 2
      ? route.fulfill({ status: 503, json: { error: 'busy', message: '' } })
      : route.continue(),
  );
  await page.goto(`./#/review/${id}`);
  await expect(page.locator('.review-status')).toContainText('The server is busy');
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^[1-5]$/);
  await page.getByRole('button', { name: 'Carry on judging' }).click();
  await finished(page);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('a blunder is explained, with the better turn and the reply on the board', async ({
  page,
}) => {
  const position = '....:..../.WWW:..../....:..../....:.... 8/8 l 0:0 2:- left-first';
  await review(page, { position }, ['W@b4,e2-b3,d2-b1', 'P@f2']);
  await page.locator('[data-index="0"]').click();
  await expect(page.locator('.judgement')).toContainText(
    /Round 8, Left.*\?\?Blunder.*gives away exactly 4 points/is,
  );
  const placed = (side) => page.locator(`[data-side="${side}"] > .mark-place`);
  await expect(advice(page)).toContainText(/^The played turn could .* in row \d\.$/);
  await expect(unitOn(page, 'b4')).toHaveAttribute('data-element', 'W');
  await expect(placed('right')).toHaveCount(1);
  await expect(placed('left')).toHaveCount(0);
  await view(page, 'better').click();
  await expect(advice(page)).toContainText('This one would');
  await action(page, 'moment').click();
  await expect(advice(page)).toHaveText('This turn would be better.');
  await expect(placed('left')).toHaveCount(1);
  await expect(placed('right')).toHaveCount(0);
  await view(page, 'played').click();
  await expect(advice(page)).toHaveText('This answer was played.');
  await expect(unitOn(page, 'f2')).toHaveAttribute('data-element', 'P');
  await expectUsable(page);
});

const HANDS = [
  ['mouse', mouse, {}],
  ['keyboard', keyboard, { colorScheme: 'dark' }],
  ['a German phone', taps, { ...PHONE, locale: 'de-DE' }],
];

for (const [name, createHands, screen] of HANDS) {
  test.describe(name, () => {
    test.use(screen);

    test('tries the deciding turn again, and any equal turn is accepted', async ({ page }) => {
      const hands = createHands(page);
      await review(page, { position: POSITION }, ['P@e1']);
      await expect(page.locator('[data-index="0"]')).toHaveAttribute('data-decisive');
      await expectUsable(page);
      for (const good of ['W@e2', 'W@b2']) {
        await hands.press(action(page, 'retry'));
        await expect(cell(page, 'e1').locator('.unit')).toHaveCount(0);
        await expect(page.locator('[data-editing="left"]')).toBeVisible();
        await makeSteps(page, 'P@e2', hands);
        await hands.press(action(page, 'main'));
        await expect(page.locator('[data-tone="bad"]')).toContainText(/(row|Reihe) 2/);
        await hands.press(action(page, 'main'));
        await expect(page.locator('[data-editing="left"]')).toBeVisible();
        await makeSteps(page, good, hands);
        await hands.press(action(page, 'main'));
        await expect(advice(page)).toContainText('★');
        await expectUsable(page);
        await hands.press(action(page, 'main'));
        await expect(unitOn(page, 'e1')).toBeVisible();
      }
    });
  });
}

test('a review that an earlier release has stored opens, and is judged again', async ({
  page,
  server,
}) => {
  const fixture = new URL('../fixtures/version-1/', import.meta.url);
  const expected = JSON.parse(readFileSync(new URL('expected.json', fixture), 'utf8'));
  await server.kill();
  for (const name of readdirSync(server.folder)) rmSync(join(server.folder, name));
  copyFileSync(new URL('feldzug.db', fixture), join(server.folder, 'feldzug.db'));
  await server.start(server.port);
  await page.goto(`./#/review/${expected.review.id}`);
  await finished(page);
  await expect(view(page, 'better')).toBeEnabled();
  await expect(page.locator('.turn-list .grade')).toHaveCount(expected.review.losses.length);
});

test('a game in hidden order is reviewed too', async ({ page }) => {
  await review(page, { order: 'hidden', rounds: 1 }, ['W@e1', 'P@f1']);
  await expect(page.locator('.turn-list .grade')).toHaveCount(2);
});

test('a game that is not over has no review', async ({ page }) => {
  await openGame(page);
  await page.goto(`./#/review/${(await stored(page)).id}`);
  await expect(page.getByRole('heading')).toHaveText('The game is not over yet.');
});
