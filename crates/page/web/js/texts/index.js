import { analysis } from './analysis.js';
import { backup } from './backup.js';
import { board } from './board.js';
import { challenge } from './challenge.js';
import { common } from './common.js';
import { editor } from './editor.js';
import { errors } from './errors.js';
import { fairness } from './fairness.js';
import { friends } from './friends.js';
import { game } from './game.js';
import { hints } from './hints.js';
import { home } from './home.js';
import { library } from './library.js';
import { live } from './live.js';
import { misread } from './misread.js';
import { puzzles } from './puzzles.js';
import { results } from './results.js';
import { review } from './review.js';
import { rules } from './rules.js';
import { share } from './share.js';
import { thoughts } from './thoughts.js';
import { tutorial } from './tutorial.js';
import { workshop } from './workshop.js';

export const TEXTS = {
  ...analysis,
  ...backup,
  ...board,
  ...challenge,
  ...common,
  ...editor,
  ...errors,
  ...fairness,
  ...friends,
  ...game,
  ...hints,
  ...home,
  ...library,
  ...live,
  ...misread,
  ...puzzles,
  ...results,
  ...review,
  ...rules,
  ...share,
  ...thoughts,
  ...tutorial,
  ...workshop,
};
