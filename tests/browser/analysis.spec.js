import { PHONE } from './support/browser.js';
import { cellShare, misfits } from './support/fit.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, cell, keyboard } from './support/hands.js';
import { inPhase, makeSteps, playToEnd, stored, unitOn } from './support/play.js';

const LAST_WORD = '....:..../....:FF../....:..../....:.... 8/8 l 0:0 -:2 alternating';
const GAME = './#/analysis/startpos?turns=W@e1;F@f1;F@f2;W@e2';

const sign = (page) => page.locator('.side-line-sign');
const field = (page) => page.locator('#position');
const choose = (page, name, value) =>
  page.getByRole('combobox', { name, exact: true }).selectOption(value);
const open = (page, position) => page.goto(`./#/analysis/${encodeURIComponent(position)}`);

async function play(page, side, turn, hands) {
  await expect(page.locator(`[data-editing="${side}"]`)).toBeVisible();
  await makeSteps(page, turn, hands);
  await action(page, 'main').press('Enter');
}

async function paste(page, text) {
  await field(page).fill(text);
  await field(page).press('Enter');
}

test('turns are made for both sides, stepped through, and kept in the address', async ({
  page,
}) => {
  await page.goto('./#/analysis');
  await play(page, 'left', 'W@e1', keyboard(page));
  await play(page, 'right', 'F@f1', keyboard(page));
  await expect(page.locator('[data-score="left"]')).toHaveText('1');
  await page.keyboard.press('ArrowLeft');
  await expect(unitOn(page, 'f1')).toHaveCount(0);
  await expect(page).toHaveURL(/at=1$/);
  await page.reload();
  await expect(page.locator('.pager')).toContainText('After turn 1 of 2');
  await play(page, 'right', 'P@f1');
  await expect(page.locator('[data-score="right"]')).toHaveText('1');
  await page.goBack();
  await expect(page.locator('.pager')).toContainText('After turn 1 of 2');
  await page.keyboard.press('ArrowRight');
  await expect(unitOn(page, 'f1')).toHaveAttribute('data-element', 'F');
  await expect(page.locator('.candidates li')).toHaveCount(3);
  await expect(page.locator('.best-turns')).toContainText('estimate');
  await expectUsable(page);
});

test('a try is a side line that survives a reload, and one tap leads back to the game', async ({
  page,
}) => {
  await page.goto(`${GAME}&at=1`);
  await play(page, 'right', 'P@f3');
  await expect(sign(page)).toHaveText('Side line: 1 of 1');
  await play(page, 'right', 'P@f4');
  await expect(page).toHaveURL(/from=1.*at=3$/);
  await page.reload();
  await expect(sign(page)).toHaveText('Side line: 2 of 2');
  await action(page, 'set-up').click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await action(page, 'to-game').click();
  await expect(page.locator('.pager')).toContainText('After turn 1 of 4');
  await expect(action(page, 'forward')).toBeFocused();
  await expect(sign(page)).toBeEmpty();
  await page.goBack();
  await expect(sign(page)).toHaveText('Side line: 2 of 2');
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.pager')).toContainText('After turn 0 of 4');
});

test('the game’s next turn goes on in the game, and a turn at its end extends it', async ({
  page,
}) => {
  await page.goto(`${GAME}&at=3`);
  await play(page, 'left', 'W@e2');
  await expect(page.locator('.pager')).toContainText('After turn 4 of 4');
  await play(page, 'left', 'P@e3');
  await expect(page.locator('.pager')).toContainText('After turn 5 of 5');
  await expect(action(page, 'to-game')).toBeHidden();
});

test('a suggested turn is played on along the engine’s line, which never joins the game', async ({
  page,
}) => {
  await page.goto(GAME);
  await page.locator('.candidates button').first().click();
  await expect(sign(page)).toHaveText('Next: the engine’s line');
  await action(page, 'forward').click();
  await expect(page).toHaveURL(/expected=.*at=6$/);
  await page.reload();
  await expect(sign(page)).toContainText('Engine’s line: 1 of');
  await action(page, 'to-game').click();
  await expect(page.locator('.pager')).toContainText('After turn 5 of 5');
});

test('a suggested turn can be picked in hidden order', async ({ page }) => {
  await open(page, '....:..../....:..../....:..../....:.... 1/2 l 0:0 -:- hidden');
  for (const at of ['1', '2']) {
    await page.locator('.candidates button').first().press('Enter');
    await expect(page.locator('.analysis')).toHaveAttribute('data-at', at);
  }
});

test('an illegal turn in a side line costs the game nothing', async ({ page }) => {
  await page.goto(`${GAME}&from=1&tried=W@e4&at=2`);
  await expect(page.locator('.fault')).toContainText('e4 is on the enemy’s side');
  await expect(page.locator('.pager')).toContainText('After turn 1 of 4');
});

test('best turns that only differ in their gaps, and are valued alike, are offered once', async ({
  page,
}) => {
  await page.goto('./#/analysis');
  await expect(page.locator('.candidates li')).toHaveCount(1);
});

test('stepping faster than WebKit lets the address change ends at the right one', async ({
  page,
}) => {
  await page.goto('./#/analysis/startpos?turns=W@e1;F@f1&at=0');
  await expect(page.locator('.pager')).toContainText('After turn 0 of 2');
  const changes = await page.evaluate(() => {
    let changes = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...values) => replace(...values) ?? changes++;
    for (let step = 0; step < 201; step++)
      dispatchEvent(new KeyboardEvent('keydown', { key: step % 2 ? 'ArrowLeft' : 'ArrowRight' }));
    dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    return changes;
  });
  expect(changes).toBe(1);
  await expect(page).toHaveURL(/at=2$/);
});

test('in hidden order both sides play, each from the start of the round', async ({ page }) => {
  await open(page, '....:..../....:..../....:..../....:.... 1/2 l 0:0 -:- hidden');
  await play(page, 'left', 'W@e1');
  await expect(page.locator('[data-editing="right"]')).toBeVisible();
  await expect(page.locator('.unit, .mark-trace')).toHaveCount(0);
  await play(page, 'right', 'F@f1');
  await expect(page.locator('[data-score="left"]')).toHaveText('1');
});

test('the best turn is drawn when pointed at, and played when pressed @both', async ({ page }) => {
  await open(page, LAST_WORD);
  const best = page.locator('.candidates button').first();
  await expect(best).toContainText('Left +1');
  await expect(page.locator('.best-turns')).toContainText('Exact');
  await best.hover();
  await expect(page.locator('.mark-advice').first()).toBeVisible();
  await best.click();
  await expect(page.locator('.prompt')).toHaveText('Left wins. The score: Left 1, Right 0.');
  await expect(page.locator('.mark-advice')).toHaveCount(0);
});

test('a position is set up by hand, and played on against a level', async ({ page }) => {
  await page.goto('./#/analysis');
  await action(page, 'set-up').click();
  await choose(page, 'Rows', '3');
  await cell(page, 'd1').click();
  await page.locator('[data-brush="F"]').click();
  for (const name of ['g3', 'h2', 'h2']) await cell(page, name).click();
  await cell(page, 'b2').press('p');
  await choose(page, 'Present round', '9');
  await choose(page, 'To play', 'right');
  await choose(page, 'Order', 'right-first');
  await page.getByLabel('Points: Left').fill('5');
  await page.locator('[data-breaches="right"]').getByLabel('3').check();
  await action(page, 'set-up-done').click();
  await expect(page.locator('.fault')).toContainText('The round must lie between');
  await expectUsable(page);
  await choose(page, 'Rounds in all', '9');
  await action(page, 'set-up-done').click();
  const position = '..W.:..../P...:..../....:.F.. 9/9 r 5:0 -:3 right-first';
  await expect(field(page)).toHaveValue(position);
  expect(decodeURIComponent(page.url())).toContain(position.replaceAll(' ', '+'));
  await choose(page, 'Opponent', 'adept');
  await action(page, 'play-on').click();
  await inPhase(page, 'editing');
  expect(await stored(page)).toMatchObject({
    position,
    seats: ['right'],
    players: { left: { level: 'adept' } },
  });
  expect(await playToEnd(page)).toHaveLength(1);
});

test('a pasted position opens, and a wrong one is pointed at', async ({ page }) => {
  await page.goto('./#/analysis');
  await paste(page, LAST_WORD.replace('FF', 'F<'));
  await expect(page.locator('.fault')).toContainText('Character 17: Each side has four cells');
  await expect(page.locator('.fault mark')).toHaveText('<');
  expect(await field(page).evaluate((input) => [input.selectionStart, input.selectionEnd])).toEqual(
    [16, 17],
  );
  await expectUsable(page);
  await paste(page, ` ${LAST_WORD} `);
  await expect(unitOn(page, 'g2')).toHaveAttribute('data-element', 'F');
  await expect(page.locator('.fault')).toBeEmpty();
});

test('an address with an illegal turn keeps its position and says why', async ({ page }) => {
  await page.goto(`./#/analysis/${LAST_WORD.replaceAll(' ', '_')}?turns=W@f1`);
  await expect(page.locator('.fault')).toContainText('f1 is on the enemy’s side');
  await expect(field(page)).toHaveValue(LAST_WORD);
});

test.describe('a German phone', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('sees a side line’s board, suggestions and buttons together', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await page.goto(`${GAME}&from=1&tried=P@f3&expected=P@f4&at=3`);
    await expect(sign(page)).toHaveText('Engine-Variante: 2 von 2');
    await expect(page.locator('.candidates li').first()).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(misfits, {})).toEqual([]);
    expect(await page.evaluate(cellShare)).toBeGreaterThanOrEqual(0.35);
  });

  test('is told what is wrong with an address, and can set up a position', async ({ page }) => {
    await open(page, LAST_WORD.replace('8/8', '9/8'));
    await expect(page.locator('.fault')).toContainText('Zeichen 41: Die Runde');
    await expect(page.locator('.fault')).toBeInViewport();
    await expectUsable(page);
    await action(page, 'set-up').tap();
    await cell(page, 'e1').tap();
    await expect(unitOn(page, 'e1')).toBeVisible();
    await expectUsable(page);
    await page.getByRole('button', { name: 'Abbrechen' }).tap();
    await expect(page.locator('[data-editing="left"]')).toBeVisible();
    await expect(unitOn(page, 'e1')).toHaveCount(0);
  });
});
