import { PHONE } from './support/browser.js';
import { expect, expectUsable } from './support/fixtures.js';
import {
  invite,
  join,
  openExtra,
  resign,
  seatTwo,
  shownLink,
  test,
  watchCampaign,
} from './support/friends.js';
import { action, setRounds } from './support/hands.js';
import { inPhase, playTurn, stored, unitOn } from './support/play.js';
import { askAs } from './support/server.js';

const overflowing = (page) =>
  page
    .locator('.card, .prompt, .scoreboard')
    .evaluateAll((all) =>
      all.filter((el) => el.scrollWidth > el.clientWidth).map((el) => el.className),
    );

test('two friends and a spectator: from the first screen to the rematch', async ({ newcomer }) => {
  const [ada, ben, spectator] = [await newcomer(), await newcomer(PHONE), await newcomer()];
  await ada.goto('./');
  await action(ada, 'friend').click();
  await ada.getByLabel('Your name').fill('Ada');
  await ada.getByText('Settings').click();
  await setRounds(ada, 1);
  await expectUsable(ada);
  await action(ada, 'invite').click();
  const link = await shownLink(ada);
  await expect(ada.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(ada.locator('[data-notice="loopback"] code')).toHaveText(
    'feldzug serve --host 0.0.0.0',
  );
  await expectUsable(ada);
  await playTurn(ada, 'W@e1');
  await expect(ada.locator('.prompt')).toHaveText('Waiting for a friend to join …');

  await join(ben, link);
  expect(ben.url()).toBe(ada.url());
  await expect(ada.locator('.invitation')).toHaveCount(0);
  await expect(ada.locator('.prompt')).toHaveText('Waiting for Ben …');
  await expect(ada.locator('.presence')).toHaveText('Ben is here.');
  await expect(ben).toHaveTitle('● Your turn – Feldzug');
  await expect(ada).toHaveTitle('Feldzug');
  await inPhase(ben, 'editing');
  await expect(ben.locator('.hint-button')).toHaveCount(0);
  await expectUsable(ben);

  await spectator.goto(await shownLink(await openExtra(ada, 'spectators')));
  await expectUsable(ada);
  await ada.keyboard.press('Escape');
  await expect(spectator.locator('.presence')).toHaveText(['Ada is here.', 'Ben is here.']);
  await expect(action(spectator, 'seat-link')).toHaveCount(0);
  await playTurn(ben, 'F@f1');
  for (const page of [ada, ben]) await watchCampaign(page);
  await expect(ada.locator('.verdict h2')).toHaveText('You win!');
  for (const page of [ben, spectator])
    await expect(page.locator('.verdict h2')).toHaveText('Ada wins');
  await expect(ben.locator('.verdict .match')).toHaveText('Match after 1 game: Ada 1 : 0 You');

  await action(ben, 'main').click();
  await inPhase(ben, 'editing');
  for (const page of [ada, spectator])
    await page.getByRole('button', { name: 'To the rematch' }).click();
  await expect(spectator.locator('.friend .match')).toHaveText('Match after 1 game: Ben 0 : 1 Ada');
  expect([ada.url(), spectator.url()]).toEqual([ben.url(), ben.url()]);
  await resign(ada);
  await expect(ben.locator('.verdict .match')).toHaveText('Match after 2 games: You 1 : 1 Ada');

  await ben.goBack();
  await action(ben, 'review').click();
  await expect(ben.locator('.turn-list')).toContainText('Ada');
});

test('a hidden turn reaches neither the friend nor a spectator until both have played', async ({
  newcomer,
}) => {
  const { ada, ben } = await seatTwo(newcomer, { order: 'hidden' });
  const spectator = await newcomer();
  const frames = [[], []];
  for (const [index, page] of [ben, spectator].entries()) {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames[index].push(payload)),
    );
    await page.goto('about:blank');
    await page.goto(ada.url());
  }
  await playTurn(ada, 'P@d3');
  for (const received of frames)
    await expect.poll(() => received.join()).toContain('"waitingFor":["right"]');
  expect(frames.join()).not.toMatch(/[@"]d3"/);
  for (const page of [ben, spectator]) await expect(unitOn(page, 'd3')).toHaveCount(0);
  await playTurn(ben, 'F@f1');
  await expect(unitOn(ben, 'd3')).toHaveAttribute('data-element', 'P');
  await expect.poll(() => frames[1].join()).toMatch(/[@"]d3"/);
});

test('only Join takes the seat, and only once', async ({ newcomer }) => {
  const [ada, ben, late] = [await newcomer(), await newcomer(), await newcomer()];
  const link = await invite(ada, { order: 'hidden', rounds: 5 });
  await late.goto(link);
  await expect(late.getByRole('heading')).toHaveText('Ada invites you to a game');
  await expect(late.locator('.terms')).toContainText('5 rounds · 4 rows · Hidden');
  await expectUsable(late);
  expect((await stored(ada)).open).toBe('right');
  await ada.goto(link);
  await expect(ada.getByRole('heading')).toHaveText('This is your own invitation');

  await ben.goto(`${link.slice(0, -4)}0000`);
  await action(ben, 'join').click();
  await expect(ben.getByText('This invitation is not valid')).toBeVisible();
  await join(ben, link);
  await ben.goto(link);
  await inPhase(ben, 'editing');

  await action(late, 'join').click();
  await expect(late.getByRole('heading')).toHaveText('Somebody has already taken this seat.');
  await action(late, 'enter').click();
  await expect(late.getByText('You are watching')).toBeVisible();
  await late.goto(link.replace(/join\/[^/]+/, 'join/gone'));
  await expect(late.getByRole('heading')).toContainText('expired');
});

test('a private link carries the seat, once it is confirmed, and leaves no trace', async ({
  newcomer,
}) => {
  const { ada, ben } = await seatTwo(newcomer);
  const dialog = await openExtra(ada, 'seat-link');
  await expect(dialog).toContainText('Private');
  const link = await shownLink(dialog);
  await ben.goto(link);
  await action(ben, 'claim').click();
  await expect(ben.getByText('already plays the other side')).toBeVisible();

  const phone = await newcomer(PHONE);
  await phone.goto(link);
  await expect(action(phone, 'claim')).toBeVisible();
  await expectUsable(phone);
  expect((await askAs(phone, 'list', { imported: true, skip: 0 })).games).toEqual([]);
  await action(phone, 'claim').click();
  await playTurn(phone, 'W@e1');
  expect(phone.url()).toBe(ada.url());
  await inPhase(ada, 'waiting');
  await phone.goBack();
  expect(phone.url()).toBe('about:blank');
});

test('names stay text, fit a phone, and are remembered', async ({ newcomer }) => {
  const { ada, ben } = await seatTwo(newcomer, {}, { ...PHONE, locale: 'de-DE' });
  for (const [name, shown] of [
    ['<img src=x>{left}', '\u2068<img src=x>{left}\u2069'],
    ['مرحبا بالعالم', '\u2068مرحبا بالعالم\u2069'],
    ['W'.repeat(40), `${'W'.repeat(17)}…`],
  ]) {
    await (await openExtra(ben, 'rename')).getByRole('textbox').fill(name);
    await ben.keyboard.press('Enter');
    await expect(ada.locator('.presence')).toHaveText(`${shown} ist da.`);
    await expect(ada.locator('[data-side="right"] .who b')).toHaveText(shown);
  }
  await playTurn(ada, 'W@e1');
  await inPhase(ben, 'editing');
  await resign(ada);
  await inPhase(ada, 'over');
  await expectUsable(ada);
  expect(await overflowing(ada)).toEqual([]);
  await action(ada, 'review').click();
  await expect(ada.locator('.turn-list')).toContainText('WWW');
  expect(await overflowing(ada)).toEqual([]);
  await ben.goto('./#/friend');
  await ben.reload();
  await expect(ben.getByLabel('Dein Name')).toHaveValue('W'.repeat(40));
});

test('the first screen lists games with friends, and says whom each waits for', async ({
  newcomer,
}) => {
  const { ada, ben } = await seatTwo(newcomer);
  await invite(ada);
  await ada.locator('.brand').click();
  await expect(action(ada, 'continue')).toContainText(/You vs Ben.*Your turn/);
  await ada.getByRole('link', { name: '+1 more' }).click();
  await expect(ada.locator('.game-link', { hasText: 'You vs Ben' })).toContainText('Your turn');
  await expect(ada.locator('.game-link', { hasText: 'You vs Friend' })).toContainText(
    'Nobody has joined yet',
  );
  await expect(ada).toHaveTitle('Feldzug');
  await expect(ben.locator('.presence')).toContainText('Ada is away');
  await ben.goto('./');
  await expect(ben.locator('.game-link')).toContainText('Ada to play');
});
