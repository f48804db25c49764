// Hints, and the reasons for a turn.

export const hints = {
  'hint.ask': { en: 'Hint', de: 'Tipp' },
  'hint.firstStep': { en: 'First step', de: 'Erster Schritt' },
  'hint.wholeTurn': { en: 'Whole turn', de: 'Ganzer Zug' },
  'hint.hide': { en: 'Hide hint', de: 'Tipp aus' },
  'hint.thinking': { en: 'Looking for a hint …', de: 'Ein Tipp wird gesucht …' },
  'hint.row': { en: 'Look at row {row}.', de: 'Sieh dir Reihe {row} an.' },
  'hint.step': { en: 'First step: {steps}.', de: 'Erster Schritt: {steps}.' },
  'hint.turn': { en: 'The whole turn: {steps}.', de: 'Der ganze Zug: {steps}.' },
  'hint.endTurn': { en: 'It is good as it is, so end it.', de: 'Er ist gut so; beende ihn.' },
  'hint.startOver': {
    en: 'That turn does without your steps so far, so undo them.',
    de: 'Dieser Zug kommt ohne deine bisherigen Schritte aus; nimm sie also zurück.',
  },
  'stake.turn.good': { en: 'With a good turn', de: 'Mit einem guten Zug' },
  'stake.turn.this': { en: 'With this turn', de: 'Mit diesem Zug' },
  'stake.turn.better': { en: 'With the better turn', de: 'Mit dem besseren Zug' },
  'stake.youWin': { en: 'you win', de: 'gewinnst du' },
  'stake.youLose': { en: 'you lose', de: 'verlierst du' },
  'stake.wins': { en: '{name} wins', de: 'gewinnt {name}' },
  'stake.loses': { en: '{name} loses', de: 'verliert {name}' },
  'stake.win.exact': {
    en: '{turn} {wins} this round by {points|point|points}{condition}.',
    de: '{turn} {wins} diese Runde mit {points|Punkt|Punkten} Vorsprung{condition}.',
  },
  'stake.win.floor': {
    en: '{turn} {wins} this round by at least {points|point|points}.',
    de: '{turn} {wins} diese Runde mit mindestens {points|Punkt|Punkten} Vorsprung.',
  },
  'stake.loss.exact': {
    en: '{turn} {loses} this round by {points|point|points}{condition}.',
    de: '{turn} {loses} diese Runde mit {points|Punkt|Punkten} Rückstand{condition}.',
  },
  'stake.loss.floor': {
    en: '{turn} {loses} this round by at most {points|point|points}.',
    de: '{turn} {loses} diese Runde mit höchstens {points|Punkt|Punkten} Rückstand.',
  },
  'stake.draw.exact': {
    en: '{turn} this round is a draw{condition}.',
    de: '{turn} endet diese Runde unentschieden{condition}.',
  },
  'stake.draw.floor': {
    en: '{turn} this round is at least a draw.',
    de: '{turn} endet diese Runde mindestens unentschieden.',
  },
  'stake.game': { en: 'That wins the game.', de: 'Das reicht zum Sieg.' },
  'stake.reply': { en: ', if the answer is: {steps}', de: ', wenn die Antwort lautet: {steps}' },
  'stake.standing': {
    en: ', as the other side stands now',
    de: ', so wie die Gegenseite jetzt steht',
  },
  'row.standing': { en: 'As they stand now: {story}', de: 'So wie sie jetzt stehen: {story}' },
  'row.enemyThrough': {
    en: '{units|enemy unit gets|enemy units get} through in row {row}.',
    de: '{units|gegnerische Einheit kommt|gegnerische Einheiten kommen} in Reihe {row} durch.',
  },
  'row.through': {
    en: '{units|of your units gets|of your units get} through in row {row}.',
    de: '{units|deiner Einheiten kommt|deiner Einheiten kommen} in Reihe {row} durch.',
  },
  'row.andThrough': {
    en: '{stop}, and {units|of your units gets|of your units get} through.',
    de: '{stop}, und {units|deiner Einheiten kommt|deiner Einheiten kommen} durch.',
  },
  'row.stop.W': {
    en: 'Your Water stops {enemies} in row {row}',
    de: 'Dein Wasser stoppt {enemies} in Reihe {row}',
  },
  'row.stop.F': {
    en: 'Your Fire stops {enemies} in row {row}',
    de: 'Dein Feuer stoppt {enemies} in Reihe {row}',
  },
  'row.stop.P': {
    en: 'Your Plant stops {enemies} in row {row}',
    de: 'Deine Pflanze stoppt {enemies} in Reihe {row}',
  },
  'row.stop.many': {
    en: 'Your units stop {enemies} in row {row}',
    de: 'Deine Einheiten stoppen {enemies} in Reihe {row}',
  },
  'row.one.W': { en: 'the Water', de: 'das Wasser' },
  'row.one.F': { en: 'the Fire', de: 'das Feuer' },
  'row.one.P': { en: 'the Plant', de: 'die Pflanze' },
  'row.both': { en: 'both {many}', de: 'beide {many}' },
  'row.all': { en: 'all {count} {many}', de: 'alle {count} {many}' },
  'row.many.W': { en: 'Waters', de: 'Wasser' },
  'row.many.F': { en: 'Fires', de: 'Feuer' },
  'row.many.P': { en: 'Plants', de: 'Pflanzen' },
  'row.many.mixed': { en: 'enemies', de: 'Gegner' },
  'danger.ask': { en: 'Their reply?', de: 'Gegnerzug?' },
  'danger.question': { en: 'What could they do?', de: 'Was könnte der Gegner tun?' },
  'danger.answer': {
    en: 'They could answer: {steps}. The campaign then: {gains}.',
    de: 'Er könnte antworten: {steps}. Der Feldzug dann: {gains}.',
  },
  'danger.foreseen': {
    en: 'Their most dangerous answer: {steps}. The campaign then: {gains}.',
    de: 'Seine gefährlichste Antwort: {steps}. Der Feldzug dann: {gains}.',
  },
  'danger.free': { en: '(free)', de: '(gratis)' },
  'danger.counts': { en: '(a hint)', de: '(ein Tipp)' },
  'hint.worstReply': {
    en: 'The opponent’s most dangerous answer: {steps}.',
    de: 'Die gefährlichste Antwort des Gegners: {steps}.',
  },
};
