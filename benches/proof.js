// How long `feldzug solve` takes for a whole short game, beside another build. Run with
// `scripts/bench proof PROGRAM [ROUNDS [ORDER]]`. PROGRAM may be `none`.
import { execFileSync } from 'node:child_process';

const [other, rounds = '4', order = 'alternating'] = process.argv.slice(2);
const POSITION = `....:..../....:..../....:..../....:.... 1/${rounds} l 0:0 -:- ${order}`;
const HOUR_MS = 3_600_000;

/** @type {(program: string, ...flags: string[]) => string} */
function prove(program, ...flags) {
  const start = performance.now();
  const words = ['solve', POSITION, '--movetime', String(HOUR_MS), '--json', ...flags];
  const output = execFileSync(program, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  const { lower, upper, nodes } = JSON.parse(String(output));
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const value = lower === upper ? String(lower) : `from ${lower} to ${upper}`;
  console.log(`${program}: ${value}, in ${seconds} s and ${nodes} nodes`);
  return value;
}

const value = prove(process.env.FELDZUG, '--progress');
if (other !== 'none' && prove(other) !== value) throw new Error('the two builds disagree');
