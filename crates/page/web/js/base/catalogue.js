// Generated from the Rust code by scripts/generate. Do not edit.

/** @type {import('./types.js').Side[]} */
export const SIDES = ['left', 'right'];
/** @type {import('./types.js').UnitElement[]} */
export const ELEMENTS = ['W', 'F', 'P'];
/** @type {import('./types.js').Order[]} */
export const ORDERS = ['alternating', 'left-first', 'right-first', 'hidden'];
/** @type {import('./types.js').Bonus[]} */
export const BONUSES = ['each', 'once', 'none'];
/** @type {import('./types.js').Actions[]} */
export const ACTIONS = ['2:2', '2:1', '2:0', '1:2', '1:1', '1:0', '0:2', '0:1', '0:0'];
/** @type {import('./types.js').Level[]} */
export const LEVELS = ['novice', 'classic', 'adept', 'expert', 'master'];
/** @type {import('./types.js').Difficulty[]} */
export const DIFFICULTIES = ['starter', 'easy', 'medium', 'hard'];
/** @type {import('./types.js').Grade[]} */
export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'];
/** @type {import('./types.js').Outcome[]} */
export const OUTCOMES = ['left', 'right', 'draw'];

/** @type {import('./types.js').Rung[]} */
export const RUNGS = [
  { headStart: 6, level: 'novice', side: 'left' },
  { headStart: 3, level: 'novice', side: 'left' },
  { headStart: 0, level: 'novice', side: 'left' },
  { headStart: 5, level: 'classic', side: 'left' },
  { headStart: 2, level: 'classic', side: 'left' },
  { headStart: 0, level: 'classic', side: 'left' },
  { headStart: 7, level: 'adept', side: 'left' },
  { headStart: 5, level: 'adept', side: 'left' },
  { headStart: 2, level: 'adept', side: 'left' },
  { headStart: 0, level: 'adept', side: 'left' },
  { headStart: 8, level: 'expert', side: 'right' },
  { headStart: 5, level: 'expert', side: 'right' },
  { headStart: 2, level: 'expert', side: 'right' },
  { headStart: 0, level: 'expert', side: 'right' },
  { headStart: 4, level: 'master', side: 'right' },
  { headStart: 2, level: 'master', side: 'right' },
  { headStart: 0, level: 'master', side: 'right' },
];

/** @type {import('./types.js').Level[]} */
export const TRIAL_LEVELS = ['novice', 'classic', 'adept'];

export const ROWS = [3, 4, 5, 6];
export const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const USUAL = { rows: 4, rounds: 8 };
export const ORIGINAL_START = '....:..../....:..../....:..../....:.... 1/8 l 0:0 -:- left-first';
export const MOST_POINTS = 9999;
export const LONGEST_NAME = 40;
export const LARGEST_IMPORT = 16777216;
export const MOST_GAMES_IN_IMPORT = 20000;
export const GAME_SEAM = '\n\n[';
export const LARGEST_HEAD_START = 30;
export const LARGEST_RATINGS_FILE = 8192;
export const MOST_METER_GAMES = 10000;
export const CLOCK_SECONDS = [10, 1209600];
export const MOST_ROOM_ROUNDS = 20;
export const MEDALS = [-15, -6, 1];
export const LAST_PUZZLE = 4294967294;
export const LARGEST_PART = 200;
export const CATEGORIES = ['computer', 'people', 'post', 'imported'];
export const MOST_FACTS = 100000;
export const OLD_PROGRESS_KEYS = [
  'feldzug.puzzles.v1',
  'feldzug.learning.v1',
  'feldzug.challenges.v1',
];
export const HEAVY_REQUESTS = [
  'thoughts',
  'countFacts',
  'eraseFacts',
  'convertOldKey',
  'attempts',
  'noteHelp',
  'table',
  'addEntries',
  'removeEntry',
  'results',
  'contents',
  'export',
  'import',
  'paste',
  'backup',
  'backupEnd',
  'inspect',
  'restore',
  'direct',
  'roomFiles',
];
