// The master beside that of another build, such as the last release. Run with `scripts/bench peer
// PROGRAM`.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { median } from './report.js';

const PROGRAMS = { own: process.env.FELDZUG, peer: process.argv[2] };
const run = (who, ...words) =>
  JSON.parse(execFileSync(PROGRAMS[who], [...words, '--json'], { encoding: 'utf8' }));
const after = (turns) => run('own', 'show', 'startpos', ...turns).position;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The first `length` turns of games between experts, after `opening` random ones. */
function beginnings(games, opening, length) {
  const folder = mkdtempSync(join(tmpdir(), 'feldzug-'));
  const file = join(folder, 'games.fzg');
  run(
    'peer',
    'arena',
    'expert',
    'expert',
    '--games',
    2 * games,
    '--opening',
    opening,
    '--records',
    file,
  );
  const records = readFileSync(file, 'utf8').split('[Left').slice(1);
  rmSync(folder, { recursive: true });
  const turns = (record) => record.replace(/^.*\]$/gm, '').match(/\S*@\S*/g);
  return records
    .filter((_, index) => index % 2 === 0)
    .map((record) => turns(record).slice(0, length));
}

/** A program that is spoken to by UGI. It notes how long each turn takes. */
function master(who, times) {
  const child = spawn(PROGRAMS[who], ['ugi']);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function turn(position, seed) {
    const start = performance.now();
    child.stdin.write(
      `uginewgame\nsetoption name Seed value ${seed}\nposition fen ${position}\ngo\n`,
    );
    let line = '';
    while (!line.startsWith('bestmove')) line = (await lines.next()).value;
    times.push(performance.now() - start);
    return line.split(' ')[1];
  }
  return { turn, end: () => child.stdin.end() };
}

/** Plays the games on all cores, and gives the positions of each, and each program's times. */
async function play(games) {
  const [queue, times] = [games.entries(), { own: [], peer: [] }];
  const played = [];
  async function table() {
    const masters = { own: master('own', times.own), peer: master('peer', times.peer) };
    for (const [index, { turns, l, r }] of queue) {
      const positions = [after(turns)];
      for (let side = ''; side !== '-'; side = positions.at(-1).split(' ')[2]) {
        const position = positions.at(-1);
        const turn = await masters[{ l, r }[position.split(' ')[2]]].turn(
          position,
          100 * index + positions.length,
        );
        positions.push(run('own', 'show', position, turn).position);
      }
      played[index] = positions;
    }
    for (const each of Object.values(masters)) each.end();
  }
  await Promise.all(Array.from({ length: availableParallelism() }, table));
  return { played, times };
}

/**
 * The same for games that differ only in gaps, in the order of rows, or by a rotation of the
 * elements.
 */
function shape(positions) {
  const rows = [0, 1, 2, 3].map((row) =>
    positions.map((text) => text.split(' ')[0].split('/')[row].replaceAll('.', '')).join(),
  );
  const rotated = (order) =>
    rows.map((row) => row.replace(/[WFP]/g, (letter) => order['WFP'.indexOf(letter)]));
  return ['WFP', 'FPW', 'PWF'].map((order) => rotated(order).sort().join('/')).sort()[0];
}

const seconds = { own: [], peer: [] };
for (const position of beginnings(11, 2, 12).map(after)) {
  const margins = ['own', 'peer'].map((who) => {
    const start = performance.now();
    const { margin } = run(who, 'solve', position);
    seconds[who].push((performance.now() - start) / 1000);
    return margin;
  });
  if (margins[0] !== margins[1]) throw new Error(`the two disagree on ${position}: ${margins}`);
}
console.log(
  `last two rounds solved, median of 11: ${median(seconds.own).toFixed(2)} s against ${median(seconds.peer).toFixed(2)} s`,
);

const pairs = beginnings(100, 4, 4).flatMap((turns) => [
  { turns, l: 'own', r: 'peer' },
  { turns, l: 'peer', r: 'own' },
]);
const { played, times } = await play(pairs);
const margins = played.map((positions, index) => {
  const [left, right] = positions.at(-1).split(' ')[3].split(':');
  return (left - right) * (pairs[index].l === 'own' ? 1 : -1);
});
const byPair = margins
  .filter((_, index) => index % 2 === 0)
  .map((margin, index) => (margin + margins[2 * index + 1]) / 2);
const error = Math.sqrt(
  mean(byPair.map((margin) => (margin - mean(byPair)) ** 2)) / (byPair.length - 1),
);
console.log(
  `a turn, mean: ${mean(times.own).toFixed(0)} ms against ${mean(times.peer).toFixed(0)} ms`,
);
console.log(
  `mean margin in 200 paired games: ${mean(margins).toFixed(2)}, with a standard error of ${error.toFixed(2)}`,
);

const shapes = (await play(Array(100).fill({ turns: [], l: 'own', r: 'own' }))).played.map(shape);
const commonest = Math.max(...shapes.map((one) => shapes.filter((other) => other === one).length));
console.log(
  `against itself from the empty board: ${new Set(shapes).size} different games in 100, the commonest ${commonest} times`,
);
