// The settings of a new game.

export const settings = {
  'settings.title': { en: 'Settings', de: 'Einstellungen' },
  'settings.opponent': { en: 'Opponent', de: 'Gegner' },
  'settings.side': { en: 'Your side', de: 'Deine Seite' },
  'settings.order': { en: 'Order of play', de: 'Zugreihenfolge' },
  'settings.rows': { en: 'Rows', de: 'Reihen' },
  'settings.rounds': { en: 'Rounds', de: 'Runden' },
  'side.left.note': {
    en: 'You place first, then move or convert.',
    de: 'Du stellst erst auf, danach stellst du um oder wandelst um.',
  },
  'side.right.note': {
    en: 'You move or convert first, then place.',
    de: 'Du stellst erst um oder wandelst um, danach stellst du auf.',
  },
  'order.alternating.note': {
    en: 'Each round the other side plays last.',
    de: 'Jede Runde zieht die andere Seite zuletzt.',
  },
  'order.left-first.note': {
    en: 'Right always has the last word.',
    de: 'Rechts hat immer das letzte Wort.',
  },
  'order.right-first.note': {
    en: 'Left always has the last word.',
    de: 'Links hat immer das letzte Wort.',
  },
  'order.hidden.note': {
    en: 'Both turns stay secret until the campaign.',
    de: 'Beide Züge bleiben bis zum Feldzug geheim.',
  },
  'fair.title': { en: 'Is it fair?', de: 'Ist das fair?' },
  'fair.fixed': {
    en: 'These settings hugely favour {side}, who always has the last word.',
    de: 'Diese Einstellungen begünstigen {side} sehr stark: Diese Seite hat immer das letzte Wort.',
  },
  'fair.hidden': {
    en: 'The chances are about even: neither side sees the other’s turn.',
    de: 'Die Chancen sind etwa gleich: Keine Seite sieht den Zug der anderen.',
  },
  'fair.even': {
    en: 'Masters draw this short game.',
    de: 'Meister spielen diese kurze Partie unentschieden.',
  },
  'fair.you': { en: 'That is you.', de: 'Das bist du.' },
  'fair.opponent': { en: 'That is your opponent.', de: 'Das ist dein Gegner.' },
  'fair.measured': {
    en: 'With {level} on both sides, Left took {even} % of the wins, a draw counting half. With a head start of 2 points it took {ahead} %.',
    de: 'Mit {level} auf beiden Seiten holte Links {even} % der Siege, ein Remis halb gezählt. Mit 2 Punkten Vorgabe waren es {ahead} %.',
  },
  'fair.otherSize': {
    en: 'That was measured with {rows} rows and {rounds} rounds.',
    de: 'Gemessen wurde das mit {rows} Reihen und {rounds} Runden.',
  },
  'fair.otherLead': {
    en: 'Your head start was not measured.',
    de: 'Deine Vorgabe wurde nicht gemessen.',
  },
  'fair.withoutLead': { en: 'Without the head start:', de: 'Ohne die Vorgabe:' },
  'settings.for': { en: 'For {side}', de: 'Für {side}' },
  'settings.whose': { en: 'Who gets the head start', de: 'Wer die Vorgabe bekommt' },
  'house.bonus': { en: 'Bonus in a breached row', de: 'Bonus nach Durchbruch' },
  'house.actions': { en: 'Action points', de: 'Aktionspunkte' },
  'house.actionsNote': {
    en: 'Of a round’s first turn and of its second. In hidden order, Left’s and Right’s.',
    de: 'Im ersten Zug einer Runde und im zweiten. Bei verdeckten Zügen: für Links und für Rechts.',
  },
  'bonus.each': { en: '+1 a unit', de: '+1 je Einheit' },
  'bonus.once': { en: '+1 in all', de: '+1 insgesamt' },
  'bonus.none': { en: 'None', de: 'Keiner' },
  'fair.house': { en: 'That depends on the house rules.', de: 'Das hängt von den Hausregeln ab.' },
  'fair.measure': { en: 'Measure it', de: 'Nachmessen' },
  'settings.rounds.number': { en: 'Number of rounds', de: 'Anzahl der Runden' },
  'settings.headStart.number': { en: 'Points of head start', de: 'Punkte Vorgabe' },
};
