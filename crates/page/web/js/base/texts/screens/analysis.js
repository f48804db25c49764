// The analysis board, setting up a position, and what can be wrong with one.

export const analysis = {
  'study.back': { en: 'Previous turn', de: 'Voriger Zug' },
  'study.forward': { en: 'Next turn', de: 'Nächster Zug' },
  'study.lead': { en: '{name} +{points}', de: '{name} +{points}' },
  'study.aboutLead': { en: '{name} about +{points}', de: '{name} etwa +{points}' },
  'study.level': { en: 'a draw', de: 'unentschieden' },
  'study.aboutLevel': { en: 'about level', de: 'etwa ausgeglichen' },
  'analysis.title': { en: 'Analysis board', de: 'Analysebrett' },
  'analysis.noTurns': { en: 'No turns yet', de: 'Noch keine Züge' },
  'analysis.place': { en: 'After turn {at} of {total}', de: 'Nach Zug {at} von {total}' },
  'analysis.toGame': { en: 'Back to the game', de: 'Zur Partie' },
  'analysis.tried': { en: 'Side line: {at} of {total}', de: 'Variante: {at} von {total}' },
  'analysis.expected': {
    en: 'Engine’s line: {at} of {total}',
    de: 'Engine-Variante: {at} von {total}',
  },
  'analysis.triedNext': { en: 'Next: your side line', de: 'Weiter: deine Variante' },
  'analysis.expectedNext': { en: 'Next: the engine’s line', de: 'Weiter: Engine-Variante' },
  'analysis.endAside': { en: 'In this side line: {text}', de: 'In dieser Variante: {text}' },
  'analysis.best': { en: 'Best turns', de: 'Beste Züge' },
  'analysis.thinking': { en: 'The engine is thinking …', de: 'Die Engine denkt nach …' },
  'analysis.exact': {
    en: 'Exact: the final margin with best play.',
    de: 'Exakt: der Vorsprung am Ende bei bestem Spiel.',
  },
  'analysis.estimate': {
    en: 'The final margins are estimates.',
    de: 'Der Vorsprung am Ende ist geschätzt.',
  },
  'analysis.pick': {
    en: 'Pick a turn, then step on along its line.',
    de: 'Wähle einen Zug und blättere dann weiter.',
  },
  'analysis.chance': { en: 'play it {chance} of the time', de: 'in {chance} der Fälle spielen' },
  'analysis.position': { en: 'Position to copy or paste', de: 'Stellung kopieren oder einfügen' },
  'analysis.load': { en: 'Load', de: 'Laden' },
  'analysis.fromTheEnd': {
    en: 'This record ends in round {round}. The new game begins there.',
    de: 'Diese Notation endet in Runde {round}. Dort beginnt die neue Partie.',
  },
  'analysis.playOn': { en: 'Play on from here', de: 'Von hier weiterspielen' },
  'analysis.seat': { en: 'You play', de: 'Du spielst' },
  'analysis.sideToPlay': { en: 'Side to play', de: 'Seite am Zug' },
  'analysis.start': { en: 'Start game', de: 'Partie starten' },
  'setup.open': { en: 'Set up a position', de: 'Stellung aufbauen' },
  'setup.prompt': {
    en: 'Pick an element, then cells on either side.',
    de: 'Wähle ein Element und dann Felder auf beiden Seiten.',
  },
  'setup.remove': { en: 'Remove', de: 'Entfernen' },
  'setup.clear': { en: 'Clear board', de: 'Alles leeren' },
  'setup.round': { en: 'Present round', de: 'Aktuelle Runde' },
  'setup.rounds': { en: 'Rounds in all', de: 'Runden insgesamt' },
  'setup.rows': { en: 'Rows', de: 'Reihen' },
  'setup.toPlay': { en: 'To play', de: 'Am Zug' },
  'setup.order': { en: 'Order', de: 'Zugreihenfolge' },
  'setup.points': { en: 'Points: {name}', de: 'Punkte: {name}' },
  'setup.breaches': { en: 'Rows breached by {name}', de: 'Von {name} durchbrochene Reihen' },
  'setup.done': { en: 'Analyse', de: 'Analysieren' },
  'fault.at': { en: 'Character {column}: {fault}', de: 'Zeichen {column}: {fault}' },
  'fault.unit': {
    en: 'Each side has four cells in a row, and each is W, F, P or a dot.',
    de: 'Jede Seite hat vier Felder je Reihe, und jedes ist W, F, P oder ein Punkt.',
  },
  'fault.symbol': {
    en: 'A separator is missing: “:” between the sides, “/” between round and rounds, or a space between the parts.',
    de: 'Ein Trennzeichen fehlt: „:“ zwischen den Seiten, „/“ zwischen Runde und Rundenzahl oder ein Leerzeichen zwischen den Teilen.',
  },
  'fault.number': { en: 'A number belongs here.', de: 'Hier gehört eine Zahl hin.' },
  'fault.end': {
    en: 'The position should end here.',
    de: 'Hier müsste die Stellung zu Ende sein.',
  },
  'fault.to_play': {
    en: 'The side to play is l or r, or - once the game is over.',
    de: 'Die Seite am Zug ist l oder r, nach dem Ende der Partie -.',
  },
  'fault.order': {
    en: 'The order is alternating, left-first, right-first or hidden.',
    de: 'Die Zugreihenfolge ist alternating, left-first, right-first oder hidden.',
  },
  'fault.rows': { en: 'A board has 3 to 6 rows.', de: 'Ein Spielfeld hat 3 bis 6 Reihen.' },
  'fault.rounds': { en: 'A game has 1 to 12 rounds.', de: 'Eine Partie hat 1 bis 12 Runden.' },
  'fault.round': {
    en: 'The round must lie between 1 and the number of rounds.',
    de: 'Die Runde muss zwischen 1 und der Rundenzahl liegen.',
  },
  'fault.over_too_early': {
    en: 'A game can be over only in its last round.',
    de: 'Eine Partie kann erst in ihrer letzten Runde vorbei sein.',
  },
  'fault.points': { en: 'Points go from 0 to 9999.', de: 'Punkte gehen von 0 bis 9999.' },
  'fault.breaches': {
    en: 'Breached rows are rows of the board in rising order, or - for none.',
    de: 'Durchbrochene Reihen sind Reihen des Spielfelds in steigender Folge, oder - für keine.',
  },
  'fault.both_breached': {
    en: 'A row cannot be breached by both sides.',
    de: 'Eine Reihe kann nicht von beiden Seiten durchbrochen sein.',
  },
  'fault.no_room': {
    en: 'One side has too few free cells for the rounds still to come.',
    de: 'Eine Seite hat zu wenige freie Felder für die restlichen Runden.',
  },
  'analysis.badTurn': {
    en: 'The address is followed up to its turn {turn}, which cannot be played: {fault}',
    de: 'Die Adresse gilt bis vor ihren Zug {turn}, der nicht möglich ist: {fault}',
  },
  'fault.house': {
    en: 'House rules look like bonus=once,actions=2:0, each at most once.',
    de: 'Hausregeln sehen so aus: bonus=once,actions=2:0, jede höchstens einmal.',
  },
  'fault.bonus': {
    en: 'The bonus is each, once or none.',
    de: 'Der Bonus ist each, once oder none.',
  },
  'fault.actions': {
    en: 'Action points are two numbers from 0 to 2, such as 2:1.',
    de: 'Aktionspunkte sind zwei Zahlen von 0 bis 2, etwa 2:1.',
  },
};
