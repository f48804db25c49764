// The board shows the fight: fates, duels, the campaign and the ending.
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, cell, recruit } from './support/hands.js';
import { hurry, inPhase, makeSteps, openGame, playTurn } from './support/play.js';

const PHONE = { width: 360, height: 560 };
const fates = (page) =>
  page
    .locator('[data-fate]')
    .evaluateAll((all) =>
      Object.fromEntries(all.map(({ dataset }) => [dataset.cell, dataset.fate])),
    );
const twoPlayers = (position) => ({ opponent: 'local', position });
/** Right has the last word. In row 1 Water douses Fire, and is then drunk by the Plant. */
const LAST_WORD = twoPlayers('...W:FP../...P:..../....:.... 1/2 r 6:2 -:- left-first');

test('each unit shows its fate and the score its outcome, for each step and each target', async ({
  page,
}) => {
  await openGame(page, LAST_WORD);
  await inPhase(page, 'editing');
  const standing = { e1: 'falls', f1: 'falls', g1: 'through', e2: 'through' };
  expect(await fates(page)).toEqual(standing);
  await expect(page.locator('.points')).toHaveText(['6 → 7', '2 → 3']);
  await expect(cell(page, 'f1')).toHaveAccessibleName(/would fall/);
  await expect(page.locator('[data-provisional]')).toHaveCount(0);

  await cell(page, 'f1').click();
  await cell(page, 'f2').hover();
  await expect.poll(() => fates(page)).toEqual({ ...standing, f1: 'through', e2: 'falls' });
  await cell(page, 'f2').click();
  await expect
    .poll(() => fates(page))
    .toEqual({ e1: 'falls', g1: 'through', e2: 'falls', f2: 'through' });
  await expect(page.locator('.points')).toHaveText(['6', '2 → 4']);

  await action(page, 'menu').click();
  await page.getByRole('switch', { name: 'Forecast' }).press('Space');
  expect(await fates(page)).toEqual({});
  await expect(page.locator('.points')).toHaveText(['6', '2']);
});

test('a tap or a key on an enemy or a base shows the duels, and loses no choice', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openGame(page, LAST_WORD);
  const pictured = () =>
    page
      .locator('.fighter[data-element]')
      .evaluateAll((all) =>
        all.map(({ dataset }) => dataset.element + ('falls' in dataset ? '-' : '+')).join(' '),
      );
  await recruit(page, 'F').click();
  await cell(page, 'e1').click();
  await expect.poll(pictured).toBe('W+ F- W- P+ P+');
  await expect(page.locator('.duels')).toContainText(
    'Left: Water douses Fire. Right: Plant drinks Water. Row 1: 1 unit gets through. Right +1.',
  );
  await expect(page.locator('[data-refused]')).toHaveCount(0);
  await expectUsable(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('.duels')).toBeEmpty();
  await expect(recruit(page, 'F')).toHaveAttribute('aria-pressed', 'true');

  await recruit(page, 'F').click();
  await cell(page, 'g1').click();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(page.locator('[data-base="j2"]')).toBeFocused();
  await expect.poll(pictured).toBe('P+');
  await cell(page, 'f3').click();
  await expect(cell(page, 'f3').locator('.unit')).toHaveAttribute('data-element', 'P');
  await expect(page.locator('.duels')).toBeEmpty();
});

test('in hidden order nothing shows a sealed turn, and the campaign waits for both', async ({
  page,
}) => {
  await page.clock.install();
  await openGame(page, { opponent: 'local', order: 'hidden' }, ['W@e1']);
  await inPhase(page, 'hand-over');
  await action(page, 'main').press('Enter');
  await inPhase(page, 'editing');
  await makeSteps(page, 'F@f1');
  await expect.poll(() => fates(page)).toEqual({ f1: 'through' });
  await expect(page.locator('[data-provisional]')).toHaveCount(1);
  await expect(page.locator('.points')).toHaveText(['0', '0']);
  await cell(page, 'e1').click();
  await expect(page.locator('.duel')).toHaveCount(0);
  await action(page, 'main').press('Enter');
  await inPhase(page, 'campaign-ready');
  await page.clock.runFor(10_000);
  await inPhase(page, 'campaign-ready');
  expect(await fates(page)).toEqual({});
});

test('the opponent’s trace fades at the first touch, and can be called back', async ({ page }) => {
  await openGame(page, { side: 'right' });
  await inPhase(page, 'editing');
  const trace = page.locator('.mark-trace[data-layer="played"]').first();
  await expect(trace).toBeVisible();
  await recruit(page, 'W').click();
  await expect(trace).toBeHidden();
  await action(page, 'last-turn').click();
  await expect(trace).toBeVisible();
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`each element wins in its own way, and the winner’s points land last (${reducedMotion})`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await openGame(page, twoPlayers('..PW:FW../...F:P.../....:W... 8/8 r 0:0 -:- left-first'));
    await inPhase(page, 'editing');
    await page.evaluate(() => {
      window.seen = [];
      window.moves = false;
      new MutationObserver((changes) => {
        if (!document.querySelector('[data-phase="campaign"]')) return;
        moves ||= document
          .querySelector('.board')
          .getAnimations({ subtree: true })
          .some((animation) => animation.effect.getTiming().duration > 0);
        for (const {
          target,
          addedNodes: [node],
        } of changes) {
          const deed = node?.dataset?.deed;
          const score = node && target.dataset.score && node.data !== '0';
          if (deed || score) seen.push(deed ?? `${target.dataset.score} ${node.data}`);
        }
      }).observe(document.body, { subtree: true, childList: true });
    });
    await playTurn(page, 'F@i1');
    await inPhase(page, 'over');
    expect(await page.evaluate('seen')).toEqual([
      'douse',
      'burn',
      'clash',
      'burn',
      'left 1',
      'right 1',
      'right 2',
    ]);
    expect(await page.evaluate('moves')).toBe(reducedMotion !== 'reduce');
  });
}

test('a win, a loss and a draw each have their look, with the board and one main button', async ({
  page,
  context,
}) => {
  await hurry(context);
  await page.setViewportSize(PHONE);
  for (const [mood, points, lead] of [
    ['won', '9:0', '+9'],
    ['drawn', '0:0', '0'],
    ['lost', '0:9', '−9'],
  ]) {
    await openGame(page, {
      opponent: 'novice',
      side: 'right',
      position: `...W:..../....:..../....:.... 8/8 r ${points.split(':').reverse().join(':')} -:- left-first`,
    });
    await playTurn(page, 'W@f1');
    await inPhase(page, 'campaign-ready');
    await action(page, 'main').press('Enter');
    await expect(page.locator('.verdict')).toHaveAttribute('data-mood', mood);
    await expect(page.locator('.chart-round')).toHaveText(lead);
    await expect(page.locator('.field')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.primary:visible')).toHaveCount(1);
    await expect(action(page, 'backup')).toHaveCount(0);
    await expectUsable(page);
  }
});

test('on a phone the menu has the game’s options, and the focus is never lost', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openGame(page);
  await inPhase(page, 'editing');
  await expect(action(page, 'resign')).toBeHidden();
  await action(page, 'menu').press('Enter');
  await expectUsable(page);
  await action(page, 'resign').press('Enter');
  await page.keyboard.press('Escape');
  await expect(action(page, 'menu')).toBeFocused();

  await page.setViewportSize({ width: 1280, height: 720 });
  await action(page, 'resign').press('Enter');
  await page.getByRole('dialog').locator('.primary').press('Enter');
  await inPhase(page, 'over');
  await expect(action(page, 'main')).toBeFocused();
});
