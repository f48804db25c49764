// What passes between this host and `crates/play/src/browser.rs`.
import type { Request } from '../../page/web/js/base/backend.js';

export type Selection =
  | { by: 'latest'; categories: string[]; skip: number; take: number; deleted: boolean }
  | { by: 'contents' }
  | { by: 'ids'; ids: string[] }
  | { by: 'keys'; keys: string[]; post: boolean };

export type FactSelection = { by: 'all' } | { by: 'topics'; topics: string[] };

export type Needs = {
  game: boolean;
  library: Selection | null;
  facts: FactSelection | null;
  adds: boolean;
};

/** The stored forms, as far as this host looks into them. A stored row may be damaged. */
export type Row = { id: string };
export type GameRow = Row & {
  /** The game's category. */
  shelf: string;
  game: { events: { kind: string }[] };
  updatedAt: number;
  rematch?: string;
  keys: string[];
};
export type FactRow = { topic: string; text: string };

export type Writes = {
  games: GameRow[];
  results: Row[];
  facts: FactRow[];
  erasesFacts: boolean;
  /** Whether the game that the request names is to be removed. */
  released: boolean;
};

export type Instruction =
  | { do: 'supply'; needs: Needs }
  | { do: 'think'; job: unknown }
  | { do: 'redirect'; request: Request }
  | { do: 'finish'; answer: unknown; writes: Writes };
