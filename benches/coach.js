// How long the page waits for a hint and for a review, beside another build. Run with
// `scripts/bench coach PROGRAM`.
import { command, Server } from '../tests/browser/support/server.js';

const OPPONENTS = ['classic', 'adept'];
const SEEDS = [1, 2, 3];

async function timed(request) {
  const start = performance.now();
  await request();
  return performance.now() - start;
}

async function review(server, id) {
  while (!(await server.ask('review', { id })).done);
}

/** The player plays as the novice does, and asks for a hint before each turn. */
async function play({ server, hintsMs, reviewsMs }, opponent, seed) {
  let game = await server.ask('create', { opponent, side: seed % 2 ? 'left' : 'right' });
  const { id } = game;
  for (; !game.result; game = await server.ask('game', { id })) {
    if (!game.waitingFor.includes(game.seats[0])) continue;
    hintsMs.push(await timed(() => server.ask('hint', { id, steps: [] })));
    const { turn } = command('think', game.position, '--level', 'novice', '--seed', String(seed));
    await server.ask('command', { id, turn: { round: game.board.round, turn } });
  }
  reviewsMs.push(await timed(() => review(server, id)));
}

const builds = [];
for (const program of [process.env.FELDZUG, process.argv[2]]) {
  builds.push({
    program,
    server: await new Server([], program).start(),
    hintsMs: [],
    reviewsMs: [],
  });
}
for (const opponent of OPPONENTS) {
  for (const seed of SEEDS) {
    for (const build of builds) await play(build, opponent, seed);
  }
}
for (const { program, server, hintsMs, reviewsMs } of builds) {
  const mean = hintsMs.reduce((sum, ms) => sum + ms) / hintsMs.length;
  const longest = Math.max(...reviewsMs) / 1000;
  console.log(
    `${program}: a hint ${mean.toFixed(0)} ms, the longest review ${longest.toFixed(1)} s`,
  );
  await server.remove();
}
