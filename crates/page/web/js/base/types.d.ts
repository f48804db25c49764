// Generated from the Rust code by scripts/generate. Do not edit.

export type Side = 'left' | 'right';
export type UnitElement = 'W' | 'F' | 'P';
export type Order = 'alternating' | 'left-first' | 'right-first' | 'hidden';
export type Bonus = 'each' | 'once' | 'none';
export type Actions = '2:2' | '2:1' | '2:0' | '1:2' | '1:1' | '1:0' | '0:2' | '0:1' | '0:0';
export type Level = 'novice' | 'classic' | 'adept' | 'expert' | 'master';
export type Difficulty = 'starter' | 'easy' | 'medium' | 'hard';
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';
export type Outcome = 'left' | 'right' | 'draw';

export type Requests = {
  create: { fields: unknown & NewGame; answer: Game };
  createWithOneSeat: { fields: unknown & NewGame; answer: Game };
  rematch: { fields: { id: string } & Rematch; answer: Game };
  game: { fields: { id: string } & NoFields; answer: Game };
  command: { fields: { id: string } & Command; answer: Game };
  delete: { fields: { id: string } & NoFields; answer: null };
  computer: { fields: { id: string } & NoFields; answer: Game };
  now: { fields: unknown & NoFields; answer: number };
  draft: { fields: unknown & DraftRequest; answer: Draft };
  replay: { fields: unknown & ReplayRequest; answer: Replay };
  sketch: { fields: unknown & Sketch; answer: Board };
  thoughts: { fields: { id: string } & NoFields; answer: Array<Thoughts> };
  hint: { fields: { id: string } & HintRequest; answer: Hint };
  danger: { fields: { id: string } & HintRequest; answer: Answer };
  looseHint: { fields: unknown & LooseTurn; answer: Hint };
  looseDanger: { fields: unknown & LooseTurn; answer: Answer };
  review: { fields: { id: string } & NoFields; answer: Review };
  retry: { fields: unknown & Retry; answer: Verdict };
  analysis: { fields: unknown & AnalysisRequest; answer: Analysis };
  puzzle: { fields: unknown & PuzzleRequest; answer: Puzzle };
  attempt: { fields: unknown & NewAttempt; answer: Attempt };
  puzzleHint: { fields: unknown & PuzzleHint; answer: Hint };
  puzzleProgress: { fields: unknown & PuzzleQuestion; answer: PuzzleProgress };
  notePuzzle: { fields: unknown & PuzzleNote; answer: PuzzleProgress };
  doneLessons: { fields: unknown & DoneLessons; answer: Array<string> };
  noteLesson: { fields: unknown & LessonNote; answer: null };
  keepExercises: { fields: { id: string } & KeepExercises; answer: FirstExercise | null };
  exercise: { fields: unknown & ExerciseQuestion; answer: Practice | null };
  noteExercise: { fields: unknown & ExerciseNote; answer: Practice | null };
  agenda: { fields: unknown & Today; answer: Agenda };
  countFacts: { fields: unknown & AllFacts; answer: FactCount };
  eraseFacts: { fields: unknown & NoFields; answer: null };
  convertOldKey: { fields: unknown & OldKey; answer: number };
  week: { fields: unknown & Week; answer: Challenge };
  takeUp: { fields: unknown & TakeUp; answer: Game };
  attempts: { fields: unknown & Attempts; answer: Array<OwnAttempt> };
  challengeNotes: { fields: unknown & NamedChallenge; answer: ChallengeNotes };
  noteHelp: { fields: unknown & NamedChallenge; answer: null };
  table: { fields: unknown & NamedChallenge; answer: OwnTable };
  addEntries: { fields: unknown & Thread; answer: Tables };
  addEntry: { fields: unknown & NamedChallenge; answer: null };
  removeEntry: { fields: unknown & Removal; answer: null };
  challengeNumber: { fields: { id: string } & NoFields; answer: number };
  notePar: { fields: unknown & ParNote; answer: null };
  par: { fields: unknown & ParRequest; answer: ParStage };
  arrive: { fields: unknown & Arrival; answer: Arrived | null };
  takePart: { fields: unknown & Entrance; answer: Game };
  acceptLink: { fields: { id: string } & Arrival; answer: Game };
  switchSides: { fields: { id: string } & NoFields; answer: Game };
  share: { fields: unknown & ShareRequest; answer: Shared };
  link: { fields: unknown & Link; answer: Linked };
  list: { fields: unknown & Listing; answer: Listed };
  results: { fields: unknown & OwnResults; answer: Results };
  ladder: { fields: unknown & LadderQuestion; answer: LadderPlace };
  record: { fields: { id: string } & Dated; answer: string };
  notes: { fields: { id: string } & NoFields; answer: Notes };
  contents: { fields: unknown & Everything; answer: Array<string> };
  export: { fields: unknown & Export; answer: FilePart };
  import: { fields: unknown & Import; answer: Imported };
  paste: { fields: unknown & Paste; answer: Pasted };
  backup: { fields: unknown & Backup; answer: FilePart };
  backupEnd: { fields: unknown & BackupEnd; answer: FilePart };
  inspect: { fields: unknown & BackupPart; answer: Inspected };
  restore: { fields: unknown & BackupPart; answer: Restored };
  workshop: { fields: unknown & WorkshopRequest; answer: Workshop };
  trial: { fields: unknown & TrialRequest; answer: Trial };
  meter: { fields: unknown & MeterRequest; answer: Meter };
  compare: { fields: unknown & Comparison; answer: Differences };
  openRoom: { fields: unknown & NewRoom; answer: string };
  room: { fields: { id: string } & Look; answer: Room };
  attend: { fields: { id: string } & Attendance; answer: Room };
  knock: { fields: { id: string } & Knock; answer: Doorway };
  direct: { fields: { id: string } & Direction; answer: Room };
  roomFiles: { fields: { id: string } & Files; answer: RoomFiles };
};

/**
 * What waits for the player on one day.
 */
export type Agenda = {
  /**
   * This and `isSolved` are about the day's puzzle.
   */
  grade: Difficulty;
  isSolved: boolean;
  streak: number;
  hasSolvedAnyPuzzle: boolean;
  dueExercises: number;
  isTutorialDone: boolean;
};

export type AllFacts = unknown;

/**
 * What the player has changed about one game of the text.
 */
export type Amendment = {
  /**
   * They come before those of the text.
   */
  settings?: SomeSettings;
  /**
   * Who gave up, if the text does not end the game.
   */
  resigned?: Side;
  leftOut?: boolean;
};

export type AnalysisRequest = { position: string; lines?: number };

/**
 * The best line first; none once the game is over.
 */
export type Analysis = { exact: boolean; lines: Array<Line> };

/**
 * The enemy's best answer to some steps.
 */
export type Answer = {
  steps: Array<Step>;
  campaign: Campaign;
  /**
   * Whether it is the worst that the classic opponent can draw.
   */
  foreseen: boolean;
};

/**
 * A link of a game by post that has been opened.
 */
export type Arrival = { code: string };

/**
 * The game that a link fits best.
 */
export type Arrived = {
  id: string;
  /**
   * The player's own side, and their name.
   */
  side: Side;
  name: string;
  receipt: Receipt;
  /**
   * If they differ: the friend's name in the game, and that in the link. Either may be empty.
   */
  names: [string, string] | null;
  /**
   * The name that the link has on the player's own side, if that is somebody else's.
   */
  inOwnSeat: string | null;
};

export type Asked = {
  /**
   * The number of its game.
   */
  game: number;
  line: number;
  text: string;
  doubt:
    | 'words'
    | 'actions'
    | 'swallowed'
    | 'apart'
    | 'result'
    | 'setting'
    | 'tag_below'
    | 'ending';
  /**
   * The steps before its first word, if more follow that.
   */
  opening: string | null;
  /**
   * The settings that its words mention, if it is asked about for their sake.
   */
  settings: SomeSettings | null;
};

/**
 * A try played out, with the opponent's best reply if it has one.
 */
export type Attempt = {
  solved: boolean;
  /**
   * Where a wrong try falls behind the solution.
   */
  cost: Cost | null;
  history: Array<Round>;
  board: Board;
};

export type Attempts = { code: string };

export type Attendance =
  | { join: { name: string } }
  | { arrive: { name: string } }
  | { pause: Record<symbol, never> }
  | { leave: Record<symbol, never> }
  | { return: Record<symbol, never> }
  | { claim: { player: number } };

/**
 * Some games and results, for a file that has so many `items`.
 */
export type Backup = { ids: Array<string>; items: number; zone: Zone };

/**
 * The last part of a file that has so many `items`: the player's facts, and what the browser keeps.
 */
export type BackupEnd = { items: number; browser: Record<string, unknown> };

/**
 * Some lines of a backup.
 */
export type BackupPart = {
  lines: Array<string>;
  /**
   * How many lines stand above them.
   */
  above: number;
  /**
   * How many of those have a number: the head and the items.
   */
  items: number;
  /**
   * For each of the part's imports that also stands above it, how often it does. Imports are known
   * by the fingerprints that an inspection gives.
   */
  repeated?: Record<string, number>;
};

/**
 * What a margin rests on.
 */
export type Basis = 'exact' | 'estimate' | 'standing';

export type Board = {
  text: string;
  /**
   * Who plays second in this round; null in hidden order.
   */
  lastWord: Side | null;
  result: Outcome | null;
  rows: number;
  round: number;
  rounds: number;
  order: Order;
  bonus: Bonus;
  actions: Actions;
  /**
   * Null once the game is over; in hidden order, whose view it is.
   */
  toPlay: Side | null;
  points: PerSide<number>;
  /**
   * The rows in which each side's units get the bonus.
   */
  breaches: PerSide<Array<number>>;
  units: Units;
};

export type Campaign = {
  rows: Array<RowFight>;
  points: PerSide<number>;
  /**
   * What becomes of each unit, by the cell that it marches from.
   */
  fates: { [key in string]: Fate };
};

export type Cause = 'points' | 'resignation' | 'time' | 'host';

export type ChallengeNotes = {
  isHelped: boolean;
  /**
   * Null until it has been found.
   */
  par: Par | null;
};

export type Challenge = {
  /**
   * The code of its link.
   */
  code: string;
  number: number;
  /**
   * The side that the person plays.
   */
  side: Side;
  board: Board;
  /**
   * Left's lead at the start; null for a position that was set up.
   */
  headStart: number | null;
  variant: string | null;
  /**
   * The Monday of the week whose challenge it is.
   */
  week: string | null;
};

export type Choice = {
  step: Step;
  /**
   * The formation's rating before the step, and after it.
   */
  before: number;
  rating: number;
  /**
   * How many options were scanned, and how many shared the best rating.
   */
  considered: number;
  tied: number;
  /**
   * The best few, the chosen one first.
   */
  best: Array<RatedStep>;
};

export type Claim = {
  number: number;
  name: string;
  /**
   * Whether a removed player asks to come back under that name.
   */
  isReturn: boolean;
};

/**
 * The heads of the two queues meet. Units are named by the cells from which they marched.
 */
export type Clash = {
  /**
   * Left's unit.
   */
  left: string;
  /**
   * Right's unit.
   */
  right: string;
  /**
   * Whose unit lives; with `None`, both die.
   */
  winner: Side | null;
};

/**
 * How a unit fares in the campaign as things stand.
 */
export type Class = 'advantaged' | 'even' | 'disadvantaged';

/**
 * The clocks as they stand at `since`. From then on those of the `running` sides run down.
 */
export type Clock = {
  times: Times | null;
  /**
   * In milliseconds, for `left` and for `right`.
   */
  remaining: PerSide<number>;
  running: Array<Side>;
  /**
   * In milliseconds since 1970, by the server's time.
   */
  since: number;
  /**
   * Whether that is a room's limit for a first turn.
   */
  firstTurn: boolean;
  rest: Rest | null;
  /**
   * Whether the clocks stand still because the server cannot store anything.
   */
  isHalted: boolean;
  /**
   * Whether a room's organiser has stopped them.
   */
  isStopped: boolean;
};

export type Code =
  | 'bad_request'
  | 'not_found'
  | 'no_seat'
  | 'forbidden'
  | 'no_hints'
  | 'bad_invite'
  | 'too_large'
  | 'too_many_games'
  | 'out_of_turn'
  | 'already_played'
  | 'stale'
  | 'game_over'
  | 'nothing_to_take_back'
  | 'not_finished'
  | 'seat_taken'
  | 'other_seat'
  | 'no_offer'
  | 'too_many_changes'
  | 'too_many_facts'
  | 'too_many_devices'
  | 'imported'
  | 'friend_gone'
  | 'room'
  | 'bad_name'
  | 'illegal_turn'
  | 'bad_position'
  | 'bad_record'
  | 'bad_settings'
  | 'unknown_opponent'
  | 'no_puzzle'
  | 'bad_ratings'
  | 'bad_backup'
  | 'no_cookie'
  | 'new_version'
  | 'rate_limited'
  | 'busy'
  | 'storage'
  | 'unreadable_game'
  | 'internal';

/**
 * A column of the ratings.
 */
export type Column = 'always' | 'own_breach' | 'enemy_breach' | 'enemy_units';

/**
 * A `version` is that of the view which the sender saw.
 */
export type Command =
  | { turn: NewTurn }
  | { 'take-back': { version: number } }
  | { 'take-back-answer': { accept: boolean; version: number } }
  | { resign: { side: Side | null } }
  | { seen: { round: number } }
  | { name: { name: string | null } }
  | { 'link-sent': Record<symbol, never> };

export type Comparison = { one: Ledger; other: Ledger };

export type Cost = {
  /**
   * Whether it shows only in the round after the turn's.
   */
  isNextRound: boolean;
  row: number;
  /**
   * How many of the side's units get through there with the turn, or minus the enemy's.
   */
  played: number;
  /**
   * The same with the better turn. If it is no more, a breach makes the difference.
   */
  better: number;
};

export type Counts = { won: number; drawn: number; lost: number; assisted: number };

/**
 * Asks for a game's record, with its date in the player's time zone.
 */
export type Dated = { zone: Zone };

export type Decided = {
  winner: Winner;
  by: Cause;
  /**
   * Left's, if the game was played to its end.
   */
  margin: number;
};

export type Decision = 'allowed' | 'declined' | 'withdrawn';

/**
 * What differs by more than chance.
 */
export type Differences = { wins: boolean; margin: boolean };

export type Direction =
  | { start: { round: number; repeat: boolean } }
  | { end: Record<symbol, never> }
  | { terms: { clock: Times | null; rounds: number } }
  | { door: { open: boolean } }
  | { renewCode: Record<symbol, never> }
  | { rename: { player: number; name: string } }
  | { pause: { player: number; paused: boolean } }
  | { remove: { player: number } }
  | { decide: { game: string; winner: Winner } }
  | { decideAll: { round: number } }
  | { clocks: { stopped: boolean } }
  | { answer: { claim: number; grant: boolean } }
  | { delete: Record<symbol, never> };

export type DoneLessons = unknown;

export type Doorway = {
  name: string;
  /**
   * Given if the door is open, or the visitor has a seat.
   */
  id: string | null;
  claims: Array<Claim>;
  isRefused: boolean;
};

/**
 * The turn of the side to play after `steps`. It names no game, so its answer can give nothing
 * away.
 */
export type DraftRequest = { position: string; steps: Array<NewStep> };

export type Draft = {
  steps: Array<Step>;
  units: Units;
  /**
   * Every step that may come next.
   */
  legal: Array<Step>;
  placed: boolean;
  /**
   * The action points that the turn began with.
   */
  actions: number;
  actionsLeft: number;
  /**
   * The steps as a turn, once they make one.
   */
  turn: string | null;
  forecast: Campaign;
  /**
   * Whether the other side still plays before the campaign.
   */
  opponentToPlay: boolean;
};

/**
 * The player takes a side in the game of a link.
 */
export type Entrance = {
  code: string;
  side: Side;
  name: string;
  /**
   * Whether it is meant to stand beside other games with its key.
   */
  beside: boolean;
};

export type Entry = {
  /**
   * In its table; 0 outside one.
   */
  rank: number;
  name: string;
  margin: number;
  helped: boolean;
  /**
   * The name of an earlier entry with the same turns.
   */
  repeats: string | null;
  /**
   * Whether no thread has brought it.
   */
  loose: boolean;
  code: string;
};

export type EntryFault = 'wrong_reply' | 'resigned' | 'unfinished' | 'nameless';

/**
 * The head start for left with which the same games would have come closest to even, and what it
 * would have given.
 */
export type Evenest = { headStart: number; wins: Wins };

export type Everything = unknown;

/**
 * A turn that is to be played better. This is a stored form.
 */
export type Exercise = {
  /**
   * It stands in the exercise's address.
   */
  name: string;
  /**
   * When it was found.
   */
  day: string;
  position: string;
  turn: string;
  /**
   * The code of the opponent's ratings, if that was the classic one.
   */
  against: string | null;
};

export type ExerciseDeed = 'solved' | 'shown';

/**
 * What the player has done with an exercise.
 */
export type ExerciseNote = { today: string; name: string; deed: ExerciseDeed };

/**
 * The exercise with this name, or else the one that has been due longest.
 */
export type ExerciseQuestion = { today: string; name: string | null };

/**
 * Some games as records, for a file that has so many `items`.
 */
export type Export = { ids: Array<string>; items: number; zone: Zone };

export type FactCount = { readable: number; unreadable: number };

export type Fate = 'through' | 'falls';

export type Figures = {
  games: number;
  wins: Wins;
  /**
   * The mean lead at the end.
   */
  margin: number;
  margins: Array<[number, number]>;
  /**
   * The mean lead after each round.
   */
  leads: Array<number>;
  halfTime: HalfTime;
  evenest: Evenest;
};

export type FilePart = {
  text: string;
  /**
   * How many items the file has up to the end of this part.
   */
  items: number;
  /**
   * How many items of the part could not be read.
   */
  unreadable: number;
  /**
   * The ids for which the part had no room.
   */
  rest: Array<string>;
};

export type Files = { zone: Zone; language: TableLanguage };

export type Finding = 'stronger' | 'weaker' | 'chance';

/**
 * The exercise that there is most to learn from.
 */
export type FirstExercise = { name: string; round: number };

/**
 * What a list of games shows.
 */
export type GameSummary = {
  /**
   * Seconds since 1970.
   */
  updatedAt: number;
  id: string;
  /**
   * Your side, `left` or `right`; none for a spectator.
   */
  seats: Array<Side>;
  /**
   * The sides that may play now.
   */
  waitingFor: Array<Side>;
  /**
   * The side whose seat a friend can still take.
   */
  open: Side | null;
  /**
   * `left`, `right` or `draw`, once the game is over.
   */
  result: Outcome | null;
  board: Board;
  /**
   * The side that gave up, or with `onTime` ran out of time.
   */
  resigned: Side | null;
  onTime: boolean;
  /**
   * The result, if that was set and not played out.
   */
  decided: Winner | null;
  room: string | null;
  players: PerSide<Player>;
  /**
   * The last round whose campaign the viewer has watched; 0 for none.
   */
  seen: number;
  /**
   * The board is ahead of what the viewer has watched.
   */
  unwatched: boolean;
  original: boolean;
  imported: boolean;
  friend: boolean;
  /**
   * The code of the variant that plays as `classic`.
   */
  variant: string | null;
  /**
   * The lots, if this is an attempt at a challenge.
   */
  lots: Lots | null;
  /**
   * The Monday of the week whose challenge that is.
   */
  week: string | null;
  /**
   * Left's lead at the start; null for a position that was set up.
   */
  headStart: number | null;
  /**
   * In a game by post, the key that its links have.
   */
  post: number | null;
  /**
   * Nobody has taken the invitation, be it still open or not.
   */
  untaken: boolean;
  /**
   * A friend has left this rematch unplayed, a room's organiser has decided so, or both
   * clocks ran out. Its result is a draw that counts for nobody.
   */
  calledOff: boolean;
  /**
   * Deleting would call the game off, and not resign it.
   */
  mayCallOff: boolean;
  /**
   * The viewer's export holds a turn that the other side must not know yet.
   */
  hasSecret: boolean;
  /**
   * The game by post has ended here, and its last link has not been copied or sent.
   */
  owesLink: boolean;
  takeBacks: number;
  hints: number;
};

/**
 * A game. Fields that are not described here serve the page, and may change.
 */
export type Game = {
  /**
   * Starts at 0, and rises with each take-back.
   */
  revision: number;
  /**
   * In notation. In hidden order it stays at the round's start, and names your side while you
   * may play.
   */
  position: string;
  /**
   * In the order of a record. In hidden order only its player finds a sealed turn here.
   */
  turns: Array<string>;
  clock: Clock | null;
  id: string;
  /**
   * Your side, `left` or `right`; none for a spectator.
   */
  seats: Array<Side>;
  /**
   * The sides that may play now.
   */
  waitingFor: Array<Side>;
  /**
   * The side whose seat a friend can still take.
   */
  open: Side | null;
  /**
   * `left`, `right` or `draw`, once the game is over.
   */
  result: Outcome | null;
  board: Board;
  /**
   * The side that gave up, or with `onTime` ran out of time.
   */
  resigned: Side | null;
  onTime: boolean;
  /**
   * The result, if that was set and not played out.
   */
  decided: Winner | null;
  room: string | null;
  players: PerSide<Player>;
  /**
   * The last round whose campaign the viewer has watched; 0 for none.
   */
  seen: number;
  /**
   * The board is ahead of what the viewer has watched.
   */
  unwatched: boolean;
  original: boolean;
  imported: boolean;
  friend: boolean;
  /**
   * The code of the variant that plays as `classic`.
   */
  variant: string | null;
  /**
   * The lots, if this is an attempt at a challenge.
   */
  lots: Lots | null;
  /**
   * The Monday of the week whose challenge that is.
   */
  week: string | null;
  /**
   * Left's lead at the start; null for a position that was set up.
   */
  headStart: number | null;
  /**
   * In a game by post, the key that its links have.
   */
  post: number | null;
  /**
   * Nobody has taken the invitation, be it still open or not.
   */
  untaken: boolean;
  /**
   * A friend has left this rematch unplayed, a room's organiser has decided so, or both
   * clocks ran out. Its result is a draw that counts for nobody.
   */
  calledOff: boolean;
  /**
   * Deleting would call the game off, and not resign it.
   */
  mayCallOff: boolean;
  /**
   * The viewer's export holds a turn that the other side must not know yet.
   */
  hasSecret: boolean;
  /**
   * The game by post has ended here, and its last link has not been copied or sent.
   */
  owesLink: boolean;
  takeBacks: number;
  hints: number;
  /**
   * A view with a lower one is out of date. `present` and `rematch` change without it.
   */
  version: number;
  history: Array<Round>;
  /**
   * In a game by post, the code of the link to send.
   */
  link: string | null;
  /**
   * Whether the player of a game by post can still say that they are the other one.
   */
  maySwitchSides: boolean;
  canTakeBack: boolean;
  /**
   * After a win against the computer, whether it ticks the level off.
   */
  tick: Tick | null;
  /**
   * The index of the ladder's rung that has this game's settings.
   */
  rung: number | null;
  challenge: Challenge | null;
  /**
   * For each side, the ratings of its opponent, if that can be foreseen.
   */
  faces: PerSide<string | null>;
  present: PerSide<boolean>;
  offers: Offers;
  rematch: string | null;
  /**
   * The finished games of this chain of rematches, and the points of those who now sit left and
   * right.
   */
  match: MatchScore;
};

export type HalfTime = {
  /**
   * Half time is after this round.
   */
  round: number;
  led: number;
  /**
   * In so many of those games the side that led lost.
   */
  turned: number;
};

export type HintRequest = {
  /**
   * The steps made so far.
   */
  steps: Array<NewStep>;
};

export type Hint = {
  /**
   * The problem after the steps made so far, if it is one of the list.
   */
  idea: Idea | null;
  /**
   * The whole turn. Unless it begins with the steps made so far, they should be taken back.
   */
  turn: string;
  /**
   * All of the turn's.
   */
  steps: Array<Step>;
  /**
   * After the turn, against the enemy as it stands.
   */
  campaign: Campaign;
  /**
   * If the enemy has one to come.
   */
  answer: Answer | null;
  /**
   * Whether this is the last round, and the turn wins the game whatever the enemy answers.
   */
  wins: boolean;
};

export type Idea = {
  theme: Theme;
  row: number;
  /**
   * How many units get through now; with `guard`, after the enemy's best answer.
   */
  units: number;
  /**
   * Of the enemy units that get through, if they have one. With `mix`, of the one that would
   * beat the row.
   */
  element: UnitElement | null;
};

/**
 * A text of games. With a fault in it, none is stored.
 */
export type Import = { text: string };

export type Imported = {
  /**
   * The id of each game in the text, be it new or not.
   */
  ids: Array<string>;
  /**
   * How many of them were there already.
   */
  skipped: number;
};

export type Inspected = {
  /**
   * How many items the file has up to the end of this part, with its head.
   */
  items: number;
  /**
   * The fingerprints of the part's imported games.
   */
  imports: Array<string>;
  /**
   * If the part's last item ends the file: what the browser kept.
   */
  browser: Record<string, unknown> | null;
};

/**
 * Keeps the caller's worst turns of a game whose review is finished.
 */
export type KeepExercises = { today: string };

export type Knock = {
  /**
   * Asks for the seat of the player with this name.
   */
  name?: string;
};

export type LadderPlace = {
  /**
   * The index of the rung that fits.
   */
  rung: number;
  /**
   * Whether one of these games against the computer was won.
   */
  hasWon: boolean;
};

/**
 * Asks for the player's place on the ladder.
 */
export type LadderQuestion = {
  /**
   * Where a player without results begins.
   */
  begin: Level;
};

/**
 * All that is kept of some whole games. A lead is left's points minus right's.
 */
export type Ledger = {
  /**
   * Each final lead with how often it came, in rising order.
   */
  margins: Array<[number, number]>;
  /**
   * For each round, the sum of the leads after it.
   */
  leads: Array<number>;
  /**
   * In so many games a side led at half time, and in so many of those it lost.
   */
  led: number;
  turned: number;
};

/**
 * The player has solved this lesson.
 */
export type LessonNote = { name: string; endsTutorial: boolean };

export type LevelResults = {
  level: Level;
  /**
   * Whether it has a tick.
   */
  beaten: boolean;
  /**
   * The best margin without a hint or a take-back, less any head start.
   */
  best: number | null;
  won: number;
  drawn: number;
  lost: number;
  assisted: number;
};

export type LineChoice =
  'turn' | 'opening' | 'remark' | 'setting' | 'left-resigned' | 'right-resigned';

export type LineTurn = { round: number; side: Side; steps: Array<Step> };

export type Line = {
  turn: PlayedTurn;
  /**
   * The turns expected after it.
   */
  replies: Array<string>;
  margin: number;
  /**
   * In hidden order, how often the turn should be played.
   */
  chance: number | null;
};

export type Link = { code: string };

/**
 * What a link holds.
 */
export type Linked = {
  /**
   * Names or levels.
   */
  players: PerSide<string | null>;
  resigned: Side | null;
  onTime: boolean;
  decided: Winner | null;
  post: Postmark | null;
  /**
   * Left's lead at the start; null for a position that was set up.
   */
  headStart: number | null;
  variant: string | null;
  /**
   * The date of a daily puzzle, or an empty text for any other.
   */
  puzzle: string | null;
  lots: Lots | null;
  challenge: Challenge | null;
  /**
   * If the link has turns of the person in that challenge, one of these two.
   */
  entry: Entry | null;
  refused: RefusedEntry | null;
  history: Array<Round>;
  board: Board;
};

export type Listed = {
  games: Array<GameSummary>;
  /**
   * How many more would be in this list, if they could be read.
   */
  unreadable: number;
  /**
   * Whether older games may follow.
   */
  more: boolean;
};

/**
 * The games that were played last, without the first `skip` of them.
 */
export type Listing = {
  /**
   * Whether imported games are listed too.
   */
  imported: boolean;
  skip: number;
};

export type Look = {
  /**
   * Whether the running games come with their boards.
   */
  boards: boolean;
};

/**
 * A turn in the making outside a game, as in an exercise.
 */
export type LooseTurn = { position: string; steps: Array<NewStep>; against: string | null };

/**
 * What makes a game an attempt at a challenge. This is a stored form.
 */
export type Lots = {
  number: number;
  /**
   * Whether its player has had the engine's help with this challenge.
   */
  helped: boolean;
};

export type MatchScore = { games: number; left: Points; right: Points };

/**
 * From 0 to 1, with its 95 % interval.
 */
export type MatchShare = { mean: number; lower: number; upper: number };

/**
 * What a unit is rated for: a line of the ratings.
 */
export type Merit = 'advantage' | 'extra_tie' | 'advantaged' | 'even' | 'disadvantaged';

export type MeterRequest = {
  /**
   * Its opponent plays both sides.
   */
  settings: NewGame;
  seed: number;
  games: number;
  /**
   * The ledger of the games so far.
   */
  ledger: Ledger | null;
};

export type Meter = { ledger: Ledger; figures: Figures };

/**
 * A challenge, by the code of its own link or of an entry.
 */
export type NamedChallenge = { code: string };

/**
 * A try at a last round of an open order.
 */
export type NewAttempt = {
  position: string;
  turn: string;
  /**
   * A turn that wins, for a wrong try to be held against.
   */
  solution?: string;
};

/**
 * A request for a new game, as it was sent.
 */
export type NewGame = {
  /**
   * `friend`, or a level: `novice`, `classic`, `adept`, `expert` or `master`.
   */
  opponent?: string;
  /**
   * Yours: `left` or `right`.
   */
  side?: string;
  /**
   * `alternating`, `left-first`, `right-first` or `hidden`.
   */
  order?: string;
  rows?: number;
  rounds?: number;
  /**
   * A house rule. In a breached row `each` unit scores one more point, or the row does `once`,
   * or there is `none`.
   */
  bonus?: string;
  /**
   * A house rule: the action points of the side that plays first in a round and of the other,
   * each from 0 to 2.
   */
  actions?: string;
  /**
   * So many points that left has from the start; negative, that right has.
   */
  headStart?: number;
  /**
   * Whether the head start stays with its side in a rematch.
   */
  leadStays?: boolean;
  /**
   * The code of a variant that plays as `classic`.
   */
  variant?: string;
  /**
   * Yours, shown to the other player and to spectators.
   */
  name?: string;
  /**
   * Only with a `friend`.
   */
  clock?: Times;
  /**
   * Overrules the opponent, the side, the order, the house rules and the head start.
   */
  original?: boolean;
  /**
   * Where to begin. Overrules the order, the rows, the rounds and the house rules.
   */
  position?: string;
};

export type NewRoom = {
  name: string;
  /**
   * The settings of each game, with its clock.
   */
  settings: NewGame;
  rounds: number;
};

/**
 * A step that is asked for, in notation or by its parts.
 */
export type NewStep = string | StepParts;

/**
 * A turn, as it was sent.
 */
export type NewTurn = {
  /**
   * The round for which the turn is meant, from 1.
   */
  round: number;
  turn: string;
  /**
   * The revision of the game for which the turn is meant.
   */
  revision: number | null;
};

/**
 * A variant, as the page has it.
 */
export type NewVariant = { code: string } | { toml: string } | { typed: Array<string> };

export type NoFields = unknown;

/**
 * A record's tags and comments.
 */
export type Notes = {
  tags: Array<[string, string]>;
  /**
   * Each after the number of turns that stand before it.
   */
  comments: Array<[number, string]>;
};

export type Offered = { address: string; game: Understood };

export type Offers = {
  takeBack: Side | null;
  /**
   * What that take-back would undo.
   */
  undoes: Undone | null;
  /**
   * How the last question ended.
   */
  answer: Settled | null;
};

/**
 * One of the keys under which earlier versions kept progress in the browser.
 */
export type OldKey = {
  key: string;
  /**
   * Its fields as a list, which keeps their order.
   */
  fields: [string, unknown][];
};

export type Outlook = {
  margin: number;
  basis: Basis;
  chance: number | null;
  /**
   * The turn, and those expected after it.
   */
  line: Array<LineTurn>;
};

export type OwnAttempt = {
  id: string;
  /**
   * Each with its round.
   */
  turns: Array<[number, string]>;
  /**
   * Null until the attempt has been played and watched to its end.
   */
  margin: number | null;
  resigned: boolean;
};

export type OwnResults = unknown;

export type OwnSeat = {
  player: number;
  name: string;
  status: Status;
  /**
   * The id of their running game.
   */
  game: string | null;
  /**
   * For so many more milliseconds no clock runs in that game.
   */
  freeMs: number;
  hasBye: boolean;
  /**
   * Whether they may still give this seat up for another.
   */
  mayClaim: boolean;
};

export type OwnTable = {
  /**
   * What the player has taken out of it.
   */
  removed: Table;
  challenge: Challenge;
  /**
   * The best first, and one for each name.
   */
  entries: Array<Entry>;
  refused: Array<RefusedEntry>;
  /**
   * Of all links that the table rests on, in their order.
   */
  codes: Array<string>;
};

export type PairProgress = {
  round: number;
  points: PerSide<number>;
  waitingFor: Array<Side>;
  /**
   * In milliseconds.
   */
  times: PerSide<number | null> | null;
  present: PerSide<boolean>;
};

export type Pair = {
  game: string;
  names: PerSide<string>;
  result: Decided | null;
  /**
   * As an onlooker sees it, and so without a sealed turn.
   */
  board: Board | null;
  /**
   * For the organiser, while the game is running.
   */
  progress: PairProgress | null;
};

/**
 * The best result that the engine has found. This is a stored form.
 */
export type Par = {
  margin: number;
  /**
   * The code of the game that gives it.
   */
  game: string;
};

/**
 * The search for par has ended with the game that has this code.
 */
export type ParNote = { game: string };

export type ParRequest = {
  code: string;
  /**
   * What the last stage gave; none at first.
   */
  games: Array<string>;
};

export type ParStage = {
  /**
   * The codes of the games so far; at the end, only that of par's game.
   */
  games: Array<string>;
  turnsLeft: number;
  /**
   * At the end.
   */
  margin: number | null;
};

export type Paste = {
  text: string;
  /**
   * What the player has said of lines, by their numbers from 1.
   */
  choices: Array<[number, LineChoice]>;
  /**
   * What the player has changed about games, by the lines at which they begin.
   */
  amendments?: Array<[number, Amendment]>;
  /**
   * How many games to show, if more than the first few.
   */
  shown?: number;
};

export type Pasted = {
  /**
   * Where the text leads, such as `#/g/CODE`, if it is a link, a position or one game.
   */
  address: string | null;
  /**
   * Whether it is there to be opened, and not to be imported.
   */
  opens: boolean;
  /**
   * The links to choose from, if the text's links have different turns, are of different games,
   * or stand beside a broken one.
   */
  links: Array<Offered>;
  /**
   * Whether it has several links of challenges.
   */
  thread: boolean;
  /**
   * How many games it has, with those that are left out.
   */
  count: number;
  /**
   * The first few games, and any other that is asked about, refused or amended.
   */
  games: Array<Previewed>;
  questions: Array<Asked>;
  /**
   * The first fault, once nothing above it is in doubt.
   */
  fault: Problem | null;
  /**
   * The settings that would mend that fault.
   */
  remedy: Remedy | null;
  /**
   * The games that are not left out, written cleanly, if they have no question and no fault.
   */
  records: string | null;
};

/**
 * A value for left and one for right.
 */
export type PerSide<T> = { left: T; right: T };

export type PlayedTurn = {
  side: Side;
  text: string;
  steps: Array<Step>;
  /**
   * The position that the side saw.
   */
  before: Board;
  /**
   * The board after the turn.
   */
  units: Units;
};

export type Player = { kind: 'person' | 'computer'; level: Level | null; name: string | null };

/**
 * Half points, sent as points.
 */
export type Points = number;

/**
 * What tells a link of a game by post from any other.
 */
export type Postmark = { key: number; sender: Side };

export type Practice = {
  exercise: Exercise;
  /**
   * Whether it has been solved for good, and so does not come back.
   */
  isDone: boolean;
  /**
   * The name of another exercise that is due.
   */
  next: string | null;
};

export type Previewed = {
  /**
   * Its place in the text, from 1.
   */
  number: number;
  /**
   * The line at which it begins. An amendment names it by that.
   */
  line: number;
  /**
   * The settings that the text states or the player has chosen; the others are assumed. Null if
   * none can be chosen.
   */
  stated: SomeSettings | null;
  /**
   * Whether the text leaves it unfinished, so that the player may end it.
   */
  offersEnding: boolean;
  /**
   * The line of its fault, if it has no question that could remove that.
   */
  refusedAt: number | null;
  leftOut: boolean;
  players: PerSide<string | null>;
  /**
   * Left's lead at the start; null for a position that was set up.
   */
  headStart: number | null;
  /**
   * Each with its round.
   */
  turns: Array<[number, string]>;
  /**
   * After the last turn.
   */
  board: Board;
  resigned: Side | null;
  onTime: boolean;
  decided: Winner | null;
  notes: Notes;
};

/**
 * A refusal.
 */
export type Problem = {
  /**
   * A stable code.
   */
  error: Code;
  /**
   * In English, for people.
   */
  message: string;
  /**
   * Of an illegal turn, a faulty position or a faulty record.
   */
  cause?: string;
  cell?: string;
  /**
   * What a wrong conversion should name.
   */
  element?: UnitElement;
  /**
   * In characters from 1.
   */
  column?: number;
  line?: number;
  /**
   * In a record, `notation`, `illegal` and `doubtful` have a cause of their own; any other kind
   * is the cause.
   */
  kind?: string;
  quote?: Quote;
  /**
   * Of ratings: the key or the line at fault.
   */
  key?: string;
  /**
   * The round that a wrong number should name.
   */
  round?: number;
  /**
   * Of a failure to store many games: how many had been stored before it.
   */
  stored?: number;
};

export type PuzzleDeed = 'opened' | 'missed' | 'solved' | 'shown' | 'passed';

/**
 * A hint that leads along a puzzle's solution, unless the steps made so far win too.
 */
export type PuzzleHint = { position: string; solution: string; steps: Array<NewStep> };

/**
 * This is a stored form.
 */
export type PuzzleName = { daily: string } | { numbered: [Difficulty, number] };

/**
 * What the player has done with a puzzle.
 */
export type PuzzleNote = { today: string; puzzle: PuzzleName; deed: PuzzleDeed };

export type PuzzleProgress = {
  solved: Record<Difficulty | 'daily', number>;
  /**
   * The number of each grade's next puzzle.
   */
  next: Record<Difficulty, number>;
  /**
   * The days in a row, up to today or yesterday, whose puzzle was solved in time.
   */
  streak: number;
  /**
   * This, `tries`, `isShown` and `isOpen` are about the puzzle that was asked for.
   */
  isSolved: boolean;
  /**
   * The one that solved it included; 0 if that is not known.
   */
  tries: number;
  /**
   * Whether its solution was shown before it was solved.
   */
  isShown: boolean;
  /**
   * Whether solving it would still count.
   */
  isOpen: boolean;
  /**
   * The grade of tomorrow's daily puzzle.
   */
  tomorrow: Difficulty;
};

export type PuzzleQuestion = { today: string; puzzle: PuzzleName | null };

export type PuzzleRequest = { named: PuzzleName } | { position: string };

export type Puzzle = {
  board: Board;
  kind: Role;
  grade: Difficulty;
  solution: PlayedTurn;
  /**
   * How many of the distinct `turns` win.
   */
  winning: number;
  turns: number;
  /**
   * Of a daily puzzle.
   */
  date?: string;
};

/**
 * A line, cut around the character at fault. `at` is empty at the line's end.
 */
export type Quote = { before: string; at: string; after: string };

/**
 * An enemy unit that gets through in a [`Scan`].
 */
export type RatedEnemy = {
  /**
   * Where it stands.
   */
  cell: string;
  /**
   * What it adds to the total, by [`Ratings::enemy_through`].
   */
  rating: number;
};

export type RatedStep = { step: Step; rating: number };

export type RatedTurn = { units: Units; scan: Scan; choices: Array<Choice> };

/**
 * One unit in a [`Scan`].
 */
export type RatedUnit = {
  /**
   * Where it stands.
   */
  cell: string;
  /**
   * How it fares.
   */
  class: Class;
  /**
   * The sum of its terms.
   */
  rating: number;
  /**
   * How the rating adds up.
   */
  terms: Array<Term>;
};

/**
 * How the turns compare.
 */
export type Receipt =
  | { fit: 'current' }
  | { fit: 'older'; turns: number }
  | { fit: 'ahead'; round: number }
  | { fit: 'changed'; round: number };

export type RefusedEntry = {
  name: string | null;
  cause: EntryFault;
  /**
   * Of a wrong reply.
   */
  round: number | null;
  code: string;
};

/**
 * Asks for the next game between the same players.
 */
export type Rematch = unknown;

export type Remedy = {
  /**
   * The line at which the refused game begins.
   */
  line: number;
  /**
   * Each of these changes makes all its turns legal.
   */
  fits: Array<SomeSettings>;
};

/**
 * Removes the row or the refusal that shows the link with this code, or brings it back.
 */
export type Removal = { code: string; isRemoved: boolean };

/**
 * Every round that has begun, and the position at the end.
 */
export type Replay = { history: Array<Round>; board: Board };

/**
 * In hidden order either side's turn may come first in a round.
 */
export type ReplayRequest = { position: string; turns: Array<string> };

/**
 * After a downtime, no clock runs until both sides have returned.
 */
export type Rest = {
  /**
   * The sides that have not returned yet.
   */
  awaited: Array<Side>;
  /**
   * When it ends without them, in milliseconds since 1970.
   */
  until: number;
};

/**
 * What a part has added.
 */
export type Restored = {
  games: number;
  /**
   * The games that were here, and go further now.
   */
  continued: number;
  /**
   * Other games that were here, and have a longer review now.
   */
  reviews: number;
  /**
   * The results of deleted games.
   */
  results: number;
  facts: number;
  /**
   * What the file holds only as bytes.
   */
  unreadable: number;
};

export type Results = {
  levels: Array<LevelResults>;
  /**
   * The index of the highest rung that was won without a hint or a take-back.
   */
  highestWon: number | null;
  original: Counts;
  /**
   * The best margin in the Original rules, without help.
   */
  best: number | null;
  /**
   * How many medals that has earned.
   */
  medals: number;
  variants: Counts;
  house: Counts;
  /**
   * How many games and results cannot be read, and so are not counted.
   */
  unreadable: number;
};

/**
 * A turn that a player tries in place of one that they have played. It is judged in the same way
 * as the turns of a review.
 */
export type Retry = { position: string; turn: string; against: string | null };

export type Review = {
  /**
   * The turns in the game.
   */
  total: number;
  done: boolean;
  /**
   * The verdicts made so far, in the order of the game.
   */
  verdicts: Array<Verdict>;
  /**
   * The index of the turn that there is most to learn from; only when `done`.
   */
  decisive: number | null;
  /**
   * How many of the turns with a verdict need not be judged again.
   */
  judged: number;
  /**
   * For each side, the indexes of the turns to practise, the most important first; only when
   * `done`.
   */
  lessons: PerSide<Array<number>>;
};

export type Role = 'last-word' | 'first';

export type RoomFiles = { standings: string; records: string };

export type Room = {
  name: string;
  start: Board;
  headStart: number | null;
  clock: Times | null;
  /**
   * How many rounds have been started, and how many there are to be as things stand.
   */
  round: number;
  rounds: number;
  /**
   * How many rounds the organiser has asked for.
   */
  length: number;
  /**
   * The code of the short address, while that is valid.
   */
  code: string | null;
  isOpen: boolean;
  isRunning: boolean;
  /**
   * Whether the organiser has stopped the clocks.
   */
  isStopped: boolean;
  isOver: boolean;
  isHost: boolean;
  standings: Array<Standing>;
  pairs: Array<Pair>;
  /**
   * For the organiser, the pairs of each round before this one.
   */
  earlier: Array<Array<Pair>>;
  bye: string | null;
  own: OwnSeat | null;
  /**
   * Whether this device had a seat that the organiser has removed.
   */
  isRemoved: boolean;
  claims: Array<Claim>;
  /**
   * Whether the organiser has turned down this device's last claim.
   */
  isRefused: boolean;
  /**
   * In the answer to an arrival, the player who has that name already.
   */
  namesake: number | null;
};

export type Round = {
  round: number;
  start: Board;
  turns: Array<PlayedTurn>;
  /**
   * Null until both sides have played.
   */
  campaign: Campaign | null;
  after: Board | null;
};

export type RowFight = {
  row: number;
  clashes: Array<Clash>;
  /**
   * Who reaches the enemy base.
   */
  through: Through | null;
};

/**
 * A game of the usual size and rules against a level.
 */
export type Rung = {
  level: Level;
  /**
   * The player's.
   */
  side: Side;
  /**
   * The player's, in points. A rung without one is *even*.
   */
  headStart: number;
};

/**
 * The classic opponent's rating of a formation.
 */
export type Scan = {
  /**
   * The sum over the units and the enemies.
   */
  total: number;
  /**
   * The units, by row and then from the middle outwards.
   */
  units: Array<RatedUnit>;
  /**
   * The enemy units that get through, in rows where that counts.
   */
  enemies: Array<RatedEnemy>;
};

/**
 * How a question for a take-back ended.
 */
export type Settled = {
  /**
   * The version of the game that it made.
   */
  version: number;
  asker: Side;
  reply: Decision;
  /**
   * What was undone, or would have been.
   */
  undone: Undone;
};

export type ShareRequest = {
  /**
   * Where the turns begin.
   */
  position: string;
  turns?: Array<string>;
  resigned?: Side;
  /**
   * Whether that side ran out of time.
   */
  onTime?: boolean;
  decided?: Winner;
  /**
   * Names or levels.
   */
  players?: PerSide<string | null>;
  variant?: string;
  /**
   * The date of a daily puzzle, or an empty text for any other.
   */
  puzzle?: string;
  lots?: Lots;
  /**
   * Whether this is the caller's own attempt at that challenge. It is then marked if the engine
   * has helped before its end.
   */
  isOwn?: boolean;
};

export type Shared = { code: string; record: string };

/**
 * The parts of a position. Those that the page's editor sends need not fit together.
 */
export type Sketch = {
  rows: number;
  round: number;
  rounds: number;
  order: Order;
  bonus: Bonus;
  actions: Actions;
  /**
   * Null once the game is over; in hidden order, whose view it is.
   */
  toPlay: Side | null;
  points: PerSide<number>;
  /**
   * The rows in which each side's units get the bonus.
   */
  breaches: PerSide<Array<number>>;
  units: Units;
};

/**
 * Settings of which some may be left open.
 */
export type SomeSettings = { rounds?: number; rows?: number; order?: Order };

export type Standing = {
  player: number;
  /**
   * Those who are equal in all three figures share it. Whoever has never played has none.
   */
  rank: number | null;
  name: string;
  status: Status;
  points: number;
  opponents: number;
  margin: number;
};

export type Status = 'playing' | 'paused' | 'left' | 'removed';

/**
 * One step of a turn. A conversion's `element` is what the unit becomes.
 */
export type StepParts =
  | { kind: 'place'; cell: string; element: UnitElement }
  | { kind: 'move'; from: string; to: string }
  | { kind: 'convert'; cell: string; element: UnitElement };

export type Step = { text: string } & (
  | { kind: 'place'; cell: string; element: UnitElement }
  | { kind: 'move'; from: string; to: string }
  | { kind: 'convert'; cell: string; element: UnitElement }
);

export type Table = {
  challenge: Challenge;
  /**
   * The best first, and one for each name.
   */
  entries: Array<Entry>;
  refused: Array<RefusedEntry>;
  /**
   * Of all links that the table rests on, in their order.
   */
  codes: Array<string>;
};

export type TableLanguage = 'en' | 'de';

export type Tables = {
  /**
   * In the order of their first links.
   */
  tables: Array<Table>;
  unusable: Array<Unusable>;
};

/**
 * Begins an attempt, after the first `turns` of an earlier one.
 */
export type TakeUp = { code: string; turns: Array<string> };

/**
 * One number of the ratings that applies to a unit.
 */
export type Term = {
  /**
   * What it is for.
   */
  merit: Merit;
  /**
   * The number's column.
   */
  column: Column;
  /**
   * How often it applies.
   */
  times: number;
  /**
   * The number.
   */
  each: number;
};

/**
 * What is the matter in a row, and what the advised turn does about it.
 *
 * What the turn does holds against the enemy as it stands, and also after the answer that the hint
 * counts on. The threat is the enemy's best answer to the units as they stand.
 */
export type Theme =
  'stop' | 'slow' | 'open' | 'break' | 'more' | 'mix' | 'guard' | 'shield' | 'spread';

export type Thoughts = { round: number; side: Side } & (
  | { kind: 'novice' }
  | ({ kind: 'classic' } & RatedTurn)
  | ({ kind: 'search' } & Outlook)
);

export type Thread = { text: string };

export type Through = {
  side: Side;
  cells: Array<string>;
  /**
   * What each of them scores.
   */
  scores: Array<number>;
  points: number;
};

/**
 * What a win does for the ladder of levels: it earns a tick, or else this is why not.
 */
export type Tick =
  'earned' | 'position' | 'help' | 'headStart' | 'rounds' | 'order' | 'variant' | 'house';

/**
 * A clock for a game between friends.
 */
export type Times = {
  /**
   * For each player, from 10 to 14 days' worth.
   */
  seconds: number;
  /**
   * So many seconds are added with each turn.
   */
  increment: number;
};

export type Today = { today: string };

/**
 * The games are the usual ones from the empty board, with the variant on the left in every other
 * one. Their ties are drawn by the game's number, so nobody can repeat a match until chance makes
 * it look good.
 */
export type TrialRequest = {
  variant: NewVariant;
  /**
   * One of [`TRIAL_LEVELS`].
   */
  opponent: Level;
  /**
   * The margins of the games so far.
   */
  margins: Array<number>;
};

export type Trial = {
  /**
   * The variant's points minus its opponent's, in each game so far.
   */
  margins: Array<number>;
  total: number;
  score: MatchShare;
  /**
   * Only once all games are played.
   */
  finding: Finding | null;
};

/**
 * Two lines from one position. Each has a turn, and its answer if one is to come. If that round
 * does not show the better turn to be better and the next does, both go on through the next.
 *
 * In hidden order there is no answer, and the enemy is taken as it stands.
 */
export type TurnComparison = {
  /**
   * It begins with the turn that was played.
   */
  played: Array<string>;
  /**
   * It begins with the better turn.
   */
  better: Array<string>;
};

export type Understood = {
  players: PerSide<string | null>;
  /**
   * Left's lead at the start; null for a position that was set up.
   */
  headStart: number | null;
  /**
   * Each with its round.
   */
  turns: Array<[number, string]>;
  /**
   * After the last turn.
   */
  board: Board;
  resigned: Side | null;
  onTime: boolean;
  decided: Winner | null;
  notes: Notes;
};

/**
 * What a take-back undoes.
 */
export type Undone = {
  /**
   * The round to which the game goes back.
   */
  round: number;
  turns: PerSide<number>;
  campaigns: number;
  /**
   * Null for somebody who has not watched those campaigns.
   */
  points: PerSide<number> | null;
};

/**
 * Both sides' units by cell.
 */
export type Units = { [key in string]: UnitElement };

/**
 * A link that is cut, changed or newer.
 */
export type Unusable = { line: number; newer: boolean };

export type Verdict = {
  turn: PlayedTurn;
  best: PlayedTurn;
  /**
   * None for a best turn, and while the verdict is outdated.
   */
  comparison: TurnComparison | null;
  /**
   * None if the comparison does not show it.
   */
  cost: Cost | null;
  /**
   * Left's expected final margin with the best turn.
   */
  before: number;
  /**
   * Left's expected final margin with the turn that was played.
   */
  after: number;
  /**
   * What the turn gave away; never negative.
   */
  loss: number;
  /**
   * Whether the margins are proved.
   */
  exact: boolean;
  grade: Grade;
  /**
   * Whether the margins count on the classic opponent's replies, and not on the best ones.
   */
  foresees: boolean;
};

/**
 * The challenge of the week that holds this day.
 */
export type Week = { day: string };

export type Weighing = {
  places: boolean;
  /**
   * Before the step.
   */
  units: Units;
  scan: Scan;
  options: Array<RatedStep>;
  /**
   * The first of the best; null for an action that is left unused.
   */
  chosen: Step | null;
};

export type Winner = 'left' | 'right' | 'draw' | 'nobody';

/**
 * Each side's share of the wins. The rest are draws.
 */
export type Wins = { left: MatchShare; right: MatchShare };

export type WorkshopRequest = { variant: NewVariant; position?: string };

export type Workshop = {
  code: string;
  toml: string;
  /**
   * In the order of a code, with the two readings as 0 or 1.
   */
  values: Array<number>;
  /**
   * The designer's values, in the same order.
   */
  originals: Array<number>;
  board: Board;
  weighings: Array<Weighing>;
  /**
   * The units after the turn, and their scan.
   */
  units: Units;
  scan: Scan;
  steps: Array<Step>;
  /**
   * The designer's turn, if it leaves the units otherwise.
   */
  original: Array<Step> | null;
  /**
   * The position after the turn; none at the game's end, or in hidden order.
   */
  next: string | null;
};

/**
 * How a player's clock differs from UTC: from each time on, in milliseconds since 1970, by so many
 * minutes ahead.
 */
export type Zone = Array<[number, number]>;
