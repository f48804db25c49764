// Friends know what is going on: take-backs, invitations, rematches and secrets.
import { expect, expectUsable } from './support/fixtures.js';
import {
  invite,
  openExtra,
  resign,
  seatTwo,
  shownLink,
  test,
  watchCampaign,
} from './support/friends.js';
import { action, keyboard } from './support/hands.js';
import { inPhase, makeSteps, playTurn, stored, unitOn } from './support/play.js';
import { share } from './support/share.js';

const offer = (page) => page.locator('.offer');

test('a take-back needs the friend’s consent', async ({ newcomer }) => {
  const { ada, ben } = await seatTwo(newcomer);
  await playTurn(ada, 'W@e1');
  await inPhase(ben, 'editing');
  await action(ada, 'take-back').click();
  await expect(offer(ben)).toContainText(
    'Ada asks to take back their last turn. That would undo 1 turn by Ada.',
  );
  await expect(ben).toHaveTitle(/Take-back/);
  await expectUsable(ben);
  await action(ada, 'withdraw').click();
  await expect(offer(ben)).toContainText('Ada no longer asks');

  await action(ada, 'take-back').click();
  await action(ben, 'decline').click();
  await expect(offer(ada)).toContainText('your turn of round 1 stands');
  expect((await stored(ada)).turns).toEqual(['W@e1']);
  await action(ada, 'read').click();

  await action(ada, 'take-back').click();
  await keyboard(ben).press(action(ben, 'accept'));
  await inPhase(ada, 'editing');
  await inPhase(ben, 'waiting');
  for (const page of [ada, ben]) await expect(unitOn(page, 'e1')).toHaveCount(0);
});

test('the question names all that is at stake, and whoever was away is told the outcome once', async ({
  newcomer,
}) => {
  const { ada, ben } = await seatTwo(newcomer);
  const [game, spectator] = [ada.url(), await newcomer()];
  await playTurn(ada, 'W@e1');
  await playTurn(ben, 'P@f1');
  await watchCampaign(ben);
  await playTurn(ben, 'P@f2');
  await inPhase(ben, 'waiting');
  await action(ada, 'take-back').click();
  await expect(offer(ben)).toContainText(
    '1 turn by Ada, 2 turns of yours, 1 campaign, and 1 point of yours.',
  );
  await ada.goto('about:blank');
  await action(ben, 'accept').click();
  await expect(ben.locator('[data-notice="answer"]')).toContainText(
    'Ada took back a turn of round 1',
  );
  for (const page of [ada, spectator]) {
    await page.goto(game);
    // Ada has not watched that campaign.
    await expect(offer(page)).toContainText(
      page === ada ? 'Ben, and 1 campaign.' : '1 campaign, and 1 point for Ben.',
    );
    await action(page, 'read').click();
    await page.reload();
    await expect(page.locator('.game')).toBeVisible();
    await expect(offer(page)).toBeEmpty();
  }
});

test('a draft outlasts a take-back that leaves its position, and the export warns of a sealed turn', async ({
  newcomer,
}) => {
  const { ada, ben } = await seatTwo(newcomer, { order: 'hidden' });
  await inPhase(ben, 'editing');
  await makeSteps(ben, 'F@f2');
  await playTurn(ada, 'W@e1');
  await inPhase(ada, 'waiting');
  await action(ada, 'menu').click();
  await share(ada, 'record');
  await expect(ada.getByText('This holds your sealed turn.')).toBeVisible();
  await ada.goto('./#/games/files');
  await expect(ada.locator('[data-notice="secret"]')).toBeVisible();
  await ada.goBack();
  await action(ada, 'take-back').click();
  await action(ben, 'accept').click();
  await inPhase(ada, 'editing');
  await expect(unitOn(ada, 'e1')).toHaveCount(0);
  await expect(ben.locator('[data-notice="answer"]')).toBeVisible();
  await action(ben, 'main').click();
  await inPhase(ben, 'waiting');
  await expect.poll(async () => (await stored(ben)).turns).toEqual(['F@f2']);
});

test('an invitation that nobody has taken can only be cancelled', async ({ newcomer }) => {
  const [ada, ben] = [await newcomer(), await newcomer()];
  const link = await invite(ada);
  await playTurn(ada, 'W@e1');
  await expect(ada.locator('.options button:visible')).toHaveText(['Cancel invitation']);
  await action(ada, 'cancel-invitation').click();
  await ada.getByRole('dialog').locator('.primary').click();
  await expect(action(ada, 'play')).toBeVisible();
  await ben.goto(link);
  await expect(ben.getByRole('heading')).toContainText('expired');
});

test('a seat link leads into the rematch until it is withdrawn, and a deleted rematch is called off', async ({
  newcomer,
}) => {
  const { ada, ben } = await seatTwo(newcomer);
  const link = await shownLink(await openExtra(ada, 'seat-link'));
  await ada.keyboard.press('Escape');
  await resign(ada);
  await inPhase(ben, 'over');
  await action(ben, 'main').click();
  await inPhase(ben, 'editing');
  await expect(ada.locator('.prompt')).toHaveText('A rematch has been started.');
  await expect(ada.locator('.presence')).toHaveText('Ben is here.');

  const [phone, thief] = [await newcomer(), await newcomer()];
  await phone.goto(link);
  await action(phone, 'claim').click();
  await expect(phone.locator('.prompt')).toHaveText('Waiting for Ben …');
  await openExtra(phone, 'seat-link');
  await action(phone, 'withdraw-link').click();
  await expect(phone.getByText('The link no longer works.')).toBeVisible();
  await thief.goto(link);
  await action(thief, 'claim').click();
  await expect(thief.getByText('This link has been withdrawn')).toBeVisible();

  await ben.goto('./#/games');
  await expect(ada.locator('.presence')).toHaveText('Ben is away.');
  await action(ben, 'delete').first().click();
  await expect(ben.getByRole('dialog')).toContainText('counts for nobody');
  await ben.getByRole('dialog').locator('.primary').click();
  await ben.reload();
  await expect(phone.locator('.verdict h2')).toHaveText('Called off');
  await expect(phone.locator('.verdict .match')).toHaveText('Match after 1 game: Ben 1 : 0 You');
});

test('without its cookie the page says so and takes no seat, and one that was cleared comes back', async ({
  newcomer,
}) => {
  const [ada, ben] = [await newcomer(), await newcomer()];
  const link = await invite(ada);
  await ben.route(/\/ui\//, async (route) => {
    const { cookie: _, ...headers } = await route.request().allHeaders();
    await route.fulfill({
      response: await route.fetch({ headers: { ...headers, cookie: 'other=1' } }),
    });
  });
  await ben.goto('./');
  await action(ben, 'play').click();
  await expect(ben.locator('[data-notice="error"]')).toContainText('needs its cookie');
  await ben.goto(link);
  await action(ben, 'join').click();
  await expect(ben.locator('.entrance')).toContainText('needs its cookie');
  expect((await stored(ada)).open).toBe('right');
  await ben.unrouteAll();
  await ben.context().clearCookies();
  await action(ben, 'join').click();
  await inPhase(ben, 'waiting');
});
