// Each lesson can be won, and only with its idea.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { LESSONS } from '../../crates/page/web/js/screens/tutorial/lessons.js';
import { Server } from '../browser/support/server.js';

const server = await new Server().start();
after(() => server.remove());

/** What every winning turn of a lesson must show, in its text or in its campaign. */
const IDEAS = {
  triangle: (turn) => /^W@.2$/.test(turn),
  queues: (turn) => /^F@[de]2$/.test(turn),
  moving: (turn) => turn.includes('d2-'),
  converting: (turn) => turn.includes('e1=P') && turn.includes('c3=F'),
  breaches: (_, { rows }) => rows.map((fight) => fight.through?.side).join() === 'left,right,left',
  lastWord: (turn) => /^[FP]@.2$/.test(turn),
  first: (turn) => /[b-e]2-[b-e][13]/.test(turn),
  right: (turn) => /^g2-/.test(turn),
  mixed: (turn) => turn.includes('e2-'),
};

/** One turn for each formation that steps of the given kinds can reach. */
async function* distinctTurns(position, kinds) {
  const [open, seen] = [[[]], new Set()];
  for (const steps of open) {
    const { turn, units, legal } = await server.ask('draft', { position, steps });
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

for (const { name, position, tools, solution } of LESSONS) {
  test(`the lesson "${name}" can be won, and only with its idea`, async () => {
    let wins = 0;
    for await (const turn of distinctTurns(position, tools)) {
      const { solved, history, cost } = await server.ask('attempt', { position, turn, solution });
      // The coach's answer to a wrong try is true of that try.
      assert.equal(cost === null, solved, turn);
      const { through } = history[0].campaign.rows[(cost?.row ?? 1) - 1];
      const sign = through?.side === history[0].turns[0].side ? 1 : -1;
      assert.ok(solved || cost.played === (through ? sign * through.cells.length : 0), turn);
      assert.ok(!solved || IDEAS[name](turn, history[0].campaign), turn);
      wins += solved;
    }
    assert.ok(wins > 1);
  });
}
