// The first screen and its settings.

export const home = {
  'home.tagline': {
    en: 'Water, Fire, Plant. Line up your army and break through.',
    de: 'Wasser, Feuer, Pflanze. Stell dein Heer auf und brich durch.',
  },
  'home.play': { en: 'Play', de: 'Spielen' },
  'home.playComputer': {
    en: '{rounds|round|rounds} against {level}',
    de: '{rounds|Runde|Runden}, Gegner: {level}',
  },
  'home.playLocal': {
    en: '{rounds|round|rounds}, two at one screen',
    de: '{rounds|Runde|Runden} zu zweit am Bildschirm',
  },
  'home.friend': { en: 'Play a friend', de: 'Mit Freunden spielen' },
  'home.friendNote': {
    en: 'Send a link, play on two devices.',
    de: 'Link schicken, an zwei Geräten spielen.',
  },
  'home.original': { en: 'Original rules', de: 'Originalregeln' },
  'home.originalNote': {
    en: 'Very hard: you always begin, so the computer always has the last word.',
    de: 'Sehr schwer: Du beginnst immer, der Computer hat also stets das letzte Wort.',
  },
  'home.more': { en: 'Learn and practise', de: 'Lernen und üben' },
  'home.learn': { en: 'Learn by playing: the tutorial', de: 'Spielend lernen: die Einführung' },
  'home.tutorial': { en: 'Tutorial', de: 'Einführung' },
  'home.puzzles': { en: 'Puzzles', de: 'Rätsel' },
  'home.analysis': { en: 'Analysis', de: 'Analyse' },
  'home.record': { en: 'Your record', de: 'Deine Bilanz' },
  'home.games': { en: 'Your games', de: 'Deine Partien' },
  'home.review': { en: 'Review', de: 'Auswertung' },
  'home.continue': { en: 'Continue', de: 'Weiter' },
  'home.others': { en: '+{games} more', de: '+{games} weitere' },
  'home.asRight': { en: 'as Right', de: 'als Rechts' },
  'home.rows': { en: '{rows} rows', de: '{rows} Reihen' },
  'home.credit': {
    en: 'The game was designed by Matt of the “Rätsel + Denksport” forum.',
    de: 'Das Spiel hat Matt aus dem Forum „Rätsel + Denksport“ erfunden.',
  },
  'home.campaignWaits': { en: 'the campaign is ready', de: 'der Feldzug wartet' },
  'settings.title': { en: 'Settings', de: 'Einstellungen' },
  'settings.opponent': { en: 'Opponent', de: 'Gegner' },
  'settings.side': { en: 'Your side', de: 'Deine Seite' },
  'settings.order': { en: 'Order of play', de: 'Zugreihenfolge' },
  'settings.rows': { en: 'Rows', de: 'Reihen' },
  'settings.rowsNote': {
    en: 'More rows leave more gaps to guard.',
    de: 'Mehr Reihen lassen mehr Lücken offen.',
  },
  'settings.rounds': { en: 'Rounds', de: 'Runden' },
  'settings.roundsNote': {
    en: 'Each round adds a unit to both armies.',
    de: 'Jede Runde bringt beiden Heeren eine Einheit.',
  },
  'level.novice.note': {
    en: 'Overlooks rows and forgets actions. Good for a first win.',
    de: 'Übersieht Reihen und vergisst Aktionen. Gut für den ersten Sieg.',
  },
  'level.classic.note': {
    en: 'The designer’s own opponent. Thinks only one step at a time.',
    de: 'Der Gegner des Spielerfinders. Denkt immer nur einen Schritt weit.',
  },
  'level.adept.note': {
    en: 'Often plans its whole turn, but does not think of your reply.',
    de: 'Plant oft seinen ganzen Zug, denkt aber nicht an deine Antwort.',
  },
  'level.expert.note': {
    en: 'Sees your best reply coming, and is only now and then hasty.',
    de: 'Sieht deine beste Antwort kommen und ist nur selten voreilig.',
  },
  'level.master.note': {
    en: 'Looks several rounds ahead and punishes every slip.',
    de: 'Denkt mehrere Runden voraus und bestraft jeden Fehler.',
  },
  'level.local': { en: 'Two players', de: 'Zu zweit' },
  'level.local.note': {
    en: 'Take turns at this screen.',
    de: 'Wechselt euch an diesem Bildschirm ab.',
  },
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

  // Whom the settings favour; `fairness` in parts/settings/ picks the text.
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
  'settings.headStart': { en: 'Head start', de: 'Vorgabe' },
  'settings.noHeadStart': { en: 'None', de: 'Keine' },
  'settings.lead': {
    en: '{side} starts with {points|point|points}',
    de: '{side} beginnt mit {points|Punkt|Punkten}',
  },
  'home.paste': { en: 'Got a link? Paste it here', de: 'Link bekommen? Hier einfügen' },
  'home.open': { en: 'Open', de: 'Öffnen' },
  'home.designer': {
    en: 'Matt’s game: his rules, his opponent',
    de: 'Matts Spiel: seine Regeln, sein Gegner',
  },
  'home.offer': { en: 'New here? Start here.', de: 'Neu hier? Fang hier an.' },
  'home.daily': { en: 'Today’s puzzle', de: 'Tagesrätsel' },
  'home.firstPuzzle': { en: 'First puzzle', de: 'Erstes Rätsel' },
  'home.solved': { en: 'Solved ✓', de: 'Gelöst ✓' },
  'home.streak': { en: '{days|day|days} in a row', de: '{days|Tag|Tage} in Folge' },
  'home.lastLink': {
    en: 'Send the last link',
    de: 'Letzten Link senden',
  },
  'home.post': { en: 'Your turn by post: {games}', de: 'Per Post dran: {games}' },
  'settings.points': { en: 'Points of head start', de: 'Punkte Vorgabe' },
  'settings.for': { en: 'For {side}', de: 'Für {side}' },
  'settings.whose': { en: 'Who gets the head start', de: 'Wer die Vorgabe bekommt' },
  'home.challenge': { en: 'Challenge of the week', de: 'Wettstreit der Woche' },
  'home.challengeNote': {
    en: 'One game for everybody, with a table.',
    de: 'Eine Partie für alle, mit Tabelle.',
  },
  'house.title': { en: 'House rules', de: 'Hausregeln' },
  'house.says': { en: 'House rules: {rules}.', de: 'Hausregeln: {rules}.' },
  'house.once': {
    en: 'a breached row gives one extra point in all',
    de: 'eine durchbrochene Reihe bringt nur einen Bonuspunkt',
  },
  'house.none': { en: 'a breach gives no bonus', de: 'ein Durchbruch bringt keinen Bonus' },
  'house.same': {
    en: 'a turn has {first|action point|action points}',
    de: 'ein Zug hat {first|Aktionspunkt|Aktionspunkte}',
  },
  'house.open': {
    en: 'a round’s first turn has {first|action point|action points}, its second {second}',
    de: 'der erste Zug einer Runde hat {first|Aktionspunkt|Aktionspunkte}, der zweite {second}',
  },
  'house.hidden': {
    en: 'Left has {first|action point|action points}, Right {second}',
    de: 'Links hat {first|Aktionspunkt|Aktionspunkte}, Rechts {second}',
  },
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
};
