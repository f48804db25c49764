// What `figures.js` holds.
import type { Level, Order, Side, UnitElement } from '../../base/types.js';

/** The share of the points that the variant with this `code` took in 2,000 games. */
type Match = { code: string; opponent: Level; score: number };

/** Two rows after a turn, each queue from the middle outwards, and the round's points. */
type Picture = {
  rows: { left: UnitElement[]; right: UnitElement[]; breachedBy: Side | null }[];
  points: Record<Side, number>;
};

export type Figures = {
  novice: Match;
  adept: Match;
  habits: (Match & {
    name: 'through' | 'blocking' | 'doubling';
    position: string;
    his: Picture;
    mended: Picture;
  })[];
  oneLine: Match;
  best: Match;
  /** Each side's share of the wins, with Classic on both. */
  sides: { order: Order; left: number; right: number }[];
  /** Left's margin. One that is not proved is the master's mean against itself. */
  values: {
    order: Order;
    rounds: number;
    margin: number;
    isProved: boolean;
    firstGame?: number[];
  }[];
};
