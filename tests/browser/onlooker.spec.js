import { expect, expectUsable, test } from './support/fixtures.js';
import { action, cell } from './support/hands.js';
import { hurry, inPhase, openGame, playTurn, stored, unitOn } from './support/play.js';

test('an onlooker follows a game, sees no secret turn, and changes nothing', async ({
  context,
  page,
  server,
}) => {
  await hurry(context);
  await openGame(page, { opponent: 'local', order: 'hidden', rounds: 1 });
  await inPhase(page, 'hand-over');
  await action(page, 'main').click();
  await playTurn(page, 'W@e1');
  await inPhase(page, 'hand-over');

  // Cookies are kept by host, so under its other name the server sees another browser.
  const onlooker = await context.newPage();
  await onlooker.goto(page.url().replace(new URL(server.url).hostname, 'localhost'));
  await inPhase(onlooker, 'waiting');
  await cell(onlooker, 'f2').click();
  await expect(unitOn(onlooker, 'e1')).toHaveCount(0);
  await expect(onlooker.locator('[data-recruit]')).toHaveCount(0);
  for (const name of ['resign', 'take-back']) await expect(action(onlooker, name)).toBeHidden();
  await expectUsable(onlooker);

  await action(page, 'main').click();
  await playTurn(page, 'F@f2');
  await inPhase(onlooker, 'campaign-ready');
  await expect(unitOn(onlooker, 'e1')).toHaveAttribute('data-element', 'W');
  await action(onlooker, 'main').click();
  await inPhase(onlooker, 'over');
  await expect(action(onlooker, 'main')).toHaveText('To the start');
  expect(await stored(page)).toMatchObject({ turns: ['W@e1', 'F@f2'], seen: 0 });
});
