// What the screen says is true, play moves on, and the keys work.
import { expect, expectUsable, test } from './support/fixtures.js';
import { resign } from './support/friends.js';
import { action, cell, recruit } from './support/hands.js';
import {
  hurry,
  inPhase,
  makeSteps,
  openGame,
  playToEnd,
  playTurn,
  stored,
  unitOn,
} from './support/play.js';

const forecast = (page) => page.locator('[data-forecast]');

test.describe('at the highest speed', () => {
  test.beforeEach(({ context }) => hurry(context));

  test('the first screen offers an unfinished game above Play, until it is resigned before a campaign', async ({
    page,
  }) => {
    await openGame(page);
    await playTurn(page, 'W@e1');
    await inPhase(page, 'campaign-ready');
    await page.goto('./');
    await expect(action(page, 'continue')).toContainText('You vs Classic');
    expect((await action(page, 'continue').boundingBox()).y).toBeLessThan(
      (await action(page, 'play').boundingBox()).y,
    );
    await expectUsable(page);
    await action(page, 'continue').click();
    await resign(page);
    await expect(page.locator('.verdict')).toContainText(/Classic wins.*You resigned/);
    await expect(page.locator('.game [aria-disabled="true"]:visible')).toHaveCount(0);
    await page.goto('./#/games');
    await expect(page.locator('.game-link')).toContainText('Classic wins · You resigned');
  });

  test('Play names unusual settings, and can be pressed from them', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByRole('main')).toContainText('Designed by Matt');
    await action(page, 'ladder').click();
    await page.locator('.settings > summary').click();
    for (const [name, value] of Object.entries({ side: 'right', order: 'hidden', rows: 6 }))
      await page.locator(`[name="${name}"][value="${value}"]`).check();
    await expect(action(page, 'play')).toContainText(
      '8 rounds against Classic · as Right · Hidden · 6 rows',
    );
    await expect(action(page, 'play')).toBeInViewport();
    await action(page, 'play').click();
    await inPhase(page, 'editing');
    expect((await stored(page)).board).toMatchObject({ rows: 6, order: 'hidden' });
    await expect(page.getByText('How it thinks')).toBeInViewport();
  });

  test('the score goes with names, and a finished rematch is followed by a new game', async ({
    page,
  }) => {
    await openGame(page, { side: 'right', rounds: 1 });
    await playToEnd(page);
    const first = page.url();
    await expect(page.locator('.verdict')).toContainText(/You win!Classic 0, You 1/);
    await action(page, 'main').click();
    await inPhase(page, 'editing');
    await resign(page);
    await inPhase(page, 'over');
    await page.goto(first);
    await page.reload();
    await inPhase(page, 'over');
    await action(page, 'main').click();
    await inPhase(page, 'editing');
    expect(await stored(page)).toMatchObject({ seats: ['left'], result: null });
  });

  test('a sealed turn is neither in the log nor said to be missing', async ({ page }) => {
    await openGame(page, { opponent: 'local', order: 'hidden' });
    await inPhase(page, 'hand-over');
    await action(page, 'main').click();
    await expect(forecast(page)).toContainText('Right has yet to play');
    await playTurn(page, 'W@e1');
    await inPhase(page, 'hand-over');
    await expect(page.getByRole('log')).toBeEmpty();
    await action(page, 'main').click();
    await expect(forecast(page)).toContainText('Left: turn sealed');
  });

  test('ratings stay on the units only while they hold', async ({ page }) => {
    await openGame(page, { side: 'right' });
    await inPhase(page, 'editing');
    await page.getByText('How it thinks').click();
    const ratings = page.locator('[class*="mark-rating"]');
    await expect(ratings).toHaveCount(1);
    await makeSteps(page, 'W@f1');
    await expect(ratings).toHaveCount(0);
    await action(page, 'undo').click();
    await expect(ratings).toHaveCount(1);
  });

  test('someone who watches a game against the computer is told so', async ({ page, request }) => {
    const { id } = await (
      await request.post('/api/games', { data: { opponent: 'classic' } })
    ).json();
    await page.goto(`./#/game/${id}`);
    await expect(page.getByText('You are watching')).toBeInViewport();
  });

  test('pointing at a target shows what the forecast would become', async ({ page }) => {
    await openGame(page, {
      position: '....:..../....:F.../....:..../....:.... 2/8 l 0:0 -:- alternating',
    });
    await inPhase(page, 'editing');
    await recruit(page, 'W').click();
    await cell(page, 'e2').hover();
    await expect(forecast(page)).toContainText('With that step: You +1, Classic +0.');
    await cell(page, 'e3').hover();
    await expect(forecast(page)).toContainText('With that step: You +1, Classic +1.');
    await cell(page, 'g1').hover();
    await expect(forecast(page)).toContainText('As things stand: You +0, Classic +1.');
  });

  test('a setting starts the campaign by itself', async ({ page }) => {
    await openGame(page, { order: 'left-first' });
    await action(page, 'menu').click();
    await page.getByRole('switch', { name: 'Start the campaign by itself' }).check();
    await expectUsable(page);
    await page.keyboard.press('Escape');
    await playTurn(page, 'W@e1');
    await expect(page.locator('[data-phase="editing"][data-round="2"]')).toBeVisible();
  });

  test('keys work on any layout, right after Play, and from End turn', async ({ page }) => {
    const press = (key, code) =>
      page.evaluate(
        (init) =>
          document.activeElement.dispatchEvent(
            new KeyboardEvent('keydown', { ...init, bubbles: true }),
          ),
        { key, code },
      );
    await page.goto('./');
    await action(page, 'play').click();
    await inPhase(page, 'editing');
    for (const key of ['ц', 'ς', 'ص']) {
      await press(key, 'KeyW');
      if (key !== 'ς') {
        await expect(recruit(page, 'W')).toHaveAttribute('aria-pressed', 'true');
        await expect(cell(page, 'e1')).toBeFocused();
        await press(key, 'KeyW');
      }
      await expect(unitOn(page, 'e1')).toHaveAttribute('data-element', 'W');
      if (key !== 'ц') await press('у', 'KeyE');
      await expect(key === 'ц' ? cell(page, 'e1') : action(page, 'main')).toBeFocused();
      await page.keyboard.press('Backspace');
      await expect(unitOn(page, 'e1')).toHaveCount(0);
    }
  });
});

/**
 * Runs in the page: its timers fire at once and in their order, and `waited` tells how long they
 * would have taken.
 */
function simulateTime() {
  const [timers, real] = [new Map(), setTimeout];
  let made = 0;
  window.waited = 0;
  window.setTimeout = (action, ms = 0) => {
    timers.set(++made, { action, at: window.waited + ms });
    real(() => {
      const [id, next] = [...timers].sort((a, b) => a[1].at - b[1].at)[0] ?? [];
      if (!timers.delete(id)) return;
      window.waited = next.at;
      next.action();
    });
    return made;
  };
  window.clearTimeout = (id) => timers.delete(id);
}

for (const [speed, least, most] of [
  ['normal', 3000, 4500],
  ['slow', 14_000, 60_000],
]) {
  test(`a crowded campaign at ${speed} speed is planned for ${least} to ${most} ms @site`, async ({
    page,
  }) => {
    await page.addInitScript(
      (speed) => localStorage.setItem('feldzug.preferences.v1', JSON.stringify({ speed })),
      speed,
    );
    await openGame(
      page,
      {
        opponent: 'local',
        position: 'WFPW:FPWP/.WFP:WPF./....:..../....:.... 8/8 l 0:0 -:- left-first',
      },
      ['W@e3', 'F@f4'],
    );
    await inPhase(page, 'campaign-ready');
    await page.evaluate(simulateTime);
    await action(page, 'main').click();
    await inPhase(page, 'over');
    const waited = await page.evaluate('waited');
    expect([waited >= least, waited <= most], `${waited} ms`).toEqual([true, true]);
  });
}

test('a unit that the classic opponent moves there and back is one beat, and the turn is unchanged', async ({
  page,
}) => {
  await openGame(page, {
    position: 'WWW.:FFFF/....:..../....:.... 1/1 l 0:0 -:- left-first',
    side: 'right',
  });
  await page.evaluate(() => {
    window.said = new Set();
    new MutationObserver(() => said.add(document.querySelector('.prompt')?.textContent)).observe(
      document.body,
      {
        subtree: true,
        childList: true,
      },
    );
  });
  await inPhase(page, 'editing');
  const said = await page.evaluate(() => [...said].join(' '));
  expect((await stored(page)).turns[0]).toMatch(/,(..)-(..),\2-\1$/);
  expect(said).toContain('Classic keeps its formation.');
  expect(said).not.toContain('moved to');
});
