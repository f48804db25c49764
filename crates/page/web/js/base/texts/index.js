import { common } from './base/common.js';
import { errors } from './base/errors.js';
import { backup } from './parts/backup.js';
import { board } from './parts/board.js';
import { coach } from './parts/coach.js';
import { editor } from './parts/editor.js';
import { friends } from './parts/friends.js';
import { imports } from './parts/import.js';
import { live } from './parts/live.js';
import { rules } from './parts/rules.js';
import { settings } from './parts/settings.js';
import { share } from './parts/share.js';
import { thoughts } from './parts/thoughts.js';
import { analysis } from './screens/analysis.js';
import { challenge } from './screens/challenge.js';
import { fairness } from './screens/fairness.js';
import { game } from './screens/game.js';
import { home } from './screens/home.js';
import { ladder } from './screens/ladder.js';
import { library } from './screens/library.js';
import { puzzles } from './screens/puzzles.js';
import { review } from './screens/review.js';
import { room } from './screens/room.js';
import { tutorial } from './screens/tutorial.js';
import { verdict } from './screens/verdict.js';
import { workshop } from './screens/workshop.js';

export const TEXTS = {
  ...analysis,
  ...backup,
  ...board,
  ...challenge,
  ...coach,
  ...common,
  ...editor,
  ...errors,
  ...fairness,
  ...friends,
  ...game,

  ...home,
  ...library,
  ...live,
  ...imports,
  ...puzzles,
  ...ladder,
  ...review,
  ...room,
  ...rules,
  ...settings,
  ...share,
  ...thoughts,
  ...tutorial,
  ...verdict,
  ...workshop,
};
