// Every sentence of a hint or a review is read as a player would, and its figures are played out on
// the board.
import assert from 'node:assert/strict';
import { after as afterAll, test } from 'node:test';
import { chooseLanguage, loadAllTexts } from '../../crates/page/web/js/base/i18n.js';
import { stepsText } from '../../crates/page/web/js/base/words.js';
import { hintWording } from '../../crates/page/web/js/parts/hints/wording.js';
import { scenesOf, stakesText } from '../../crates/page/web/js/parts/verdicts/wording.js';
import { Server } from '../browser/support/server.js';
import { after, draws, fight, keyOf, net, other } from './oracle.js';

await loadAllTexts();
const server = await new Server().start();
afterAll(() => server.remove());
const { ask } = server;

const ELEMENTS = { W: /Wa(ter|sser)/, F: /Fire|Feuer/, P: /Plant|Pflanze/ };
const NAMES = { left: 'Ada', right: 'Tom' };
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

const sentencesOf = (text) => text.split(/(?<=\.) /).filter(Boolean);
const figure = (text, pattern) => Number(text.match(pattern)?.[1] ?? 0);

/**
 * A sentence about the round. `units` stand as the turn leaves them, and `reply` is drawn or named
 * with it.
 */
function checkStake(sentence, { board, side, units, reply, isClassic }) {
  const sign = /lose|lost|verl/.test(sentence) ? -1 : 1;
  const said = sign * figure(sentence, /(\d+) (?:point|Punkt)/) + 0;
  assert.equal(said === 0, /draw|unentschieden/.test(sentence), sentence);
  assert.equal(net(board, after(units, reply), side), said, sentence);
  const hasReply = board.lastWord === other(side);
  if (/at least|at most|mindestens|höchstens/.test(sentence)) {
    const all = draws(board, units, other(side));
    assert.ok(
      isClassic && hasReply && all.map(keyOf).includes(keyOf(after(units, reply))),
      sentence,
    );
    assert.equal(Math.min(...all.map((each) => net(board, each, side))), said, sentence);
    assert.equal(said < 0, /at most|höchstens/.test(sentence), sentence);
    seen.add('floor');
  } else if (hasReply) {
    assert.ok(reply.length > 0 && sentence.includes(stepsText(reply)), sentence);
    seen.add('reply');
  } else {
    assert.equal(/stands now|jetzt steht/.test(sentence), board.lastWord === null, sentence);
    seen.add(board.lastWord ? 'final' : 'standing');
  }
}

function checkRow(sentence, row, units, side) {
  const { own, enemies, through, enemyThrough } = fight(units, side, row);
  assert.equal(figure(sentence, /(?:row|Reihe) (\d)/), row, sentence);
  assert.equal(figure(sentence, /(\d) (?:enemy|gegnerische)/), enemyThrough, sentence);
  assert.equal(figure(sentence, /(\d) (?:of your|deiner)/), through, sentence);
  const [, who, whom] = sentence.match(/(?:Your|Deine?) (\S+) stop\w* (.+?) in /) ?? [];
  if (!who) return;
  assert.equal(/both|beide/.test(whom) ? 2 : figure(whom, /(\d)/) || 1, enemies.length, sentence);
  const stoppers = own
    .filter(({ beaten, end }) => beaten > 0 || end === 'tied')
    .map(({ element }) => element);
  for (const [element, word] of Object.entries(ELEMENTS)) {
    if (word.test(whom)) assert.deepEqual(new Set(enemies), new Set(element), sentence);
    if (word.test(who)) assert.deepEqual(stoppers, [element], sentence);
  }
  seen.add('stop');
}

function checkHint(hint, board, made, isClassic) {
  const [side, now] = [board.toPlay, after(board.units, made)];
  const units = after(hint.startOver ? board.units : now, hint.steps);
  const inRow = (all) =>
    keyOf(Object.fromEntries(Object.entries(all).filter(([cell]) => cell[1] === `${hint.row}`)));
  assert.notEqual(inRow(units), inRow(board.units));
  inBothLanguages(() => {
    for (const stage of [1, 2, 3]) {
      const { lead, rest, steps, reply } = hintWording(hint, stage);
      const isWhole = stage === 3 || hint.steps.length === 0;
      checkStake(lead, { board, side, units, reply: hint.stake.reply?.steps ?? [], isClassic });
      const margin = board.points[side] - board.points[other(side)] + hint.stake.net;
      assert.equal(
        /wins the game|zum Sieg/.test(rest),
        board.round === board.rounds && margin > 0,
        rest,
      );
      assert.deepEqual(steps, hint.steps.slice(0, [0, 1, 3][stage - 1]));
      assert.ok(
        rest.includes(stepsText(steps)) && `${lead} ${rest}`.includes(stepsText(reply)),
        rest,
      );
      for (const sentence of sentencesOf(rest).filter((each) => / in (row|Reihe) /.test(each))) {
        assert.equal(
          /stand now|jetzt stehen/.test(sentence),
          !isWhole || board.lastWord !== side,
          sentence,
        );
        checkRow(sentence, hint.row, isWhole ? units : now, side);
      }
    }
  });
}

function checkDanger(danger, board, made, isClassic) {
  const [side, now, { points }] = [board.toPlay, after(board.units, made), danger.campaign];
  assert.equal(net(board, after(now, danger.steps), side), points[side] - points[other(side)]);
  if (isClassic) {
    const worst = Math.min(...draws(board, now, other(side)).map((each) => net(board, each, side)));
    assert.equal(points[side] - points[other(side)], worst);
  }
}

/** Plays a game with hints at each step, and every other turn against them. */
async function play(settings) {
  let game = await ask('create', settings);
  const { id } = game;
  for (; !game.result; game = await ask('game', { id })) {
    if (!game.waitingFor.includes(game.seats[0])) continue;
    const { board } = game;
    let draft = await ask('draft', { position: board.text, steps: [] });
    for (;;) {
      const hint = await ask('hint', { id, steps: draft.steps });
      checkHint(hint, board, draft.steps, settings.opponent === 'classic');
      if (board.lastWord === other(board.toPlay))
        checkDanger(
          await ask('danger', { id, steps: draft.steps }),
          board,
          draft.steps,
          settings.opponent === 'classic',
        );
      const follows = board.round % 3 > 0;
      const step = follows ? hint.steps[0] : !draft.turn && draft.legal.at(-1);
      if (!step || (hint.startOver && draft.turn)) break;
      draft = await ask('draft', { position: board.text, steps: [...draft.steps, step] });
    }
    await ask('command', { id, turn: { round: board.round, turn: draft.turn } });
  }
  return game;
}

async function checkReview(game, isClassic) {
  let review = { done: false };
  while (!review.done) review = await ask('review', { id: game.id });
  const turns = game.history.flatMap((round) => round.turns.map((turn) => ({ turn, round })));
  for (const [index, { turn, round }] of turns.entries()) {
    const [verdict, { side, before: board }] = [review.verdicts[index], turn];
    inBothLanguages(() => {
      const { played, better } = scenesOf(turn, { round, verdict }, NAMES);
      const [outcome, advice] = sentencesOf(
        stakesText(turn, { round, verdict }, index % 2 ? NAMES[side] : null),
      );
      const drawn = after(after(board.units, turn.steps), played.other?.steps ?? []);
      assert.equal(keyOf(drawn), keyOf(round.after.units));
      assert.equal(
        (/lost|verloren/.test(outcome) ? -1 : 1) * figure(outcome, /(\d+) /) + 0,
        net(board, drawn, side),
      );
      assert.equal(Boolean(advice), Boolean(better));
      if (!better) return;
      const [units, reply] = [after(board.units, better.turn.steps), better.other?.steps ?? []];
      checkStake(advice, {
        board,
        side,
        units,
        reply,
        isClassic: isClassic && side === game.seats[0],
      });
      seen.add('review');
    });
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

test('the hint that once came true with 4 seeds of 40 holds for every draw', async () => {
  const position = '....:..../....:..../....:..../..P.:F... 2/8 l 0:1 -:4 left-first';
  const { id, board } = await ask('create', { opponent: 'classic', position });
  checkHint(await ask('hint', { id, steps: [] }), board, [], true);
});

test('hints in puzzles are true, on the way to the solution and off it', async () => {
  for (const number of [0, 1, 2, 3]) {
    const { board, solution } = await ask('puzzle', { named: { numbered: ['easy', number] } });
    const { legal } = await ask('draft', { position: board.text, steps: [] });
    for (const steps of [[], solution.steps.slice(0, 1), solution.steps, legal.slice(-1)])
      checkHint(
        await ask('puzzleHint', { position: board.text, solution: solution.text, steps }),
        board,
        steps,
        false,
      );
  }
});

test('every kind of claim has come up', () => {
  assert.deepEqual([...seen].sort(), ['final', 'floor', 'reply', 'review', 'standing', 'stop']);
});
