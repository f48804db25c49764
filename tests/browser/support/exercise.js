// Answering a lesson or a puzzle.

import { expect } from '@playwright/test';
import { action, mouse } from './hands.js';
import { inPhase, playTurn } from './play.js';

/** Makes a turn, watches it play out, and expects the phase `solved` or `failed`. */
export async function answer(page, turn, outcome, hands = mouse(page)) {
  await playTurn(page, turn, hands);
  await inPhase(page, outcome);
}

export const goOn = (page, hands = mouse(page)) => hands.press(action(page, 'main'));

export async function post(request, path, data) {
  const response = await request.post(path, { data });
  expect(response.status()).toBe(200);
  return response.json();
}

/** One turn for each formation that steps of the given kinds can reach. */
export async function* distinctTurns(request, position, kinds) {
  const [open, seen] = [[[]], new Set()];
  for (const steps of open) {
    const { turn, units, legal } = await post(request, '/ui/draft', { position, steps });
    if (turn) yield turn;
    for (const step of legal.filter(({ kind }) => kinds.includes(kind))) {
      const next = { ...units, [step.to ?? step.cell]: step.element ?? units[step.from] };
      delete next[step.from];
      const formation = Object.entries(next).sort().join();
      if (!seen.has(formation)) open.push([...steps, step.text]);
      seen.add(formation);
    }
  }
}
