import { board } from './board.js';
import { common } from './common.js';
import { editor } from './editor.js';
import { errors } from './errors.js';
import { game } from './game.js';
import { home } from './home.js';
import { rules } from './rules.js';
import { thoughts } from './thoughts.js';

export const TEXTS = { ...board, ...common, ...editor, ...errors, ...game, ...home, ...rules, ...thoughts };
