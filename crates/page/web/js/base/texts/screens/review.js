// The review of a finished game.

export const review = {
  'grade.best': { en: 'Best', de: 'Bester Zug' },
  'grade.good': { en: 'Good', de: 'Gut' },
  'grade.inaccuracy': { en: 'Inaccuracy', de: 'Ungenau' },
  'grade.mistake': { en: 'Mistake', de: 'Fehler' },
  'grade.blunder': { en: 'Blunder', de: 'Patzer' },
  'review.title': { en: 'Review', de: 'Auswertung' },
  'review.noTurns': {
    en: 'This game has no turns to review.',
    de: 'Diese Partie hat keine Züge zum Auswerten.',
  },
  'review.judging': { en: 'Judging the turns …', de: 'Die Züge werden bewertet …' },
  'review.resume': { en: 'Carry on judging', de: 'Weiter bewerten' },
  'review.pending': {
    en: 'This turn is not judged yet.',
    de: 'Dieser Zug ist noch nicht bewertet.',
  },
  'review.graph': { en: 'Expected final margin', de: 'Erwarteter Vorsprung' },
  'review.graphKey': { en: '○ estimated ● exact', de: '○ geschätzt ● exakt' },
  'review.turn': { en: 'Round {round}, {name}', de: 'Runde {round}, {name}' },
  'review.place': { en: 'Turn {at} of {total}', de: 'Zug {at} von {total}' },
  'review.decidedBy': { en: '⚑ Most to learn: {turn}', de: '⚑ Am lehrreichsten: {turn}' },
  'review.decisive': { en: '⚑ most to learn', de: '⚑ am lehrreichsten' },
  'review.undecided': {
    en: 'No single turn decided this game.',
    de: 'Kein einzelner Zug hat diese Partie entschieden.',
  },
  'review.noLoss': { en: 'As good as the engine’s turn.', de: 'So gut wie der Zug der Engine.' },
  'review.onePoint': { en: '1 point', de: '1 Punkt' },
  'review.points': { en: '{points} points', de: '{points} Punkte' },
  'review.lossExact': {
    en: 'By the game’s end it gives away exactly {amount}.',
    de: 'Der Zug verschenkt bis zum Ende genau {amount}.',
  },
  'review.lossEstimate': {
    en: 'By the game’s end it gives away about {amount}.',
    de: 'Der Zug verschenkt bis zum Ende etwa {amount}.',
  },

  'review.exact': { en: 'exact', de: 'exakt' },
  'review.estimated': { en: 'estimated', de: 'geschätzt' },
  'review.outcome': {
    en: 'Final margin ({basis}): {after}.',
    de: 'Vorsprung am Ende ({basis}): {after}.',
  },
  'review.outcomes': {
    en: 'Final margin ({basis}): {after}. With the better turn: {before}.',
    de: 'Vorsprung am Ende ({basis}): {after}. Mit dem besseren Zug: {before}.',
  },
  'review.view.played': { en: 'Played', de: 'Gespielt' },
  'review.view.better': { en: 'Better turn', de: 'Besserer Zug' },
  'review.view.reply': { en: 'Best answer', de: 'Beste Antwort' },
  'review.shown.played': { en: '{name}: {steps}.', de: '{name}: {steps}.' },
  'review.shown.better': { en: 'Better: {steps}.', de: 'Besser: {steps}.' },
  'review.shown.reply': {
    en: 'The engine’s answer: {steps}.',
    de: 'Die Antwort der Engine: {steps}.',
  },
  'review.shown.answer': { en: 'The answer: {steps}.', de: 'Die Antwort: {steps}.' },
  'review.shown.worstReply': {
    en: 'The most dangerous answer: {steps}.',
    de: 'Die gefährlichste Antwort: {steps}.',
  },
  'review.drawn': { en: 'This round was a draw.', de: 'Diese Runde endete unentschieden.' },
  'review.won.you': {
    en: 'You won this round by {points|point|points}.',
    de: 'Du hast diese Runde mit {points|Punkt|Punkten} Vorsprung gewonnen.',
  },
  'review.lost.you': {
    en: 'You lost this round by {points|point|points}.',
    de: 'Du hast diese Runde mit {points|Punkt|Punkten} Rückstand verloren.',
  },
  'review.won.named': {
    en: '{name} won this round by {points|point|points}.',
    de: '{name} hat diese Runde mit {points|Punkt|Punkten} Vorsprung gewonnen.',
  },
  'review.lost.named': {
    en: '{name} lost this round by {points|point|points}.',
    de: '{name} hat diese Runde mit {points|Punkt|Punkten} Rückstand verloren.',
  },
  'review.analyse': { en: 'Analysis board', de: 'Analysebrett' },
  'review.toGame': { en: 'To the result', de: 'Zum Ergebnis' },
  'retry.start': { en: 'Try again from here', de: 'Ab hier neu versuchen' },
  'retry.check': { en: 'Check turn', de: 'Zug prüfen' },
  'retry.judging': { en: 'Judging your turn …', de: 'Dein Zug wird bewertet …' },
  'retry.found': {
    en: '★ Well found! That is as good as the engine’s turn.',
    de: '★ Stark! Das ist so gut wie der Zug der Engine.',
  },
  'retry.reply': {
    en: 'The board shows a strong answer.',
    de: 'Das Spielfeld zeigt eine starke Antwort.',
  },
  'retry.again': { en: 'Try again', de: 'Noch einmal' },
  'retry.back': { en: 'Carry on', de: 'Weiter' },
  'retry.leave': { en: 'Back to the review', de: 'Zurück zur Auswertung' },
  'retry.good': {
    en: '✓ A good turn: it gives away less than a point.',
    de: '✓ Ein guter Zug: Er verschenkt weniger als einen Punkt.',
  },
  'review.foresees': {
    en: 'The graph, and the turns played against the computer, count on the replies that it can draw.',
    de: 'Die Kurve und die Züge gegen den Computer rechnen mit den Antworten, die er auslosen kann.',
  },
};
