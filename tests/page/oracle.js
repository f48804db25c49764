// The campaign and the classic opponent once more, from the manual alone, to check what the page
// says against.

const BEATS = { W: 'F', F: 'P', P: 'W' };
const COLUMNS = { left: [...'edcb'], right: [...'fghi'] };
export const other = (side) => (side === 'left' ? 'right' : 'left');
const rowsOf = ({ rows }) => Array.from({ length: rows }, (_, index) => index + 1);
const cellsOf = (side, row) => COLUMNS[side].map((column) => column + row);

function afterStep(units, { kind, from, to, cell, element }) {
  if (kind !== 'move') return { ...units, [cell]: element };
  const { [from]: moved, ...rest } = units;
  return { ...rest, [to]: moved };
}

export const after = (units, steps) => steps.reduce(afterStep, units);

/** What becomes of each of a side's units in a row, and how many of the enemy's get through. */
export function fight(units, side, row) {
  const own = cellsOf(side, row).flatMap((cell) =>
    units[cell] ? [{ cell, element: units[cell], beaten: 0 }] : [],
  );
  const enemies = cellsOf(other(side), row).flatMap((cell) => units[cell] ?? []);
  let met = 0;
  for (const unit of own) {
    for (; BEATS[unit.element] === enemies[met]; met++) unit.beaten++;
    unit.end = met === enemies.length ? 'through' : enemies[met] === unit.element ? 'tied' : 'lost';
    if (unit.end === 'tied') met++;
  }
  return {
    own,
    enemies,
    through: own.filter(({ end }) => end === 'through').length,
    enemyThrough: enemies.length - met,
  };
}

/** A side's points in the campaign, less the enemy's. */
export const net = (board, units, side) =>
  rowsOf(board).reduce((sum, row) => {
    const { through, enemyThrough } = fight(units, side, row);
    const bonus = (count) => ({ each: count, once: Math.sign(count), none: 0 })[board.bonus];
    const gain = (scorer, count) =>
      count + (board.breaches[scorer].includes(row) ? bonus(count) : 0);
    return sum + gain(side, through) - gain(other(side), enemyThrough);
  }, 0);

function rating(board, units, side) {
  let sum = 0;
  for (const row of rowsOf(board)) {
    const { own, enemies } = fight(units, side, row);
    const line = (always, mine, theirs) =>
      always +
      mine * board.breaches[side].includes(row) +
      theirs * board.breaches[other(side)].includes(row);
    for (const { beaten, end } of own) {
      if (end === 'tied') sum += line(70, 30, 20);
      if (beaten > 0 || end === 'through')
        sum += Math.max(1, beaten) * line(100, 50, 30) + 5 * enemies.length;
      else if (end === 'lost') sum += line(50, -30, -20) - 5 * enemies.length;
    }
  }
  return sum;
}

function options(board, units, side, places) {
  const free = rowsOf(board).flatMap((row) => cellsOf(side, row).filter((cell) => !units[cell]));
  if (places)
    return free.flatMap((cell) => [...'WFP'].map((element) => ({ kind: 'place', cell, element })));
  return rowsOf(board)
    .flatMap((row) => fight(units, side, row).own)
    .flatMap(({ cell, element, beaten, end }) => [
      ...free.map((to) => ({ kind: 'move', from: cell, to })),
      ...(beaten > 0 || end === 'through'
        ? []
        : [
            {
              kind: 'convert',
              cell,
              element: /[d-g]/.test(cell[0]) ? BEATS[BEATS[element]] : BEATS[element],
            },
          ]),
    ]);
}

export const keyOf = (units) => Object.entries(units).sort().join();

/** Every board that a round's second turn of the classic opponent on `side` can leave. */
export function draws(board, units, side) {
  let boards = [units];
  const actions = Array(Number(board.actions.at(-1))).fill(false);
  for (const places of side === 'left' ? [true, ...actions] : [...actions, true]) {
    const next = boards.flatMap((now) => {
      const tried = options(board, now, side, places).map((step) => after(now, [step]));
      const ratings = tried.map((each) => rating(board, each, side));
      const best = Math.max(...ratings);
      return tried.length > 0 ? tried.filter((_, index) => ratings[index] === best) : [now];
    });
    boards = [...new Map(next.map((each) => [keyOf(each), each])).values()];
  }
  return boards;
}
