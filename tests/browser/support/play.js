// Playing a game on the page.

import { expect, test } from '@playwright/test';
import { PATIENCE_MS } from './browser.js';
import { action, cell, mouse } from './hands.js';
import { command } from './server.js';
import { callCore, inStore } from './site.js';

export const unitOn = (page, name) => cell(page, name).locator('.unit');

export const inPhase = (page, phase) => expect(page.locator(`[data-phase="${phase}"]`)).toBeVisible();

const isSite = (page) => page.evaluate(() => document.documentElement.hasAttribute('data-static'));

/** The game on the page, as its backend has stored it. */
export async function stored(page) {
  const id = page.url().match(/#\/game\/([^/?]+)/)[1];
  if (await isSite(page)) return callCore('view', await inStore(page, 'get', id));
  return page.evaluate(async (path) => (await fetch(path)).json(), `/api/games/${id}`);
}

/** Stores a new game, with `turns` already played by people, and gives its id. */
export async function storeGame(page, settings, turns = []) {
  const request = { opponent: 'classic', ...settings };
  const turnIn = ({ board }, turn) => ({ round: board.round, turn });
  if (test.info().project.name === 'server') {
    let game = await (await page.request.post('/ui/games', { data: request })).json();
    for (const turn of turns)
      game = await (await page.request.post(`/api/games/${game.id}/turns`, { data: turnIn(game, turn) })).json();
    return game.id;
  }
  const [now, game] = [Date.now(), await callCore('create', request, '1')];
  const entry = {
    id: now.toString(36).padStart(9, '0'),
    game,
    verdicts: [],
    createdAt: now,
    updatedAt: now,
    playedAt: now,
  };
  for (const turn of turns)
    game.events.push(await callCore('command', entry, { turn: turnIn(await callCore('view', entry), turn) }));
  if (page.url() === 'about:blank') await page.goto('./');
  await inStore(page, 'put', entry);
  return entry.id;
}

/** Opens a new game with settings as `NewGame` has them. */
export async function openGame(page, settings = {}, turns = []) {
  await page.goto(`./#/game/${await storeGame(page, settings, turns)}`);
}

/** Deletes the first game of the list. That can then still be undone. */
export async function deleteLatest(page) {
  await page.goto('./#/games');
  await action(page, 'delete').first().click();
  await page.getByRole('dialog').locator('.primary').click();
}

/** Waits until the backend no longer has the game. */
export async function expectDeleted(page, id) {
  const isGone = async () =>
    (await isSite(page))
      ? !(await inStore(page, 'get', id))
      : (await page.request.get(`/api/games/${id}`)).status() === 404;
  await expect.poll(isGone).toBe(true);
}

/** Makes the steps of a turn in notation, and checks that each shows on the board. */
export async function makeSteps(page, turn, hands = mouse(page)) {
  for (const step of turn.split(',')) {
    const [first, second] = step.split(/[@=-]/);
    if (step.includes('@')) {
      await hands.place(first, second);
      await expect(unitOn(page, second)).toHaveAttribute('data-element', first);
    } else if (step.includes('=')) {
      await hands.convert(first);
      await expect(unitOn(page, first)).toHaveAttribute('data-element', second);
    } else {
      await hands.move(first, second);
      await expect(unitOn(page, first)).toHaveCount(0);
    }
  }
}

export async function playTurn(page, turn, hands = mouse(page)) {
  await inPhase(page, 'editing');
  await makeSteps(page, turn, hands);
  await hands.press(action(page, 'main'));
}

/** Runs in the page, where a playback cannot end between the look at the button and the click. */
function skipPlaybacks() {
  const skip = () =>
    document.querySelector(':is([data-phase="opponent"], [data-phase="campaign"]) [data-action="main"]')?.click();
  new MutationObserver(() => setTimeout(skip)).observe(document.body, {
    subtree: true,
    attributeFilter: ['data-phase'],
  });
  skip();
}

/**
 * Plays until the result shows, choosing turns as the classic opponent does. Returns the turns made.
 * Unless it is to `watch` them, it skips playbacks.
 */
export async function playToEnd(page, hands = mouse(page), { watch = false } = {}) {
  if (!watch) await page.evaluate(skipPlaybacks);
  const screen = page.locator('[data-phase]');
  const stage = () => screen.evaluate(({ dataset }) => `${dataset.phase} ${dataset.round} ${dataset.toPlay}`);
  const made = [];
  for (let now = ''; ; ) {
    const last = now;
    const next = async () => {
      now = await stage();
      return now !== last && /^(editing|campaign-ready|hand-over|over) /.test(now);
    };
    await expect.poll(next, { intervals: [30], timeout: PATIENCE_MS }).toBe(true);
    if (now.startsWith('over')) return made;
    if (now.startsWith('editing')) {
      made.push(command('think', (await stored(page)).position, '--level', 'classic', '--ties', 'first').turn);
      await playTurn(page, made.at(-1), hands);
    } else {
      await hands.press(action(page, 'main'));
    }
  }
}

/** Plays animations at the highest speed. */
export const hurry = (context) =>
  context.addInitScript(() => {
    if (location.protocol === 'about:') return;
    localStorage['feldzug.preferences.v1'] ??= JSON.stringify({ speed: 'fast' });
  });
