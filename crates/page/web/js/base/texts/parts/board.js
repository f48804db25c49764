// The board, the score, the forecast and the campaign.

export const board = {
  'board.name': { en: 'Board', de: 'Spielfeld' },
  'board.free': { en: 'free', de: 'frei' },
  'board.threat': { en: 'forecast: {name} +{points}', de: 'Prognose: {name} +{points}' },
  'board.through': { en: 'would get through', de: 'käme durch' },
  'board.falls': { en: 'would fall', de: 'würde fallen' },
  'board.lastTurn': { en: 'Show the opponent’s turn', de: 'Zug des Gegners zeigen' },
  'board.advice': { en: 'suggested: {step}', de: 'Vorschlag: {step}' },
  'score.round': { en: 'Round {round}/{rounds}', de: 'Runde {round}/{rounds}' },
  'score.lastWord': { en: 'last word', de: 'letztes Wort' },
  'score.lastWordNote': {
    en: 'Plays second in this round, and so sees the other side’s turn.',
    de: 'Zieht in dieser Runde zuletzt und sieht vorher den Zug der Gegenseite.',
  },
  'forecast.title': { en: 'Forecast', de: 'Prognose' },
  'forecast.gains': { en: 'As things stand: {gains}.', de: 'Stand jetzt: {gains}.' },
  'forecast.preview': { en: 'With that step: {gains}.', de: 'Mit diesem Schritt: {gains}.' },
  'forecast.sealed': {
    en: '{name}: turn sealed. It is not counted here.',
    de: '{name}: Zug verdeckt abgegeben. Er ist hier nicht mitgerechnet.',
  },
  'forecast.open': {
    en: '{name} has yet to play, so this may change.',
    de: '{name} zieht noch, das kann sich also ändern.',
  },
  'campaign.begins': { en: 'The armies march!', de: 'Die Heere marschieren!' },
  'campaign.through': {
    en: 'Row {row}: {units|unit gets|units get} through. {name} +{points}.',
    de: 'Reihe {row}: {units|Einheit kommt|Einheiten kommen} durch. {name} +{points}.',
  },
  'campaign.noneThrough': {
    en: 'Row {row}: nobody gets through.',
    de: 'Reihe {row}: Niemand kommt durch.',
  },
  'campaign.summary': {
    en: 'Campaign of round {round}: {gains}.',
    de: 'Feldzug der Runde {round}: {gains}.',
  },
  'campaign.score': { en: 'The score: {score}.', de: 'Punktestand: {score}.' },
  'forecast.provisional': {
    en: 'Provisional: without their turn',
    de: 'Vorläufig: ohne Gegnerzug',
  },
  'board.breached.each': {
    en: 'breached: units that get through here score double',
    de: 'durchbrochene Reihe: Wer hier durchkommt, punktet doppelt',
  },
  'board.breached.once': {
    en: 'breached: getting through here gives one extra point',
    de: 'durchbrochene Reihe: Hier durchzukommen bringt einen Bonuspunkt',
  },
  'board.breached.none': { en: 'breached, with no bonus', de: 'durchbrochene Reihe, ohne Bonus' },
  'campaign.regroup': {
    en: 'Every unit returns to its cell.',
    de: 'Jede Einheit kehrt auf ihr Feld zurück.',
  },
  'duel.row': { en: 'Row {row}', de: 'Reihe {row}' },
  'duel.empty': { en: 'Row {row} is empty.', de: 'Reihe {row} ist leer.' },
  'duel.W': { en: 'Water douses Fire.', de: 'Wasser löscht Feuer.' },
  'duel.F': { en: 'Fire burns Plant.', de: 'Feuer verbrennt Pflanze.' },
  'duel.P': { en: 'Plant drinks Water.', de: 'Pflanze trinkt Wasser.' },
  'duel.tie': {
    en: '{element} meets {element}, and both fall.',
    de: '{element} trifft auf {element}, beide fallen.',
  },
};
