// Hints, and the reasons for a turn.

export const hints = {
  'hint.ask': { en: 'Hint', de: 'Tipp' },
  'hint.firstStep': { en: 'First step', de: 'Erster Schritt' },
  'hint.wholeTurn': { en: 'Whole turn', de: 'Ganzer Zug' },
  'hint.hide': { en: 'Hide hint', de: 'Tipp aus' },
  'hint.key': { en: 'H asks for a hint.', de: 'H gibt einen Tipp.' },
  'hint.thinking': { en: 'Looking for a hint …', de: 'Ein Tipp wird gesucht …' },
  'hint.row': { en: 'Look at row {row}.', de: 'Sieh dir Reihe {row} an.' },
  'hint.step': { en: 'First step: {steps}.', de: 'Erster Schritt: {steps}.' },
  'hint.turn': { en: 'The whole turn: {steps}.', de: 'Der ganze Zug: {steps}.' },
  'hint.endTurn': { en: 'Your turn is good as it is. End it.', de: 'Dein Zug ist gut so. Beende ihn.' },
  'hint.startOver': {
    en: 'Your steps so far give points away. Undo them.',
    de: 'Deine bisherigen Schritte verschenken Punkte. Nimm sie zurück.',
  },
  'hint.reply': { en: 'Expected reply: {steps}.', de: 'Erwartete Antwort: {steps}.' },
  'hint.replies': {
    en: 'The reply without it: {without}. With it: {steps}.',
    de: 'Die Antwort ohne ihn: {without}. Mit ihm: {steps}.',
  },
  'reason.foreseen': { en: 'Each is after Classic’s reply to it.', de: 'Jeweils nach der Antwort des Klassikers.' },
  'reason.answered': { en: 'Each is after the best reply to it.', de: 'Jeweils nach der besten Antwort.' },
  'reason.hidden': {
    en: 'The other side’s hidden turn is not counted.',
    de: 'Der verdeckte Zug der Gegenseite ist nicht mitgerechnet.',
  },
  'reason.nobody': { en: 'no points', de: 'keine Punkte' },
  'reason.advice': {
    en: 'Row {row} without the turn: {without}. With it: {with}.',
    de: 'Reihe {row} ohne den Zug: {without}. Mit ihm: {with}.',
  },
  'reason.missed': {
    en: 'In row {row} it gives: {without}. The better turn: {with}.',
    de: 'In Reihe {row} ergibt er: {without}. Der bessere Zug: {with}.',
  },
  'reason.prepare': {
    en: 'No row gains points now; the engine’s turn is for later rounds.',
    de: 'Der Zug der Engine bringt jetzt in keiner Reihe mehr Punkte; er baut für später auf.',
  },
  'reason.hold': {
    en: 'No row gains points by the engine’s turn.',
    de: 'Der Zug der Engine bringt in keiner Reihe mehr Punkte.',
  },
  'danger.ask': { en: 'What could they do?', de: 'Was könnte der Gegner tun?' },
  'danger.answer': {
    en: 'Their best answer: {steps}. The campaign then: {gains}.',
    de: 'Seine beste Antwort: {steps}. Der Feldzug dann: {gains}.',
  },
};
