// A school lesson in a room: 28 pupils, five of them on phones, and all that goes wrong there.

import { readFileSync } from 'node:fs';
import { expect, expectUsable } from './support/fixtures.js';
import { shownLink, test } from './support/friends.js';
import { action, setRounds } from './support/hands.js';
import { inPhase, playTurn, stored } from './support/play.js';
import { command, Server } from './support/server.js';

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce', locale: 'de-DE' };
const LAPTOP = { viewport: { width: 1024, height: 768 }, locale: 'de-DE' };
const OTHERS =
  `Finn Greta Hannes Ida Jonas Karla Luis Mia Noah Olivia Paul Quirin Rosa Samuel Tilda Umut
  Valentina Wilhelmine Xaver Yasmin Zoë Maximilian-Alexander Charlotte`.split(/\s+/);

const choose = (page, name) => page.getByRole('dialog').getByRole('button', { name }).click();
const confirm = (page) => page.getByRole('dialog').locator('.primary').click();
const picture = (page, name) => page.screenshot({ path: `target/screenshots/evening/${name}.png` });

async function openRoom(teacher, name, heats) {
  await teacher.goto('./#/room');
  await teacher.locator('[name="room"]').fill(name);
  await expect(teacher.locator('[data-minutes]')).toHaveAttribute('data-minutes', '38');
  await picture(teacher, 'form');
  await teacher.locator('[name="games"]').fill(String(heats));
  await teacher.locator('.settings > summary').click();
  await setRounds(teacher, 2);
  await action(teacher, 'open-room').click();
  const link = await shownLink(teacher);
  const short = teacher.locator('[data-short-address]');
  return {
    link,
    id: link.split('/').at(-1),
    short: await short.getAttribute('data-short-address'),
  };
}

async function giveName(phone, address, name, button = 'join') {
  await phone.goto(address);
  await phone.locator('[name="name"]').fill(name);
  await action(phone, button).click();
}

/** A pupil who is played through requests. */
function pupil(server, id, number) {
  const headers = { Cookie: `feldzug=${String(number).padStart(64, '0')}` };
  const ask = async (kind, game, fields) =>
    (
      await fetch(`${server.url}ui/ask/${kind}?game=${game}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(fields),
      })
    ).json();
  async function playIfDue() {
    const { game } = (await ask('room', id, { boards: false })).own;
    const view = game && (await ask('game', game, {}));
    if (!view?.waitingFor.includes(view.seats[0])) return;
    const { turn } = command('think', view.position, '--level', 'novice', '--seed', String(number));
    await ask('command', game, { turn: { round: view.board.round, turn } });
  }
  return { join: (name) => ask('attend', id, { join: { name } }), playIfDue };
}

/** The names that are in sight, and whether all of them are large enough and on the screen. */
const projected = (projector) =>
  projector.locator('.projector li:not([hidden]) bdi').evaluateAll((names) => ({
    count: names.length,
    areLegible: names.every((name) => {
      const { left, top, right, bottom } = name.getBoundingClientRect();
      const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return isInside && Number.parseFloat(getComputedStyle(name).fontSize) >= 16;
    }),
  }));

async function openProjector(teacher) {
  const [projector] = await Promise.all([
    teacher.waitForEvent('popup'),
    action(teacher, 'projector').click(),
  ]);
  return projector;
}

test('a lesson with 28 pupils and its mishaps', async ({ newcomer }) => {
  test.setTimeout(300_000);
  const server = await new Server().start();
  const open = (options) => newcomer({ baseURL: server.url, ...options });
  try {
    const teacher = await open(LAPTOP);
    const { link, id, short } = await openRoom(teacher, 'Klasse 7b', 4);
    const token = await teacher.evaluate(
      () => Object.values(JSON.parse(localStorage['feldzug.rooms.v1']))[0].token,
    );
    const projector = await openProjector(teacher);
    const toolsOf = (name) => action(teacher, 'player').filter({ hasText: name }).click();
    const phones = {};
    const others = OTHERS.map((_, number) => pupil(server, id, number + 1));
    const letOthersPlay = async () => {
      for (const other of others) await other.playIfDue();
    };

    await test.step('all arrive, by the link or by typing', async () => {
      for (const name of ['Anna', 'Ben', 'Cem 🦊', 'Cem 🐻', 'Doofkopf']) {
        phones[name] = await open(PHONE);
        // Over plain HTTP a browser offers no wake lock.
        await phones[name].addInitScript(() => delete Navigator.prototype.wakeLock);
        await giveName(phones[name], name === 'Anna' ? short.toLowerCase() : link, name);
        await expect(phones[name].locator('[data-own="waiting"]')).toContainText(name);
      }
      for (const [number, other] of others.entries()) await other.join(OTHERS[number]);
      await expect(phones.Anna.locator('[data-notice="awake"]')).toBeVisible();
      await expect.poll(() => projected(projector)).toEqual({ count: 28, areLegible: true });
      for (const page of [teacher, projector])
        expect(page.url() + (await page.content())).not.toContain(token);
      await picture(projector, 'projector-lobby');
      await picture(phones.Anna, 'phone-waiting');
      await expectUsable(phones.Anna);
    });

    await test.step('whoever practises or has closed the tab is fetched', async () => {
      await action(phones.Anna, 'tutorial').click();
      await action(phones.Ben, 'meanwhile').click();
      await inPhase(phones.Ben, 'editing');
      const closed = phones['Cem 🦊'];
      phones['Cem 🦊'] = await closed.context().newPage();
      await closed.close();
      await phones['Cem 🦊'].goto('./');
      await expect(phones['Cem 🦊'].locator('[data-place="room"]')).toContainText('Klasse 7b');
      await teacher.goto('./');
      await teacher.locator('[data-place="room"]').click();
      await action(teacher, 'start-round').click();
      for (const phone of Object.values(phones))
        await expect(phone.locator('.clocks')).toBeVisible();
      await letOthersPlay();
      await letOthersPlay();
      await expect.poll(() => projected(projector)).toEqual({ count: 56, areLegible: true });
      await expect(teacher.locator('[data-away]')).toHaveCount(23);
      await picture(projector, 'projector-playing');
      await picture(teacher, 'teacher-playing');
      for (const page of [teacher, projector]) await expectUsable(page);
    });

    await test.step('an announcement stops the clocks, also through a restart', async () => {
      await action(teacher, 'clocks').click();
      await expect(phones.Anna.locator('.clocks small')).toContainText('angehalten');
      await picture(phones.Anna, 'phone-stopped');
      await server.kill();
      await server.start(server.port);
      await expect(teacher.locator('.room-head')).toContainText('Die Uhren stehen');
      await action(teacher, 'clocks').click();
      await expect(phones.Anna.locator('.clocks small')).not.toContainText(/angehalten|Verbindung/);
    });

    await test.step('Ben has a new phone, and is first turned down', async () => {
      const game = phones.Ben.url();
      await phones.Ben.close();
      phones.Ben = await open(PHONE);
      await giveName(phones.Ben, link, 'ben');
      await expect(phones.Ben.getByRole('dialog')).toContainText('Bist du Ben');
      await picture(phones.Ben, 'phone-namesake');
      await choose(phones.Ben, 'Ja, das bin ich');
      await action(teacher, 'save-standings').scrollIntoViewIfNeeded();
      await expect(action(teacher, 'deny')).toBeInViewport();
      await picture(teacher, 'teacher-request');
      await action(teacher, 'deny').click();
      await expect(phones.Ben.locator('[data-claim="refused"]')).toBeVisible();
      await action(teacher, 'admission').click();
      await expect(action(teacher, 'admission')).toHaveText('Tür öffnen');
      await giveName(phones.Ben, short, 'Ben', 'claim');
      await expect(phones.Ben.locator('[data-claim="2"]')).toBeVisible();
      await picture(phones.Ben, 'phone-door');
      await action(teacher, 'grant').click();
      await expect(phones.Ben).toHaveURL(game);
    });

    await test.step('a rude name is removed, and comes back with consent', async () => {
      const onlooker = await open(PHONE);
      await onlooker.goto(phones.Doofkopf.url());
      await expect(onlooker.locator('main')).toContainText('Doofkopf');
      await toolsOf('Doofkopf');
      await picture(teacher, 'teacher-player');
      await action(teacher, 'remove').click();
      await confirm(teacher);
      for (const page of [onlooker, projector])
        await expect.poll(() => page.content()).not.toContain('Doofkopf');
      await onlooker.close();
      await giveName(phones.Doofkopf, link, 'Dora');
      await expect(phones.Doofkopf.locator('[data-claim="3"]')).toBeVisible();
      await action(teacher, 'grant').click();
      await expect(phones.Doofkopf.locator('[data-own]')).toContainText('Du bist Dora.');
    });

    await test.step('the games end by their score, and a pupil is paused', async () => {
      await action(teacher, 'end-all').click();
      await confirm(teacher);
      await expect(phones.Anna.locator('.ending')).toContainText('Raumleitung');
      await picture(phones.Anna, 'phone-decided');
      await toolsOf('Finn');
      await action(teacher, 'pause').click();
      await action(teacher, 'length').click();
      await teacher.locator('[name="games"]').fill('2');
      await teacher.locator('.choice:has([value="quick"])').click();
      await picture(teacher, 'teacher-length');
      await action(teacher, 'set-length').click();
      await expect(action(teacher, 'start-round')).toHaveText('Durchgang 2 von 2 starten');
      await picture(teacher, 'teacher-between');
    });

    await test.step('a game of the first heat is corrected during the second', async () => {
      const [game] = await phones.Anna.evaluate(() =>
        Object.values(JSON.parse(sessionStorage['feldzug.places.v1']).rooms),
      );
      await action(teacher, 'start-round').click();
      await expect(teacher.locator('.room-games')).toContainText('Freilos');
      await expect(teacher.locator('.room-games')).not.toContainText('Finn');
      await teacher.locator('.earlier-heats summary').click();
      await teacher.locator(`.earlier-heats li:has([href$="${game}"]) button`).click();
      await choose(teacher, /Anna/);
      await expect(phones.Anna.locator('.game:not([data-phase="over"])')).toBeVisible();
      await phones.Anna.goto(`./#/game/${game}`);
      await expect(phones.Anna.locator('.verdict')).toHaveAttribute('data-mood', 'won');
    });

    await test.step('the bell rings, and the files are saved', async () => {
      await action(teacher, 'end-all').click();
      await confirm(teacher);
      await expect(projector.locator('.podium [data-rank="1"]')).toBeVisible();
      expect((await projected(projector)).areLegible).toBe(true);
      await picture(projector, 'projector-over');
      const [file] = await Promise.all([
        teacher.waitForEvent('download'),
        action(teacher, 'save-standings').click(),
      ]);
      expect(readFileSync(await file.path(), 'utf8')).toMatch(
        /^\ufeffPlatz;Name;.*Durchgang 2: Punkte.*;0,5/s,
      );
      await action(teacher, 'delete').click();
      await confirm(teacher);
      for (const page of [phones.Anna, projector])
        await expect(page.locator('.problem')).toContainText('Raum wurde gelöscht');
    });
  } finally {
    await server.remove();
  }
});

test('the last pair sees its result, and an earlier room does not stop the following', async ({
  newcomer,
}) => {
  test.slow();
  const teacher = await newcomer(LAPTOP);
  const phones = [await newcomer(PHONE), await newcomer(PHONE)];
  const begin = async (name) => {
    const { link } = await openRoom(teacher, name, 3);
    for (const [index, phone] of phones.entries()) {
      await giveName(phone, link, ['Ada', 'Ben'][index]);
      await expect(phone.locator('[data-own]')).toBeVisible();
    }
    return link;
  };
  const earlier = await begin('Montag');
  await action(teacher, 'start-round').click();
  await expect(phones[0].locator('.clocks')).toBeVisible();
  const oldGame = phones[0].url();
  await action(teacher, 'end-all').click();
  await confirm(teacher);
  const link = await begin('Dienstag');
  await phones[0].goto(oldGame);
  await inPhase(phones[0], 'over');
  await phones[0].goto(earlier);
  await action(teacher, 'start-round').click();
  for (const phone of phones)
    await expect(phone.locator('.game:not([data-phase="over"]) .clocks')).toBeVisible();
  await giveName(await newcomer(PHONE), link, 'Cy');

  const [left, right] =
    (await stored(phones[0])).seats[0] === 'left' ? phones : phones.toReversed();
  const game = left.url();
  await playTurn(left, 'W@e1');
  await playTurn(right, 'F@f1');
  await playTurn(right, 'F@f2');
  await playTurn(left, 'W@e2');
  await action(teacher, 'start-round').click();
  await Promise.all(phones.map((phone) => expect(phone.locator('.verdict')).toBeVisible()));
  await expect
    .poll(() => phones.some((phone) => /#\/game\//.test(phone.url()) && phone.url() !== game))
    .toBe(true);
});

test('a projector turns its pages for 64 players who share the first place', async ({
  newcomer,
}) => {
  const server = await new Server().start();
  try {
    const teacher = await newcomer({ ...LAPTOP, baseURL: server.url });
    const { id } = await openRoom(teacher, 'Turnier', 1);
    for (let number = 1; number <= 64; number++)
      await pupil(server, id, number).join(`Kind ${number}`);
    await action(teacher, 'start-round').click();
    await action(teacher, 'end-all').click();
    await confirm(teacher);
    await teacher.goto(`./#/room/${id}/screen`);
    const names = teacher.locator('.podium li:not([hidden])');
    await expect(names.first()).toBeVisible();
    await picture(teacher, 'projector-shared');
    expect((await projected(teacher)).areLegible).toBe(true);
    await teacher.setViewportSize({ width: 800, height: 500 });
    const podium = teacher.locator('.podium [data-page]');
    await expect(podium).toHaveAttribute('data-page', /\d \/ \d/);
    const pages = Number((await podium.getAttribute('data-page')).split('/')[1]);
    const seen = new Set();
    for (let page = 0; page < pages; page++) {
      await teacher.clock.setFixedTime(8000 * page);
      await expect(podium).toHaveAttribute('data-page', `${page + 1} / ${pages}`);
      expect((await projected(teacher)).areLegible).toBe(true);
      for (const name of await names.allTextContents()) seen.add(name);
    }
    expect(seen.size).toBe(64);
  } finally {
    await server.remove();
  }
});

test('the host picks another address, and the projector follows', async ({ newcomer }) => {
  const teacher = await newcomer(LAPTOP);
  const choices = ['http://192.0.2.7:8347/', 'http://198.51.100.7:8347/'];
  const json = { reachable: true, url: choices[0], choices };
  await teacher.context().route('**/ui/host', (route) => route.fulfill({ json }));
  const { short } = await openRoom(teacher, 'Verein', 3);
  expect(short).toMatch(/^http:\/\/192\.0\.2\.7:8347\/r\/\w{8}$/);
  const projector = await openProjector(teacher);
  await teacher.locator('.room-address select').selectOption(choices[1]);
  await expect(projector.locator('[data-short-address]')).toHaveText(
    /^198\.51\.100\.7:8347\/r\/\w{8}$/,
  );
  await expect.poll(() => shownLink(teacher)).toContain(choices[1]);
  await picture(projector, 'projector-address');
});
