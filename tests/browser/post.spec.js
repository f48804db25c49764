// Two people play by sending links.
import { PHONE } from './support/browser.js';
import { expect, expectUsable } from './support/fixtures.js';
import { shownLink, test, watchCampaign } from './support/friends.js';
import { action, option, setRounds } from './support/hands.js';
import { deleteLatest, inPhase, playTurn, stored, unitOn } from './support/play.js';
import { askAs } from './support/server.js';
import { choose, share } from './support/share.js';

const nextLink = (page) => shownLink(page.getByRole('dialog'));

async function openInvitation(page, rounds) {
  await page.goto('./');
  await action(page, 'friend').click();
  await page.getByLabel('Your name').fill('Ada');
  if (test.info().project.name === 'server') await choose(page, 'way', 'post');
  await page.getByText('Settings').click();
  await setRounds(page, rounds);
}

async function begin(ada, ben, rounds) {
  await openInvitation(ada, rounds);
  await action(ada, 'invite').click();
  await playTurn(ada, 'W@e1');
  const first = await nextLink(ada);
  await ben.goto(first);
  await expect(ben.getByRole('heading')).toHaveText('A game by post. Who are you?');
  await expect(ben.locator('.answers button')).toHaveText([/I am Ada.*sent/, /Play as Right.*got/]);
  await expect(ben.locator('.entrance .primary')).toHaveCount(0);
  await expectUsable(ben);
  await ben.getByLabel('Your name').fill('Ben');
  await action(ben, 'join').click();
  await playTurn(ben, 'F@f1');
  await watchCampaign(ben);
  await playTurn(ben, 'F@f2');
  return [first, await nextLink(ben)];
}

test('a whole game goes back and forth, and waits on the first screen in between @both', async ({
  newcomer,
}) => {
  const [ada, ben] = [await newcomer(), await newcomer(PHONE)];
  const [, second] = await begin(ada, ben, 2);
  await expectUsable(ben);
  await ben.goto('./');
  await expect(action(ben, 'continue')).toContainText(/Ada vs You.*Ada to play/);

  await ada
    .locator('[name="reply"]')
    .fill(`Mein Zug: ${second.replace(/^.*#/, 'https://elsewhere.example/#')}.`);
  await action(ada, 'open-reply').click();
  await watchCampaign(ada);
  await inPhase(ada, 'editing');
  await expect(unitOn(ada, 'f2')).toBeVisible();
  await playTurn(ada, 'W@e2');
  await watchCampaign(ada);
  await expect(ada.locator('.verdict h2')).toHaveText('You win!');
  await expect(ada.locator('.prompt')).toContainText('one last link');
  await action(ada, 'main').click();
  const last = await nextLink(ada);
  await ben.goto(last);
  await watchCampaign(ben);
  await expect(ben.locator('.verdict h2')).toHaveText('Ada wins');
  await action(ben, 'main').click();
  await inPhase(ben, 'editing');
  expect((await stored(ben)).seats).toEqual(['left']);

  await ada.keyboard.press('Escape');
  await action(ada, 'rematch').click();
  await inPhase(ada, 'waiting');
  const { id } = await stored(ada);
  await playTurn(ben, 'P@e1');
  await ada.goto(await nextLink(ben));
  await inPhase(ada, 'editing');
  expect(await stored(ada)).toMatchObject({ id, turns: ['P@e1'] });

  const reader = await newcomer();
  await reader.goto(last);
  await expect(reader.locator('.linked')).toBeVisible();
});

test('a link that is older, or is a third person’s, changes nothing unasked', async ({
  newcomer,
}) => {
  const [ada, ben, twin] = [await newcomer(), await newcomer(), await newcomer()];
  const [first, second] = await begin(ada, ben, 3);
  await ben.goto(first);
  await expect(ben.locator('[data-fit="older"]')).toContainText('by 2 turns');
  await ada.goto(second);
  await inPhase(ada, 'campaign-ready');

  await twin.goto(first);
  await twin.getByLabel('Your name').fill('Carl');
  await action(twin, 'join').click();
  await playTurn(twin, 'P@f1');
  await watchCampaign(twin);
  await playTurn(twin, 'F@f2');
  await ada.goto(await nextLink(twin));
  await expect(ada.locator('[data-fit="changed"]')).toContainText(
    /with Ben.*names Carl.*From round 1 on/,
  );
  await expectUsable(ada);
  await action(ada, 'enter').click();
  await inPhase(ada, 'campaign-ready');
  expect((await stored(ada)).turns).toEqual(['W@e1', 'F@f1', 'F@f2']);
  await ada.goto(await nextLink(twin));
  await action(ada, 'second-game').click();
  await inPhase(ada, 'campaign-ready');
  expect((await stored(ada)).turns).toEqual(['W@e1', 'P@f1', 'F@f2']);

  const thread = `> ${first}\nBen: ${second}\nCarl: ${await nextLink(twin)}`;
  await ada.goto('./');
  await ada.locator('[name="link"]').fill(thread);
  await action(ada, 'open-link').click();
  await expect(action(ada, 'choose-link')).toHaveText([
    /Ada vs Ben.*F@f1 in round 1/,
    /Ada vs Carl.*P@f1 in round 1/,
  ]);
  await expectUsable(ada);
  await action(ada, 'choose-link').first().click();
  await inPhase(ada, 'campaign-ready');
  expect((await stored(ada)).players.right.name).toBe('Ben');
});

test('two tabs make one game of a link, a wrong side can be changed, and Share tells its link apart @both', async ({
  newcomer,
}) => {
  const [ada, phone] = [await newcomer(), await newcomer(PHONE)];
  await openInvitation(ada, 2);
  await action(ada, 'invite').click();
  await playTurn(ada, 'W@e1');
  const [link, tab] = [await nextLink(ada), await phone.context().newPage()];
  for (const page of [phone, tab]) await page.goto(link);
  for (const page of [phone, tab]) await action(page, 'join').waitFor();
  await Promise.all([phone, tab].map((page) => action(page, 'join').dispatchEvent('click')));
  for (const page of [phone, tab]) await inPhase(page, 'editing');
  expect(tab.url()).toBe(phone.url());
  await tab.close();

  await (await option(phone, 'switch-sides')).click();
  await phone.getByRole('dialog').locator('.primary').click();
  await expect.poll(async () => (await stored(phone).catch(() => null))?.seats).toEqual(['left']);
  await phone.goto('./#/games');
  await expect(phone.locator('.stored li')).toHaveCount(1);
  await expect(await share(phone)).toContainText('This link only shows the game');
  await action(phone, 'post-link').click();
  expect(await shownLink(phone.getByRole('dialog').last())).toBe(link);
});

test('the link of a game that has just been deleted offers the seat again', async ({
  newcomer,
}) => {
  const [ada, ben] = [await newcomer(), await newcomer()];
  const [, second] = await begin(ada, ben, 3);
  await deleteLatest(ada);
  await ada.goto(second);
  await expect(ada.getByRole('heading')).toHaveText('A game by post. Who are you?');
});

test('hidden order is not played by post, and the page says why', async ({ page }) => {
  await openInvitation(page, 2);
  await choose(page, 'order', 'hidden');
  await action(page, 'invite').click();
  await expect(page.locator('.entrance')).toContainText('it would give yours away');
  await choose(page, 'order', 'right-first');
  await action(page, 'invite').click();
  expect(await nextLink(page)).toMatch(/#\/g\/[A-Za-z0-9]+$/);
});

test('the first screen reminds of the last link until it has been copied', async ({ page }) => {
  await page.goto('./');
  const { id } = await askAs(page, 'create', { opponent: 'post' });
  await askAs(page, 'command', { id, resign: {} });
  await page.reload();
  await action(page, 'last-link').press('Enter');
  await page.getByRole('button', { name: 'Send' }).first().press('Enter');
  await Promise.all([page.waitForResponse(/ask\/command/), action(page, 'copy').press('Enter')]);
  await Promise.all([page.waitForResponse(/ask\/list/), page.goto('./')]);
  await expect(action(page, 'last-link')).toHaveCount(0);
});
