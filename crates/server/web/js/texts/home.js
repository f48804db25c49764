// The first screen and its settings.

export const home = {
  'home.tagline': {
    en: 'Water, Fire, Plant. Line up your army and break through.',
    de: 'Wasser, Feuer, Pflanze. Stell dein Heer auf und brich durch.',
  },
  'home.play': { en: 'Play', de: 'Spielen' },
  'home.playComputer': {
    en: '{rounds|round|rounds} against the computer',
    de: '{rounds|Runde|Runden} gegen den Computer',
  },
  'home.playLocal': {
    en: '{rounds|round|rounds}, two at one screen',
    de: '{rounds|Runde|Runden} zu zweit am Bildschirm',
  },
  'home.original': { en: 'Original rules', de: 'Originalregeln' },
  'home.originalNote': {
    en: 'Very hard: you always begin, so the computer always has the last word.',
    de: 'Sehr schwer: Du beginnst immer, der Computer hat also stets das letzte Wort.',
  },
  'home.continue': { en: 'Continue a game', de: 'Partie fortsetzen' },
  'home.older': { en: 'Older games', de: 'Ältere Partien' },
  'home.finished': { en: 'Finished games', de: 'Beendete Partien' },
  'home.campaignWaits': { en: 'the campaign is ready', de: 'der Feldzug wartet' },
  'settings.title': { en: 'Settings', de: 'Einstellungen' },
  'settings.opponent': { en: 'Opponent', de: 'Gegner' },
  'settings.side': { en: 'Your side', de: 'Deine Seite' },
  'settings.order': { en: 'Order of play', de: 'Zugreihenfolge' },
  'settings.rows': { en: 'Rows', de: 'Reihen' },
  'settings.rowsNote': { en: 'More rows leave more gaps to guard.', de: 'Mehr Reihen lassen mehr Lücken offen.' },
  'settings.rounds': { en: 'Rounds', de: 'Runden' },
  'settings.roundsNote': {
    en: 'Each round adds a unit to both armies.',
    de: 'Jede Runde bringt beiden Heeren eine Einheit.',
  },
  'level.classic.note': {
    en: 'The designer’s own computer opponent.',
    de: 'Der Computergegner des Spielerfinders.',
  },
  'level.local': { en: 'Two players', de: 'Zu zweit' },
  'level.local.note': { en: 'Take turns at this screen.', de: 'Wechselt euch an diesem Bildschirm ab.' },
  'side.left.note': {
    en: 'You place first, then move or convert.',
    de: 'Du stellst erst auf, danach stellst du um oder wandelst um.',
  },
  'side.right.note': {
    en: 'You move or convert first, then place.',
    de: 'Du stellst erst um oder wandelst um, danach stellst du auf.',
  },
  'order.alternating.note': {
    en: 'The fairest: each round the other side plays last.',
    de: 'Am fairsten: Jede Runde zieht die andere Seite zuletzt.',
  },
  'order.left-first.note': {
    en: 'Right always has the last word, a big advantage.',
    de: 'Rechts hat immer das letzte Wort, ein großer Vorteil.',
  },
  'order.right-first.note': {
    en: 'Left always has the last word, a big advantage.',
    de: 'Links hat immer das letzte Wort, ein großer Vorteil.',
  },
  'order.hidden.note': {
    en: 'Both turns stay secret until the campaign.',
    de: 'Beide Züge bleiben bis zum Feldzug geheim.',
  },
};
