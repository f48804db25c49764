// Two people play by sending links.
import { PHONE } from './support/browser.js';
import { expect, expectUsable } from './support/fixtures.js';
import { shownLink, test, watchCampaign } from './support/friends.js';
import { action } from './support/hands.js';
import { deleteLatest, inPhase, playTurn, stored, unitOn } from './support/play.js';
import { choose } from './support/share.js';

const nextLink = (page) => shownLink(page.getByRole('dialog'));

async function openDoor(page, rounds) {
  await page.goto('./');
  await action(page, 'friend').click();
  await page.getByLabel('Your name').fill('Ada');
  if (test.info().project.name === 'server') await choose(page, 'way', 'post');
  await page.getByText('Settings').click();
  await choose(page, 'rounds', rounds);
}

async function begin(ada, ben, rounds) {
  await openDoor(ada, rounds);
  await action(ada, 'invite').click();
  await playTurn(ada, 'W@e1');
  const first = await nextLink(ada);
  await ben.goto(first);
  await expect(ben.getByRole('heading')).toHaveText('Ada sends you a game by post');
  await expectUsable(ben);
  await ben.getByLabel('Your name').fill('Ben');
  await action(ben, 'join').click();
  await playTurn(ben, 'F@f1');
  await watchCampaign(ben);
  await playTurn(ben, 'F@f2');
  return [first, await nextLink(ben)];
}

test('a whole game goes back and forth, and waits on the first screen in between @both', async ({ newcomer }) => {
  const [ada, ben] = [await newcomer(), await newcomer(PHONE)];
  const [, second] = await begin(ada, ben, 2);
  await expectUsable(ben);
  await ben.goto('./');
  await expect(action(ben, 'continue')).toContainText(/Ada vs You.*Ada to play/);

  await ada.locator('[name="reply"]').fill(`Mein Zug: ${second.replace(/^.*#/, 'https://elsewhere.example/#')}.`);
  await action(ada, 'open-reply').click();
  await watchCampaign(ada);
  await inPhase(ada, 'editing');
  await expect(unitOn(ada, 'f2')).toBeVisible();
  await playTurn(ada, 'W@e2');
  await watchCampaign(ada);
  await expect(ada.locator('.verdict h2')).toHaveText('You win!');
  await expect(ada.locator('.prompt')).toContainText('one last link');
  await action(ada, 'main').click();
  await ben.goto(await nextLink(ada));
  await watchCampaign(ben);
  await expect(ben.locator('.verdict h2')).toHaveText('Ada wins');
  await action(ben, 'main').click();
  await inPhase(ben, 'editing');
  expect((await stored(ben)).seats).toEqual(['left']);
});

test('a link that is older, or has changed an earlier turn, gets a warning and changes nothing', async ({
  newcomer,
}) => {
  const [ada, ben, twin] = [await newcomer(), await newcomer(), await newcomer()];
  const [first, second] = await begin(ada, ben, 3);
  await ben.goto(first);
  await expect(ben.locator('[data-fit="older"]')).toContainText('by 2 turns');
  await ada.goto(second);
  await inPhase(ada, 'campaign-ready');

  await twin.goto(first);
  await action(twin, 'join').click();
  await playTurn(twin, 'P@f1');
  await watchCampaign(twin);
  await playTurn(twin, 'F@f2');
  await ada.goto(await nextLink(twin));
  await expect(ada.locator('[data-fit="changed"]')).toContainText('From round 1 on');
  await expectUsable(ada);
  await action(ada, 'enter').click();
  await inPhase(ada, 'campaign-ready');
  expect((await stored(ada)).turns).toEqual(['W@e1', 'F@f1', 'F@f2']);
  await ada.goto(await nextLink(twin));
  await action(ada, 'adopt').click();
  await inPhase(ada, 'campaign-ready');
  expect((await stored(ada)).turns).toEqual(['W@e1', 'P@f1', 'F@f2']);
});

test('the link of a game that has just been deleted offers the seat again', async ({ newcomer }) => {
  const [ada, ben] = [await newcomer(), await newcomer()];
  const [, second] = await begin(ada, ben, 3);
  await deleteLatest(ada);
  await ada.goto(second);
  await expect(ada.getByRole('heading')).toHaveText('Ben sends you a game by post');
});

test('hidden order is not played by post, and the page says why', async ({ page }) => {
  await openDoor(page, 2);
  await choose(page, 'order', 'hidden');
  await action(page, 'invite').click();
  await expect(page.locator('.door')).toContainText('it would give yours away');
  await choose(page, 'order', 'right-first');
  await action(page, 'invite').click();
  expect(await nextLink(page)).toMatch(/#\/g\/[A-Za-z0-9]+$/);
});
