// A challenge, from setting it to its table.
import { readFileSync } from 'node:fs';
import { backUp } from './support/backup.js';
import { expect, expectUsable } from './support/fixtures.js';
import { test } from './support/friends.js';
import { action, threadField } from './support/hands.js';
import { hurry, inPhase, openGame, playToEnd, playTurn, stored } from './support/play.js';
import { choose, share } from './support/share.js';

test.beforeEach(({ context }) => hurry(context));

const addressIn = (text) => `./${text.match(/#\/g\/\w+/)[0]}`;
const agree = (page) => page.getByRole('dialog').locator('.primary').click();
const rows = (page) => page.locator('.standings tbody tr');

async function setChallenge(page) {
  await openGame(page, { rounds: 2, order: 'left-first' });
  await action(page, 'menu').click();
  await share(page);
  await choose(page, 'subject', 'challenge');
  await expect(page.locator('textarea')).toHaveValue(
    /^Feldzug, Challenge \d+ \(Left against Classic · 2 rounds/,
  );
  return addressIn(await page.locator('textarea').inputValue());
}

async function postEntry(page, name) {
  await action(page, 'post-entry').first().click();
  await page.locator('[name="name"]').fill(name);
  await action(page, 'make-entry').click();
  const line = await page.getByRole('dialog').locator('textarea').inputValue();
  await page.keyboard.press('Escape');
  return line;
}

test('a challenge is set, tried, posted and tabled, and the engine helps only after a warning @both', async ({
  page,
  newcomer,
}) => {
  const [address, bea] = [await setChallenge(page), await newcomer()];
  await page.goto(address);
  await expect(action(page, 'try')).toBeVisible();
  await expectUsable(page);
  await expect(page.locator('.par')).toHaveCount(0);
  await action(page, 'try').click();
  await playToEnd(page);
  const { turns, board } = await stored(page);
  await expect(page.locator('[data-par]')).toContainText(/par/i);
  await expect(action(page, 'practise')).toHaveCount(0);
  await action(page, 'post-entry').click();
  await action(page, 'make-entry').click();
  await expect(page.getByRole('dialog')).toContainText('needs a name');
  await page.keyboard.press('Escape');
  await action(page, 'review').click();
  await expect(page.getByRole('main')).toContainText('carry a mark');
  await action(page, 'ask-engine').click();
  await expect(page.locator('.review[data-done]')).toBeVisible();
  await page.goBack();
  const ada = await postEntry(page, '<b>Ada</b>');
  expect(ada).toContain(`: ${board.points.left - board.points.right} in`.replace('-', '−'));
  expect(ada).not.toContain('help');

  await bea.goto(new URL(addressIn(ada), page.url()).href);
  await expect(bea.locator('.linked-entry')).toContainText('<b>Ada</b>');
  await expect(bea.locator('.board')).toHaveCount(0);
  await action(bea, 'try').click();
  await inPhase(bea, 'editing');
  await action(bea, 'hint').click();
  await expect(bea.getByRole('dialog')).toContainText('carry a mark');
  expect((await stored(bea)).hints).toBe(0);
  await agree(bea);
  await expect(bea.locator('.advice')).toHaveAttribute('data-stage');
  await playToEnd(bea);
  expect((await stored(bea)).turns).toEqual(turns);
  const line = await postEntry(bea, 'Bea');

  await action(page, 'to-challenge').first().click();
  // A link that is only cut would be taken for a forum's short form of the one before it.
  const damaged = line.slice(0, -4) + (line.at(-4) === 'x' ? 'y' : 'x');
  await (await threadField(page)).fill(`> ${ada}\nI did this: ${line}\n${damaged}`);
  await action(page, 'add-entries').click();
  await expect(page.getByRole('main')).toContainText(/link in line \d is cut/);
  await page.reload();
  await expect(rows(page)).toHaveText([
    /^1<b>Ada<\/b>/,
    /^1Beawith the engine’s help, the same turns as .*Ada/,
  ]);
  await expectUsable(page);
  await action(page, 'share-table').click();
  await expect(page.getByRole('dialog').locator('textarea')).toHaveValue(
    /\(1\) \S+ ＜b＞Ada＜\/b＞ {2}\n\(1\) \S+ Bea – with/,
  );
  const [picture] = await Promise.all([
    page.waitForEvent('download'),
    action(page, 'download').click(),
  ]);
  expect(readFileSync(await picture.path(), 'latin1').slice(1, 4)).toBe('PNG');
  await page.keyboard.press('Escape');

  await page.locator('.attempts select').selectOption('2');
  await action(page, 'take-up').click();
  await expect(page.locator('[data-phase="editing"][data-round="2"]')).toBeVisible();
  expect((await stored(page)).lots.helped).toBe(true);
  await page.goto('./#/games');
  expect(await backUp(page)).toContain('{"entry":');
});

test('the week’s challenge goes by the date, earlier ones stay open, and beating par is celebrated', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date('2027-01-10T22:00'));
  await page.goto('./');
  await action(page, 'challenge').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Challenge of the week of Jan 4, 2027',
  );
  await expect(action(page, 'later')).toHaveCount(0);
  await action(page, 'earlier').click();
  await expect(page).toHaveURL(/2026-12-28$/);

  const address = await setChallenge(page);
  await page.evaluate((code) => {
    localStorage['feldzug.challenges.v1'] = JSON.stringify({
      [`par.${code}`]: { margin: -9, game: code },
    });
  }, address.split('/').at(-1));
  await page.goto(address);
  await action(page, 'try').click();
  await playTurn(page, 'W@e1');
  await playToEnd(page);
  await expect(page.locator('[data-par="beaten"]')).toContainText('You have beaten');
  await action(page, 'par-game').click();
  await expect(page.getByRole('dialog')).toContainText('carry a mark');
});

test('the workshop sets a challenge for its variant', async ({ page }) => {
  await page.goto('./#/workshop');
  await page.locator('[name="pass"]').check();
  await page.locator('[name="pass"][data-changed]').waitFor();
  await action(page, 'set-challenge').click();
  await action(page, 'share-more').click();
  await action(page, 'open-challenge').click();
  await expect(page.locator('.terms')).toContainText('Left against Variant · 8 rounds');
});

const FIXTURE = JSON.parse(
  readFileSync(new URL('../storage-fixtures/version-1-progress.json', import.meta.url), 'utf8'),
);
const ENTRIES = Object.keys(JSON.parse(FIXTURE['feldzug.challenges.v1']))
  .filter((key) => key.startsWith('entry.'))
  .map((key) => key.replace('entry.', '#/g/'));

test('a thread with shortened links gives a table, whose rows can be removed and brought back', async ({
  page,
}) => {
  await page.goto(`./${ENTRIES[0]}`);
  await (await threadField(page)).evaluate((field, entries) => {
    const shown = 'https://example.org/#/g/200q...';
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', entries.map(() => `Look: ${shown}`).join('\n'));
    const post = (entry) => `<p>Look: <a href="https://example.org/${entry}">${shown}</a></p>`;
    clipboardData.setData('text/html', entries.map(post).join(''));
    field.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, ENTRIES);
  await action(page, 'add-entries').press('Enter');
  await expect(rows(page)).toHaveText([/Zoë/, /Ada.*Zoë/, /Mia/, /Ben.*Mia/]);
  await expect(page.locator('[role="status"] .warning')).toHaveCount(0);

  await page.getByRole('button', { name: 'Remove Zoë' }).press('Enter');
  await expect(rows(page).locator('th')).toHaveText(['Ada', 'Mia', /Ben.*Mia/]);
  await expectUsable(page);
  await action(page, 'bring-back').press('Enter');
  await expect(rows(page)).toHaveCount(4);
});

test('the analysis of an entry is help, and asks first', async ({ page }) => {
  await page.goto(`./${ENTRIES[0]}/turns`);
  await action(page, 'analyse').press('Enter');
  await agree(page);
  await expect(page).toHaveURL(/#\/analysis\//);
  await page.goto(`./${ENTRIES[0]}`);
  await action(page, 'try').press('Enter');
  await inPhase(page, 'editing');
  expect((await stored(page)).lots.helped).toBe(true);
});

test('a game always gives the same challenge, and an attempt gives its own', async ({ page }) => {
  const shared = async () => {
    await page.reload();
    await action(page, 'menu').click();
    await share(page);
    await choose(page, 'subject', 'challenge');
    await expect(page.locator('textarea')).toHaveValue(/^Feldzug, Challenge/);
    return addressIn(await page.locator('textarea').inputValue());
  };
  const address = await setChallenge(page);
  expect(await shared()).toBe(address);
  await page.goto(address);
  await action(page, 'try').press('Enter');
  await inPhase(page, 'editing');
  expect(await shared()).toBe(address);
});
