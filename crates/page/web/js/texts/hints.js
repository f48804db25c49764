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
  'hint.foresees': {
    en: 'Classic’s reply is taken into account.',
    de: 'Die Antwort des Klassikers ist eingerechnet.',
  },
  'reason.breached': {
    en: 'Row {row} is breached, so points count double there.',
    de: 'Reihe {row} ist durchbrochen, dort zählen Punkte doppelt.',
  },
  'reason.score': {
    en: '{units|unit|units} can get through in row {row} and score {points|point|points}.',
    de: '{units|Einheit kann|Einheiten können} in Reihe {row} durchkommen und {points|Punkt|Punkte} holen.',
  },
  'reason.block': {
    en: '{units|enemy threatens|enemies threaten} to score {points|point|points} in row {row}. That can be stopped or lessened.',
    de: '{units|Gegner droht|Gegner drohen}, {points|Punkt|Punkte} in Reihe {row} zu holen. Das lässt sich verhindern oder abschwächen.',
  },
  'reason.guard': {
    en: 'Row {row} needs cover: the reply could score {points|point|points} more there.',
    de: 'Reihe {row} braucht Deckung: Die Antwort könnte dort {points|Punkt|Punkte} mehr holen.',
  },
  'reason.prepare': {
    en: 'Building up row {row} changes no points now, but pays off later.',
    de: 'Reihe {row} auszubauen, ändert jetzt keine Punkte, zahlt sich aber später aus.',
  },
};
