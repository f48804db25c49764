// Clocks on the page.

import { cellShare, misfits } from './support/fit.js';
import { expect, expectUsable } from './support/fixtures.js';
import { join, seatTwo, shownLink, test } from './support/friends.js';
import { action } from './support/hands.js';
import { makeSteps, playTurn } from './support/play.js';

const face = (page, side) => page.locator(`[data-clock="${side}"]`);

test('no clock is the default, and one’s own times reach the friend', async ({ newcomer }) => {
  const [ada, ben] = [await newcomer(), await newcomer()];
  await ada.goto('./#/friend');
  await expect(ada.locator('[name="clock"]:checked')).toHaveValue('none');
  await ada.locator('.choice:has([value="own"])').click();
  await ada.locator('[name="minutes"]').fill('1.5');
  await expectUsable(ada);
  await action(ada, 'invite').click();
  const link = await shownLink(ada);
  await ben.goto(link);
  await expect(ben.locator('.terms')).toContainText('Clock: 90 sec each, plus 15 sec a turn');
  await join(ben, link);
  await expect(face(ben, 'right')).toHaveText('1:30');
  await expectUsable(ben);
  await ben.setViewportSize({ width: 360, height: 560 });
  expect(await ben.evaluate(misfits, {})).toEqual([]);
  expect(await ben.evaluate(cellShare)).toBeGreaterThanOrEqual(0.42);
});

test('a campaign starts by itself, time is short once, and an unconfirmed turn loses on time', async ({
  newcomer,
}) => {
  const { ada, ben } = await seatTwo(newcomer, { clock: { seconds: 10 } });
  await playTurn(ada, 'W@e1');
  await playTurn(ben, 'F@f1');
  await expect(ben.locator('[data-phase="editing"][data-round="2"]')).toBeVisible();
  await makeSteps(ben, 'W@f2');
  await expect(ben.locator('.clocks small')).toHaveText('Your turn counts only once you end it.');
  await expect(ben.locator('.ending')).toHaveText('You lost on time');
  await expect(ben.getByRole('log').getByText(/seconds? left/)).toHaveCount(1);
  await expect(ada.locator('.ending')).toHaveText('Ben lost on time');
  await expect(face(ada, 'right')).toHaveText('0:00');
  await action(ada, 'share').click();
  await ada.goto(await shownLink(ada));
  await action(ada, 'to-end').click();
  await expect(ada.locator('.prompt')).toContainText('Ben lost on time');
  await ada.goto('./#/games');
  await expect(ada.locator('.stored li')).toContainText('Ben lost on time');
});

test('the time is right on a device whose clocks are wrong, and jump', async ({ newcomer }) => {
  const { ada, ben } = await seatTwo(newcomer, { clock: { seconds: 3000 } });
  await ben.addInitScript(() => {
    const [wall, steady] = [Date.now, performance.now.bind(performance)];
    window.errors = { wall: -86_400_000, steady: 0 };
    Date.now = () => wall() + errors.wall;
    performance.now = () => steady() + errors.steady;
  });
  await ben.reload();
  await playTurn(ada, 'W@e1');
  await playTurn(ben, 'F@f1');
  // A steady clock that falls behind is what a sleep looks like.
  for (const change of [{}, { wall: 7_200_000 }, { steady: -1_200_000 }]) {
    await ben.evaluate((change) => Object.assign(errors, change), change);
    const shown = await face(ben, 'right').textContent();
    await expect(face(ben, 'right')).not.toHaveText(shown);
    await expect(face(ben, 'right')).toHaveText(/^4[89]:\d\d$/);
  }
});
