// The ladder, the player's record, and exercises.

export const ladder = {
  'results.title': { en: 'Your record', de: 'Deine Bilanz' },
  'results.level': { en: 'Level', de: 'Stufe' },
  'results.won': { en: 'Won', de: 'Siege' },
  'results.drawn': { en: 'Drawn', de: 'Remis' },
  'results.lost': { en: 'Lost', de: 'Verloren' },
  'results.assisted': { en: 'With help', de: 'Mit Hilfe' },
  'results.unreadable': {
    en: '{games|game|games} cannot be read, and may be missing here.',
    de: '{games|Partie ist|Partien sind} unlesbar und hier vielleicht nicht mitgezählt.',
  },
  'results.empty': {
    en: 'Finish a game against the computer, and it is counted here.',
    de: 'Spiel eine Partie gegen den Computer zu Ende, dann wird sie hier gezählt.',
  },
  'results.note': {
    en: 'Games with hints, take-backs or a head start of your own, and games from a set-up position, count only under “With help”. A deleted game still counts.',
    de: 'Partien mit Tipps, Rücknahmen oder eigener Vorgabe und Partien aus einer aufgebauten Stellung zählen nur unter „Mit Hilfe“. Auch gelöschte Partien zählen.',
  },
  'results.original': { en: 'Original rules', de: 'Original\u00adregeln' },
  'results.variants': { en: 'Your variants', de: 'Deine Varianten' },
  'medal.bronze': { en: 'Bronze', de: 'Bronze' },
  'medal.silver': { en: 'Silver', de: 'Silber' },
  'medal.gold': { en: 'Gold', de: 'Gold' },
  'medal.won': { en: 'earned', de: 'errungen' },
  'medal.byMargin': { en: 'lose by {points} or less', de: 'höchstens {points} Punkte Rückstand' },
  'medal.byWin': { en: 'win', de: 'ein Sieg' },
  'medal.noBest': {
    en: 'Only whole games of the Original rules without help count.',
    de: 'Es zählen nur ganze Partien nach den Originalregeln ohne Hilfe.',
  },
  'medal.best': {
    en: 'Your best margin in the Original rules, without help, is {margin}.',
    de: 'Dein bester Abstand nach den Originalregeln, ohne Hilfe, ist {margin}.',
  },
  'medal.next': { en: 'Next is {medal}: {goal}.', de: 'Als Nächstes kommt {medal}: {goal}.' },
  'medal.all': { en: 'You have all three medals.', de: 'Du hast alle drei Medaillen.' },
  'medal.guide': { en: 'How to beat it', de: 'So schlägst du ihn' },
  'ladder.beaten': { en: 'beaten', de: 'besiegt' },
  'ladder.earned': {
    en: '✓ {name} is ticked off on your ladder.',
    de: '✓ {name} ist auf deiner Leiter abgehakt.',
  },
  'ladder.position': {
    en: 'No tick: the game began from a position that was set up.',
    de: 'Kein Haken: Die Partie begann mit einer aufgebauten Stellung.',
  },
  'ladder.rounds': {
    en: 'No tick: that takes a game of eight rounds.',
    de: 'Kein Haken: Dafür braucht es eine Partie über acht Runden.',
  },
  'ladder.order': {
    en: 'No tick: that takes alternating or hidden order.',
    de: 'Kein Haken: Dafür muss abwechselnd oder verdeckt gezogen werden.',
  },
  'ladder.variant': {
    en: 'No tick: a variant is not on the ladder.',
    de: 'Kein Haken: Eine Variante steht nicht auf der Leiter.',
  },
  'ladder.note': {
    en: 'A tick is for a win from the empty board, over eight rounds, in alternating or hidden order and without help.',
    de: 'Einen Haken gibt es für einen Sieg vom leeren Feld aus, über acht Runden, abwechselnd oder verdeckt und ohne Hilfe.',
  },
  'practice.title': { en: 'Your exercises', de: 'Deine Übungen' },
  'practice.due': { en: '{due} to solve', de: '{due} offen' },
  'practice.finding': {
    en: 'Looking for the turn to learn from …',
    de: 'Der lehrreichste Zug wird gesucht …',
  },
  'practice.found': {
    en: 'Your turn of round {round} has most to teach.',
    de: 'Aus deinem Zug in Runde {round} lernst du am meisten.',
  },
  'practice.try': { en: 'Try that turn again', de: 'Den Zug neu versuchen' },
  'practice.heading': { en: 'Your turn of round {round}', de: 'Dein Zug aus Runde {round}' },
  'practice.task': {
    en: 'You played: {steps}. Find a better turn.',
    de: 'Du hast gespielt: {steps}. Finde einen besseren Zug.',
  },
  'practice.show': { en: 'Show a better turn', de: 'Besseren Zug zeigen' },
  'practice.done': { en: 'This exercise is done.', de: 'Diese Übung ist geschafft.' },
  'practice.next': { en: 'Next exercise', de: 'Nächste Übung' },
  'practice.play': { en: 'On to a game', de: 'Weiter zu einer Partie' },
  'practice.none': {
    en: 'No exercise is due. The worst turns of your reviewed games come back here on a later day.',
    de: 'Keine Übung ist offen. Die schwächsten Züge deiner ausgewerteten Partien kommen an einem späteren Tag hierher.',
  },
  'practice.later': {
    en: 'This exercise comes back on a later day, until you solve it then.',
    de: 'Diese Übung kommt an einem späteren Tag wieder, bis du sie dann löst.',
  },
  'practice.flawless': {
    en: 'The review calls each of your turns good or best.',
    de: 'Die Auswertung nennt jeden deiner Züge gut oder besser.',
  },
  'ladder.house': {
    en: 'No tick: games under house rules are not on the ladder.',
    de: 'Kein Haken: Partien mit Hausregeln stehen nicht auf der Leiter.',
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
  'ladder.help': {
    en: 'Hints and take-backs count as help: no tick, and no step up.',
    de: 'Tipps und Rücknahmen zählen als Hilfe: kein Haken und kein Aufstieg.',
  },
  'ladder.headStart': {
    en: '{name} gets its tick when you win without a head start.',
    de: 'Den Haken für {name} gibt es für einen Sieg ohne Vorgabe.',
  },
  'ladder.next': { en: 'Next: {rung}', de: 'Weiter: {rung}' },
  'ladder.nextUnknown': { en: 'Next game', de: 'Nächste Partie' },
  'ladder.again': { en: 'Same game again', de: 'Partie noch mal' },
  'ladder.how': {
    en: 'Each rung is a game, and its number is your head start. A win takes you up, and a loss down.',
    de: 'Jede Sprosse ist eine Partie, ihre Zahl deine Vorgabe. Ein Sieg führt hinauf, eine Niederlage hinab.',
  },
  'ladder.highest': { en: 'your highest win', de: 'dein höchster Sieg' },
  'ladder.highestNote': { en: 'is your highest win.', de: 'ist dein höchster Sieg.' },
  'ladder.best': { en: 'Best without head start: {margin}', de: 'Bestwert ohne Vorgabe: {margin}' },
  'ladder.ownSettings': { en: 'Your own settings', de: 'Eigene Einstellungen' },
  'ladder.return': { en: 'Back to the ladder', de: 'Zurück zur Leiter' },
  'ladder.asRight': {
    en: 'You play Right, and so have the last turn.',
    de: 'Du spielst rechts und hast so den letzten Zug.',
  },
  'ladder.whyRight': {
    en: 'From the left, not even the Master has beaten the Master.',
    de: 'Von links hat nicht einmal der Meister den Meister besiegt.',
  },
};
