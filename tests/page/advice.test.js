// Every sentence of the coach is read as a player would, and its figures are played out on the
// board that goes with it.
import assert from 'node:assert/strict';
import { after as afterAll, test } from 'node:test';
import { chooseLanguage, loadAllTexts, t } from '../../crates/page/web/js/base/i18n.js';
import {
  afterPress,
  firstStage,
  isFollowed,
} from '../../crates/page/web/js/parts/coach/hint-course.js';
import { hintView } from '../../crates/page/web/js/parts/coach/hint-view.js';
import { comparedLines, playedLine } from '../../crates/page/web/js/parts/verdicts/lines.js';
import { command, Server } from '../browser/support/server.js';
import { after, draws, fight, keyOf, net, other } from './oracle.js';

await loadAllTexts();
const server = await new Server().start();
afterAll(() => server.remove());
const { ask } = server;

const ELEMENTS = { W: /Wa(ter|sser)/, F: /Fire|Feuer/, P: /Plant|Pflanze/ };
/** The kinds of claim that have been checked, so that none is missed. */
const seen = new Set();

function inBothLanguages(check) {
  for (const language of ['en', 'de']) {
    Object.defineProperty(globalThis, 'navigator', {
      value: { languages: [language] },
      configurable: true,
    });
    chooseLanguage();
    check();
  }
}

const figure = (text, pattern) => Number(text.match(pattern)?.[1] ?? 0);
const ROW = /(?:row|Reihe) (\d)/i;
/** The one number that is not a row's. */
const countIn = (text) => figure(text.replace(ROW, ''), /(\d+)/);

function through(units, side, row) {
  const outcome = fight(units, side, row);
  return outcome.through - outcome.enemyThrough;
}

function checkBrevity(text) {
  assert.ok(text.split(' ').length <= 25, text);
  assert.doesNotMatch(text, /\b[a-j][1-6]\b|[{}]/);
}

function checkProblem(text, { board, side, now, advised, answered }) {
  const row = figure(text, ROW);
  if (!row) return;
  const was = through(now, side, row);
  const then = Math.min(through(advised, side, row), through(answered, side, row));
  const { own, enemies } = fight(now, side, row);
  const claims = {
    stop: [/Stop (them|it)|Halte/, () => was === -countIn(text) && then >= 0],
    slow: [/fewer|weniger/, () => was === -countIn(text) && then > was],
    open: [/is open|ist frei/, () => own.length + enemies.length === 0 && then > 0],
    break: [/Break|Brich/, () => was === 0 && then > 0],
    more: [/more through|mehr durch/, () => was === countIn(text) && then > was],
  };
  const [kind, [, holds] = []] =
    Object.entries(claims).find(([, [words]]) => words.test(text)) ?? [];
  // The engine's tests play out the ideas that rest on the enemy's threat.
  assert.ok(kind ? holds() : board.lastWord === other(side), text);
  for (const [element, word] of Object.entries(ELEMENTS)) {
    if (kind && word.test(text))
      assert.deepEqual(new Set(enemies.slice(was)), new Set(element), text);
  }
  seen.add(kind ? 'problem' : 'threat');
}

function checkAnswer(text, { board, side, advised, answered, isClassic }) {
  const outcome = net(board, answered, side);
  if (isClassic) {
    const all = draws(board, advised, other(side));
    assert.ok(all.map(keyOf).includes(keyOf(answered)), text);
    assert.equal(Math.min(...all.map((each) => net(board, each, side))), outcome, text);
  }
  assert.equal(/dangerous|gefährlichste/.test(text), isClassic, text);
  if (/the game|Partie/.test(text)) return;
  assert.equal((/lose|hinten/.test(text) ? -1 : 1) * countIn(text) + 0, outcome, text);
  assert.equal(/at least|at most|mindestens|höchstens/.test(text), isClassic, text);
  seen.add(isClassic ? 'floor' : 'reply');
}

function checkHint(hint, board, draft, isClassic) {
  const side = board.toPlay;
  const advised = after(board.units, hint.steps);
  const answered = after(advised, hint.answer?.steps ?? []);
  const facts = { board, side, now: draft.units, advised, answered, isClassic };
  const lead = board.points[side] - board.points[other(side)];
  const wins =
    board.round === board.rounds &&
    Boolean(board.lastWord) &&
    lead + net(board, answered, side) > 0;
  inBothLanguages(() => {
    let course = { hint, made: draft.steps };
    let state = { side, draft, units: draft.units };
    for (
      course.stage = firstStage(course);
      course.stage !== 'closed';
      course.stage = afterPress(course, draft, true)
    ) {
      const { text, picture } = hintView(course, hint, state);
      const mustStartOver = !isFollowed(hint, course.made);
      checkBrevity(
        mustStartOver || course.stage === 'answer' ? text : `${t('coach.changed')} ${text}`,
      );
      if (course.stage === 'problem') checkProblem(text, facts);
      if (course.stage === 'answer') checkAnswer(text, facts);
      if (picture) {
        assert.equal(keyOf(picture.units), keyOf(course.stage === 'answer' ? answered : advised));
        const { points } = picture.forecast.campaign;
        assert.equal(points[side] - points[other(side)], net(board, picture.units, side));
        assert.equal(/the game|Partie/.test(text), wins, text);
      }
      if (mustStartOver) {
        course = { ...course, made: [] };
        state = { ...state, units: board.units };
      }
    }
  });
}

/** Plays a game with hints at each step, and every third turn against them. */
async function play(settings) {
  let game = await ask('create', settings);
  const { id } = game;
  for (; !game.result; game = await ask('game', { id })) {
    if (!game.waitingFor.includes(game.seats[0])) continue;
    const { board } = game;
    let draft = await ask('draft', { position: board.text, steps: [] });
    for (;;) {
      const hint = await ask('hint', { id, steps: draft.steps });
      checkHint(hint, board, draft, settings.opponent === 'classic');
      const follows = board.round % 3 > 0 && isFollowed(hint, draft.steps);
      const step = follows ? hint.steps[draft.steps.length] : !draft.turn && draft.legal.at(-1);
      if (!step) break;
      draft = await ask('draft', { position: board.text, steps: [...draft.steps, step] });
    }
    await ask('command', { id, turn: { round: board.round, turn: draft.turn } });
  }
  return game;
}

/** The board at a scene's end. */
async function unitsAfter({ before }, { turns }) {
  const { history } = await ask('replay', { position: before.text, turns });
  return after(
    before.units,
    history.flatMap((round) => round.turns.flatMap(({ steps }) => steps)),
  );
}

function checkCost([cost, gain], { turn, played, better, isNextRound }) {
  const row = figure(cost, ROW);
  if (!row) return assert.match(cost, /estimate|geschätzt/);
  assert.equal(/next round|nächste Runde/i.test(cost), isNextRound, cost);
  assert.equal(/could|könnte/.test(cost), isNextRound || turn.before.lastWord !== turn.side, cost);
  assert.match(gain, /would|ließe|brächte|stünde/);
  if (/breach|Durchbruch/.test(cost)) return;
  const signed = (text) => (/\blet|lässt|lassen|ließe/.test(text) ? -1 : 1) * countIn(text) + 0;
  assert.equal(signed(cost), through(played, turn.side, row), cost);
  assert.equal(signed(gain), through(better, turn.side, row), gain);
  seen.add(isNextRound ? 'next round' : 'cost');
}

async function checkReview(game, isClassic) {
  let review = { done: false };
  while (!review.done) review = await ask('review', { id: game.id });
  const turns = game.history.flatMap((round) => round.turns.map((turn) => ({ turn, round })));
  for (const [index, { turn, round }] of turns.entries()) {
    const verdict = review.verdicts[index];
    const { side, before: board } = turn;
    assert.equal(
      keyOf(await unitsAfter(turn, playedLine(turn, round).at(-1))),
      keyOf(round.after.units),
    );
    const linesOf = () => comparedLines(verdict, { isOwn: index % 2 === 0, wasPlayed: true });
    assert.equal(linesOf() === null, verdict.grade === 'best');
    if (verdict.grade === 'best') continue;
    const { compared, better } = linesOf();
    for (const [own, answer] of [compared, better]) {
      if (!isClassic || side !== game.seats[0] || answer?.moment !== 'answer') continue;
      const all = draws(board, await unitsAfter(turn, own), other(side));
      const worst = Math.min(...all.map((each) => net(board, each, side)));
      assert.equal(net(board, await unitsAfter(turn, answer), side), worst);
    }
    const facts = {
      turn,
      played: await unitsAfter(turn, compared.at(-1)),
      better: await unitsAfter(turn, better.at(-1)),
      isNextRound: better.at(-1).moment === 'nextRound',
    };
    inBothLanguages(() => {
      const lines = linesOf();
      for (const { text } of [...lines.compared, ...lines.better]) checkBrevity(text);
      const cost = lines.compared.at(-1).text;
      checkCost([cost, lines.better.at(-1).text.slice(cost.length)], facts);
    });
  }
  for (const [side, lessons] of Object.entries(review.lessons)) {
    const isSlip = ({ turn, grade }) => turn.side === side && !['best', 'good'].includes(grade);
    if (review.verdicts.some((verdict) => isSlip(verdict) && verdict.cost))
      assert.ok(lessons.length > 0 && lessons.every((index) => review.verdicts[index].cost));
  }
}

for (const settings of [
  { opponent: 'classic', order: 'left-first', rounds: 5 },
  { opponent: 'classic', side: 'right', rounds: 4, rows: 3 },
  { opponent: 'novice', rounds: 4 },

  { opponent: 'classic', rounds: 5, rows: 3, bonus: 'once', actions: '2:1' },
  {
    opponent: 'classic',
    side: 'right',
    order: 'right-first',
    rounds: 4,
    bonus: 'none',
    actions: '1:0',
  },
  { opponent: 'classic', order: 'hidden', rounds: 3 },
]) {
  test(`hints and the review are true with ${JSON.stringify(settings)}`, async () => {
    await checkReview(await play(settings), settings.opponent === 'classic');
  });
}

test('the review is true of turns whose cost shows only in the next round', async () => {
  let game = await ask('create', { opponent: 'local' });
  while (!game.result) {
    const { turn } = command('think', game.position, '--level', 'classic', '--seed', '2');
    game = await ask('command', { id: game.id, turn: { round: game.board.round, turn } });
  }
  await checkReview(game, false);
});

test('hints in puzzles are true, on the way to the solution and off it', async () => {
  for (const number of [0, 1, 2, 3]) {
    const { board, solution } = await ask('puzzle', { named: { numbered: ['easy', number] } });
    const position = board.text;
    const { legal } = await ask('draft', { position, steps: [] });
    for (const steps of [[], solution.steps.slice(0, 1), solution.steps, legal.slice(-1)]) {
      const hint = await ask('puzzleHint', { position, solution: solution.text, steps });
      checkHint(hint, board, await ask('draft', { position, steps }), false);
    }
  }
});

test('every kind of claim has come up', () => {
  assert.deepEqual([...seen].sort(), ['cost', 'floor', 'next round', 'problem', 'reply', 'threat']);
});
