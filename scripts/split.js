// Splits the compiled core into first.wasm, with the functions that a first turn calls, and
// rest.wasm. Run it through scripts/site.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { BINDINGS, loadCore } from './core.js';

/** Those that Rust uses. Safari has the last of them since 16.4. */
const FEATURES =
  'sign-ext mutable-globals multivalue nontrapping-float-to-int bulk-memory reference-types simd';

/** @type {(tool: string, ...options: string[]) => string} */
const run = (tool, ...options) =>
  execFileSync(tool, [...FEATURES.split(' ').map((name) => `--enable-${name}`), ...options], {
    cwd: BINDINGS,
    encoding: 'utf8',
  });

/**
 * What the page asks on the way from the first screen to a turn.
 * @param {Awaited<ReturnType<typeof loadCore>>['ask']} ask
 */
function playFirstTurns(ask) {
  const usual = {
    opponent: 'classic',
    side: 'left',
    order: 'alternating',
    rows: 4,
    rounds: 8,
    bonus: 'each',
    actions: '2:2',
    headStart: 0,
  };
  for (const today of ['2027-01-04', '2028-02-29'])
    ask([], 'progress', { marks: {}, today, puzzle: { daily: today } });
  for (const settings of [
    usual,
    { ...usual, opponent: 'master', order: 'hidden' },
    { original: true },
  ]) {
    /** @type {unknown[]} */
    const entries = [];
    ask(entries, 'list', { imported: false, skip: 0 });
    ask(entries, 'results');
    const { id } = ask(entries, 'create', settings);
    const position = ask(entries, 'game', { id }).board.text;
    for (const steps of [[], ['W@e1'], ['F@c2', 'c2=P'], ['P@e3', 'e3-d4']])
      ask([], 'draft', { position, steps });
    const [step] = ask([], 'draft', { position, steps: [] }).legal;
    for (const each of [step, { ...step, text: undefined }])
      ask([], 'draft', { position, steps: [each] });
    ask(entries, 'list', { imported: false, skip: 0 });
  }
}

// Functions of one module are alike, and pack better side by side. Binaryen's own optimising makes
// the packed code larger.
const names = run(
  'wasm-opt',
  'core_bg.wasm',
  '-g',
  '--reorder-functions-by-name',
  '--print-function-map',
  '--strip-producers',
  '-o',
  'whole.wasm',
);
// Which of the allocator's functions are called depends on all that has gone before.
writeFileSync(
  new URL('allocator', BINDINGS),
  names.match(/(?<=^\d+:).*(dlmalloc|RawVecInner|__rust_).*/gm)?.join('\n') ?? '',
);
run('wasm-split', 'whole.wasm', '--instrument', '-o', 'watched.wasm');
const { ask, exports } = await loadCore('watched.wasm', undefined, String(2n ** 64n - 1n));
playFirstTurns(ask);
const room = exports.memory.grow(4) * 2 ** 16;
const length = exports.__write_profile(room, 4 * 2 ** 16);
writeFileSync(new URL('profile', BINDINGS), new Uint8Array(exports.memory.buffer, room, length));
run(
  'wasm-split',
  'whole.wasm',
  '--profile=profile',
  '--keep-funcs=@allocator',
  '--no-placeholders',
  '-o1',
  'first.wasm',
  '-o2',
  'rest.wasm',
);
