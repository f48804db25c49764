// A board as a PNG, in the game's art and always in its light colours.

import { SIDES } from '../../base/catalogue.js';
import { BASE_COLUMN, COLUMNS, oneTo, otherSide, zoneOf } from '../../base/cells.js';
import { svg } from '../../base/dom.js';
import { houseText } from '../../base/words.js';
import { art, unitArt } from '../art/art.js';
import { BONUS_SIGNS } from '../board/bases.js';
import { caption } from '../links/subjects.js';

/** @import { Board, Side } from '../../base/types.js' */
/** @import { Subject } from '../links/subjects.js' */

const CELL = 100;
const RIVER = 24;
const MARGIN = 40;
const HEAD = 76;
const FOOT = 50;
const WIDTH = 2 * MARGIN + 10 * CELL + RIVER;
const COLOURS = {
  paper: '#f8f0de',
  ink: '#272138',
  front: '#b9dc8b',
  reserve: '#e6d3a3',
  base: '#dccfb0',
  river: '#7ccbea',
  left: '#ffc53d',
  right: '#7f4be8',
};
const FONT = 'system-ui, sans-serif';
const TITLE_SIZE = 30;

/**
 * The left edge of the column that is `depth` cells from the river.
 * @type {(side: Side, depth: number) => number}
 */
const edge = (side, depth) =>
  WIDTH / 2 + (side === 'left' ? -RIVER / 2 - CELL * (depth + 1) : RIVER / 2 + CELL * depth);

/** @type {(text: string | number, x: number, y: number, size: number) => SVGElement} */
const label = (text, x, y, size) =>
  svg(
    'text',
    {
      x,
      y,
      fill: COLOURS.ink,
      'font-size': size,
      'font-weight': 700,
      'font-family': FONT,
      'text-anchor': 'middle',
    },
    text,
  );

/** @type {(board: Board, side: Side) => SVGElement[]} */
function half({ rows, units, breaches, bonus }, side) {
  return [...COLUMNS[side], BASE_COLUMN[side]].flatMap((column, depth) => {
    const x = edge(side, depth);
    const isBase = column === BASE_COLUMN[side];
    const cells = oneTo(rows).flatMap((row) => {
      const y = HEAD + CELL * (row - 1);
      const unit = units[column + row];
      const isBreached = breaches[otherSide(side)].includes(row);
      const building = isBreached ? 'ruin' : 'tower';
      const drawing = isBase ? art([building], side) : unit && unitArt(unit, side);
      const fill = COLOURS[isBase ? 'base' : zoneOf(column)];
      return [
        svg('rect', { x: x + 2, y: y + 2, width: CELL - 4, height: CELL - 4, rx: 10, fill }),
        svg(
          'svg',
          { x: x + 6, y: y + 5, width: CELL - 12, height: CELL - 12, color: COLOURS[side] },
          drawing,
        ),
        ...(isBase && isBreached ? [label(BONUS_SIGNS[bonus], x + 24, y + 28, 24)] : []),
      ];
    });
    return [...cells, label(column, x + CELL / 2, HEAD + CELL * rows + 32, 24)];
  });
}

/** @param {Subject} subject */
export async function picture(subject) {
  const { board } = subject;
  const house = houseText(board);
  const height = HEAD + CELL * board.rows + (house ? 2 : 1) * FOOT;
  const title = caption(subject);
  const whole = svg(
    'svg',
    { width: WIDTH, height },
    document.querySelector('#art-W')?.parentElement?.cloneNode(true),
    svg('rect', { width: WIDTH, height, fill: COLOURS.paper }),
    svg('rect', {
      x: (WIDTH - RIVER) / 2 + 2,
      y: HEAD + 2,
      width: RIVER - 4,
      height: CELL * board.rows - 4,
      rx: 10,
      fill: COLOURS.river,
    }),
    SIDES.flatMap((side) => half(board, side)),
    oneTo(board.rows).map((row) => label(row, MARGIN / 2, HEAD + CELL * row - 42, 24)),
  );
  const image = new Image();
  const markup = new XMLSerializer().serializeToString(whole);
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.drawImage(image, 0, 0);
  Object.assign(pen, {
    font: `700 ${TITLE_SIZE}px ${FONT}`,
    fillStyle: COLOURS.ink,
    textAlign: 'center',
  });
  const room = WIDTH - 2 * MARGIN;
  pen.font = `700 ${TITLE_SIZE * Math.min(1, room / pen.measureText(title).width)}px ${FONT}`;
  pen.fillText(title, WIDTH / 2, 50, room);
  pen.font = `22px ${FONT}`;
  pen.fillText(house, WIDTH / 2, height - 22, room);
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return {
    url: canvas.toDataURL(),
    file: new File(blob ? [blob] : [], 'feldzug.png', { type: 'image/png' }),
  };
}

/**
 * Lines of text under a title, as the address of a PNG.
 * @type {(title: string, lines: string[]) => string}
 */
export function listPicture(title, lines) {
  const LINE = 44;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height: HEAD + FOOT + LINE * lines.length,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  Object.assign(pen, { font: `700 ${TITLE_SIZE}px ${FONT}`, fillStyle: COLOURS.ink });
  pen.fillText(title, MARGIN, 54, WIDTH - 2 * MARGIN);
  pen.font = `26px ${FONT}`;
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, MARGIN, HEAD + LINE * (index + 1), WIDTH - 2 * MARGIN);
  }
  return canvas.toDataURL();
}
